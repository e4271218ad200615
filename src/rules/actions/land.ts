// What follows when an attack arrives.
import { distance } from '../../geometry/point.ts';
import { breakCover } from '../effects/effects.ts';
import { leaveClue } from '../exploring/clues.ts';
import { clausesIn, rolledFacts } from '../passives/modifiers.ts';
import { triggerPassives } from '../passives/triggers.ts';
import { alertWitnesses, makeNoise, makeSound } from '../perception/alarm.ts';
import { HEARD } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Impact } from '../state/events.ts';
import { isInFront } from '../state/shield.ts';
import { addStress, STRESS } from '../state/stress.ts';
import { harm } from './harm.ts';

/** Metres from a lamp within which a shot that ends there puts it out. */
const LAMP_SIZE = 0.45;

/** Applies the outcome that was rolled when the attack was made, even if the victim has moved since. */
export function land(draft: MapDraft, impact: Impact, overwatch = false): void {
  const { stage } = draft;
  const { unit, target, victim, struck, through, critical } = impact;
  const [attacker, mark] = [draft.unit(unit), target === undefined ? undefined : draft.unit(target)];
  const attack = mark && rolledFacts(attacker, mark, impact, overwatch);
  draft.emit({ type: 'landed', unit, impact });
  for (const clause of clausesIn(impact))
    draft.emit({ type: 'triggered', unit: clause.unit, clause: clause.name });
  for (const ability of impact.abilities)
    draft.reactions.push({ type: 'passive', unit, ability, other: target });
  if (mark && impact.end !== 'target')
    triggerPassives(draft, 'dodge', { user: mark, other: attacker, attack });

  const { from, to } = impact.flight;
  draft.causedBy({ unit, attack }, () =>
    harm(draft, {
      wounds: victim === undefined ? [] : [{ name: victim, damage: impact.damage, critical }],
      wear: struck ? [...through, struck] : through,
      reaches: (lamp) => victim === undefined && distance(lamp, to) <= LAMP_SIZE,
    }),
  );
  const body = draft.state.clues.find(({ type, about }) => type === 'body' && about === victim);
  if (body) leaveClue(draft, { ...body, from: { x: from.x, y: from.y } });
  else if (attacker.side === 'party') makeSound(draft, { x: to.x, y: to.y }, HEARD.impact);
  if (target !== undefined)
    addStress(draft, target, isInFront(draft.unit(target), from) ? STRESS.attacked : STRESS.flanked);
  draft.causedBy({ unit }, () => breakCover(draft));
  for (const name of new Set([target, victim])) {
    if (name !== undefined) alertWitnesses(draft, draft.unit(name), draft.unit(unit));
  }
  makeNoise(draft, draft.unit(unit), from, stage.content.weapons[impact.weapon]!.noise);
}
