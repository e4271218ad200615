// Whom each side may attack.
import type { Stage } from '../state/stage.ts';
import { opposing, unitsKnownTo, type PlayingSide, type State } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { GOAL_RULES } from './goals.ts';
import { openObjectives } from './progress.ts';

/** The other side, and for the enemy also a neutral whom one of them is set on, or whom the party must keep alive. */
export function isTarget(stage: Stage, state: State, side: PlayingSide, unit: Unit): boolean {
  if (!isUp(unit)) return false;
  if (unit.side !== 'neutral' || side === 'party') return unit.side === opposing(side);
  return (
    state.units.some((other) => other.side === side && other.hunts === unit.name && isUp(other)) ||
    openObjectives(stage, state).some(
      (objective) =>
        objective.unit === unit.name && GOAL_RULES[objective.goal].guardsUnit && !objective.optional,
    )
  );
}

/** Those whom a side can see and attack. */
export function attackable(stage: Stage, state: State, side: PlayingSide): Unit[] {
  return unitsKnownTo(state, side).filter((unit) => isTarget(stage, state, side, unit));
}
