// Reinforcements: enemies who join a fight in a given round.
import { stepClear } from '../actions/movement.ts';
import { showTo, tipOff } from '../perception/perception.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, type State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';
import { GOAL_RULES, standing } from './goals.ts';
import { openObjectives, tasksOf } from './progress.ts';

export function isReserve({ side, arrives }: Pick<Unit, 'side' | 'arrives'>): boolean {
  return side === 'enemy' && arrives !== undefined;
}

/** As the enemy's turn ends, so that the party has a turn to answer them. They are told where the party is. */
export function bringReserves(draft: MapDraft): void {
  const [{ units, reserves }, due] = [draft.state, reservesDue(draft.state)];
  if (due.length === 0) return;
  draft.set({
    units: [...units, ...due.map((unit) => ({ ...unit, alert: true, wary: true }))],
    reserves: reserves.filter((unit) => !due.includes(unit)),
  });
  for (const { name } of due) stepClear(draft, name);
  for (const member of fighters(draft.state, 'party')) tipOff(draft, 'enemy', member);
  for (const { name } of due) showTo(draft, 'party', draft.unit(name));
  draft.emit({ type: 'reinforced', count: due.length });
}

/** Those who arrive as this round ends. */
export function reservesDue({ phase, round, reserves }: State): Unit[] {
  return phase === 'combat' ? reserves.filter(({ arrives = 0 }) => arrives <= round) : [];
}

/** Enemies are still to come, and the party cannot be done without them, so there is a fight even with none about. */
export function isBesieged(stage: Stage, state: State): boolean {
  if (state.reserves.length === 0) return false;
  const mustClear = state.rules.winnable && tasksOf(stage, state).length === 0;
  return (
    (mustClear && standing(state, 'enemy').length === 0) ||
    openObjectives(stage, state).some((objective) =>
      GOAL_RULES[objective.goal].awaitsReserves?.(state, objective),
    )
  );
}
