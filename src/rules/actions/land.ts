// What follows when an attack arrives.
import { payFor, usesLeft } from './abilities.ts';
import { alertWitnesses, makeNoise } from '../perception/alarm.ts';
import { runEffects } from '../effects/effects.ts';
import { scopeOf } from '../effects/scope.ts';
import type { Impact } from '../state/events.ts';
import { wearDown, wound } from './harm.ts';
import type { MapDraft } from '../state/draft.ts';

/** Applies the outcome that was rolled when the attack was made, even if the victim has moved since. */
export function land(draft: MapDraft, impact: Impact): void {
  const { stage } = draft;
  const { unit, target, victim, struck, through, critical } = impact;
  draft.emit({ type: 'landed', unit, impact });
  for (const { shape, damage } of struck ? [...through, struck] : through) wearDown(draft, shape, damage);
  if (victim !== undefined) wound(draft, victim, impact.damage, { critical });
  for (const name of impact.abilities) {
    const ability = stage.content.abilities[name]!;
    if (usesLeft(stage, draft.state, draft.unit(unit), name) === 0) continue;
    payFor(draft, unit, ability);
    runEffects(
      draft,
      scopeOf(stage, draft.state, draft.unit(unit), name, draft.unit(victim!)),
      ability.effects,
    );
  }
  for (const name of new Set([target, victim])) {
    if (name !== undefined) alertWitnesses(draft, draft.unit(name), draft.unit(unit));
  }
  makeNoise(draft, draft.unit(unit), impact.flight.from, stage.content.weapons[impact.weapon]!.noise);
}
