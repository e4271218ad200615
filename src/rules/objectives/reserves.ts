// Reinforcements: enemies who join a fight in a given round.
import { stepClear } from '../actions/footing.ts';
import { tipOff } from '../perception/perception.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { type State, fighters } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { openObjectives, standsIn } from './progress.ts';

export function isReserve({ side, arrives }: Pick<Unit, 'side' | 'arrives'>): boolean {
  return side === 'enemy' && arrives !== undefined;
}

/** As the enemy's turn ends, so that the party has a turn to answer them. They are told where the party is. */
export function bringReserves(draft: MapDraft): void {
  const { units, reserves, round } = draft.state;
  const due = reserves.filter(({ arrives = 0 }) => arrives <= round);
  if (due.length === 0) return;
  draft.set({
    units: [...units, ...due.map((unit) => ({ ...unit, alert: true, wary: true }))],
    reserves: reserves.filter((unit) => !due.includes(unit)),
  });
  for (const { name } of due) stepClear(draft, name);
  for (const member of fighters(draft.state, 'party')) tipOff(draft, 'enemy', member);
  for (const { name } of due) tipOff(draft, 'party', draft.unit(name));
  draft.emit({ type: 'reinforced', count: due.length });
}

/** The party is waiting out an objective and more enemies are to come, so there is a fight even with none about. */
export function isBesieged(stage: Stage, state: State): boolean {
  return (
    state.reserves.length > 0 &&
    openObjectives(stage, state).some(
      (objective) =>
        objective.goal === 'survive' || (objective.goal === 'hold' && standsIn(state, 'party', objective)),
    )
  );
}
