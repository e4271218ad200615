// What follows when an attack arrives.
import { payFor, usesLeft } from './abilities.ts';
import { alertWitnesses, makeNoise } from './alarm.ts';
import { runEffects } from './effects/effects.ts';
import { scopeOf } from './effects/scope.ts';
import type { Impact } from './events.ts';
import { wearDown, wound } from './harm.ts';
import type { Play } from './play.ts';

/** Carries out a fate that was fixed when the attack left, wherever its victim has got to since. */
export function land(play: Play, impact: Impact): void {
  const { stage } = play;
  const { unit, target, victim, struck, through, critical } = impact;
  play.emit({ type: 'landed', unit, impact });
  for (const { shape, damage } of struck ? [...through, struck] : through) wearDown(play, shape, damage);
  if (victim !== undefined) wound(play, victim, impact.damage, { critical });
  for (const name of impact.abilities) {
    const ability = stage.content.abilities[name]!;
    if (usesLeft(stage, play.state, play.unit(unit), name) === 0) continue;
    payFor(play, unit, ability);
    runEffects(play, scopeOf(stage, play.state, play.unit(unit), name, play.unit(victim!)), ability.effects);
  }
  for (const name of new Set([target, victim])) {
    if (name !== undefined) alertWitnesses(play, play.unit(name), play.unit(unit));
  }
  makeNoise(play, play.unit(unit), impact.flight.from, stage.content.weapons[impact.weapon]!.noise);
}
