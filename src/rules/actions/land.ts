// What follows when an attack arrives.
import { distance } from '../../geometry/point.ts';
import { breakCover, runAbility } from '../effects/effects.ts';
import { leaveClue } from '../exploring/clues.ts';
import { alertWitnesses, makeNoise, makeSound } from '../perception/alarm.ts';
import { HEARD } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Impact } from '../state/events.ts';
import { isInFront } from '../state/shield.ts';
import { addStress, STRESS } from '../state/stress.ts';
import { payFor, whyUnusable } from './abilities.ts';
import { harm } from './harm.ts';

/** Metres from a lamp within which a shot that ends there puts it out. */
const LAMP_SIZE = 0.45;

/** Applies the outcome that was rolled when the attack was made, even if the victim has moved since. */
export function land(draft: MapDraft, impact: Impact): void {
  const { stage } = draft;
  const { unit, target, victim, struck, through, critical } = impact;
  draft.emit({ type: 'landed', unit, impact });
  const { from, to } = impact.flight;
  harm(draft, {
    wounds: victim === undefined ? [] : [{ name: victim, damage: impact.damage, critical }],
    wear: struck ? [...through, struck] : through,
    reaches: (lamp) => victim === undefined && distance(lamp, to) <= LAMP_SIZE,
  });
  const body = draft.state.clues.find(({ type, about }) => type === 'body' && about === victim);
  if (body) leaveClue(draft, { ...body, from: { x: from.x, y: from.y } });
  else if (draft.unit(unit).side === 'party') makeSound(draft, { x: to.x, y: to.y }, HEARD.impact);
  if (target !== undefined) {
    const isFlanked = !isInFront(draft.unit(target), impact.flight.from);
    addStress(draft, target, isFlanked ? STRESS.flanked : STRESS.attacked);
  }
  breakCover(draft);
  for (const name of impact.abilities) {
    if (whyUnusable(stage, draft.state, draft.unit(unit), name)) continue;
    payFor(draft, unit, name);
    runAbility(draft, unit, name, draft.unit(victim!));
  }
  for (const name of new Set([target, victim])) {
    if (name !== undefined) alertWitnesses(draft, draft.unit(name), draft.unit(unit));
  }
  makeNoise(draft, draft.unit(unit), impact.flight.from, stage.content.weapons[impact.weapon]!.noise);
}
