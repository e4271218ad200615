// What follows when an attack arrives.
import { payFor, whyUnusable } from './abilities.ts';
import { alertWitnesses, makeNoise, makeSound } from '../perception/alarm.ts';
import { makeChanges, runEffects, withBursts } from '../effects/effects.ts';
import { scopeOf } from '../effects/scope.ts';
import type { Impact } from '../state/events.ts';
import { wound } from './harm.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Change } from '../effects/change.ts';
import { isInFront } from '../state/shield.ts';
import { STRESS, addStress } from '../state/stress.ts';
import { leaveClue } from '../exploring/clues.ts';
import { HEARD } from '../perception/notice.ts';

/** Applies the outcome that was rolled when the attack was made, even if the victim has moved since. */
export function land(draft: MapDraft, impact: Impact): void {
  const { stage } = draft;
  const { unit, target, victim, struck, through, critical } = impact;
  draft.emit({ type: 'landed', unit, impact });
  const worn = (struck ? [...through, struck] : through).map(({ shape, damage }): Change => ({
    type: 'wear',
    shape,
    damage,
  }));
  if (victim !== undefined) wound(draft, victim, impact.damage, { critical });
  const { from, to } = impact.flight;
  const body = draft.state.clues.find(({ type, about }) => type === 'body' && about === victim);
  if (body) leaveClue(draft, { ...body, from: { x: from.x, y: from.y } });
  else if (draft.unit(unit).side === 'party') makeSound(draft, { x: to.x, y: to.y }, HEARD.impact);
  if (target !== undefined) {
    const isFlanked = !isInFront(draft.unit(target), impact.flight.from);
    addStress(draft, target, isFlanked ? STRESS.flanked : STRESS.attacked);
  }
  makeChanges(draft, { source: impact.weapon }, withBursts(stage, draft.state, worn));
  for (const name of impact.abilities) {
    const ability = stage.content.abilities[name]!;
    if (whyUnusable(stage, draft.state, draft.unit(unit), name)) continue;
    payFor(draft, unit, name);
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
