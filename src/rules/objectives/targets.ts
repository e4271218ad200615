// Whom each side may attack.
import type { Stage } from '../state/stage.ts';
import { type PlayingSide, type Sighting, type State, opposing, unitsKnownTo } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';
import { openObjectives } from './progress.ts';

/** The other side, and for the enemy also a neutral whom one of them is set on, or whom the party must keep alive. */
export function isTarget(stage: Stage, state: State, side: PlayingSide, unit: Unit): boolean {
  if (!isUp(unit)) return false;
  if (unit.side !== 'neutral' || side === 'party') return unit.side === opposing(side);
  return (
    state.units.some((other) => other.side === side && other.hunts === unit.name && isUp(other)) ||
    openObjectives(stage, state).some(
      (objective) => objective.unit === unit.name && objective.goal !== 'defeat' && !objective.optional,
    )
  );
}

/** Those whom a side can see and attack. */
export function attackable(stage: Stage, state: State, side: PlayingSide): Unit[] {
  return unitsKnownTo(state, side).filter((unit) => isTarget(stage, state, side, unit));
}

/** What a side knows of its targets, in sight or not. */
export function targetSightings(stage: Stage, state: State, side: PlayingSide): Sighting[] {
  return state.sightings[side].filter(({ unit }) => isTarget(stage, state, side, unit));
}
