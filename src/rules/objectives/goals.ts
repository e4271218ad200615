// The table of goals: all that differs between one sort of objective and another.
import { encloses } from '../../geometry/outline.ts';
import type { Objective } from '../state/level.ts';
import type { GoalName, Side } from '../state/names.ts';
import type { Progress, State } from '../state/state.ts';
import { TICKS_PER_ROUND, TICKS_PER_TURN } from '../state/time.ts';
import { isUp, type Unit } from '../state/unit.ts';

export type ObjectiveInForce = Objective & Progress;

interface GoalRules {
  /** It is about its area, and not only about someone or about time. */
  readonly hasArea: boolean;
  /** The party stays put and the enemy comes to it, from however far. */
  readonly isSiege: boolean;
  /** Its `unit` must live: the objective fails if they fall, and enemies go for them. */
  readonly guardsUnit: boolean;
  readonly isMet: (state: State, objective: ObjectiveInForce) => boolean;
  /** For one that takes time in its area: whether those who must be there are. */
  readonly isKept?: (state: State, objective: ObjectiveInForce) => boolean;
  /** Whether there must be a fight for the reserves to come to, even with no enemy about. */
  readonly awaitsReserves?: (state: State, objective: ObjectiveInForce) => boolean;
  /** If it is met by waiting: the rounds that it takes, and the ticks that have counted. */
  readonly waitOf?: (objective: ObjectiveInForce) => readonly [rounds: number | undefined, ticks: number];
}

export function standing({ units }: State, side: Side): Unit[] {
  return units.filter((unit) => unit.side === side && isUp(unit));
}

export function standsIn(state: State, side: Side, { outline }: Objective): boolean {
  return standing(state, side).some(({ at }) => encloses(outline, at));
}

/** The enemies, or the one of that name, standing or fallen, on the map or still to come. */
export function enemiesOf({ units, reserves }: Pick<State, 'units' | 'reserves'>, name?: string): Unit[] {
  return [...units, ...reserves].filter((unit) => unit.side === 'enemy' && (name ?? unit.name) === unit.name);
}

/** There were enemies, and none is left or to come. */
export function isCleared({ units, reserves }: State): boolean {
  const isLeft = (unit: Unit): boolean => unit.side === 'enemy' && isUp(unit);
  return !units.some(isLeft) && !reserves.some(isLeft) && enemiesOf({ units, reserves }).length > 0;
}

export function hasFallen(state: State, { unit: name }: Objective): boolean {
  return state.units.some((unit) => unit.name === name && !isUp(unit));
}

export function isLate({ ticks, within = Infinity }: ObjectiveInForce): boolean {
  return ticks >= within * TICKS_PER_ROUND;
}

/** With nobody left to come there is nothing to wait for. A story may yet bring more. */
function hasWaited(state: State, ticks: number, { rounds = 1 }: Objective): boolean {
  return ticks >= rounds * TICKS_PER_ROUND || (state.rules.winnable && isCleared(state));
}

/** Those who must get to its area. For a `fetch` that is nobody until someone has the thing. */
export function comersTo(state: State, { goal, unit, carrier }: ObjectiveInForce): Unit[] {
  if (goal !== 'fetch' && unit === undefined) return standing(state, 'party');
  return state.units.filter(({ name }) => name === (carrier ?? unit));
}

function haveArrived(state: State, objective: ObjectiveInForce): boolean {
  const comers = comersTo(state, objective);
  return comers.length > 0 && comers.every(({ at }) => encloses(objective.outline, at));
}

/**
 * The enemy gets a turn in which to fell those who have arrived, or to step in beside them. An adventure does not make
 * the party wait outside a fight, as it may be on its way to an exit.
 */
function hadReply(state: State, { held }: ObjectiveInForce): boolean {
  const { phase, rules } = state;
  return (
    held >= TICKS_PER_TURN ||
    standing(state, 'enemy').length === 0 ||
    (phase === 'exploring' && !rules.winnable)
  );
}

export const GOAL_RULES: Readonly<Record<GoalName, GoalRules>> = {
  reach: {
    hasArea: true,
    isSiege: false,
    guardsUnit: true,
    isKept: haveArrived,
    isMet: (state, objective) => haveArrived(state, objective) && hadReply(state, objective),
  },
  hold: {
    hasArea: true,
    isSiege: true,
    guardsUnit: true,
    isMet: (state, objective) =>
      standsIn(state, 'party', objective) && hasWaited(state, objective.held, objective),
    isKept: (state, objective) => standsIn(state, 'party', objective),
    awaitsReserves: (state, objective) => standsIn(state, 'party', objective),
    waitOf: ({ rounds, held }) => [rounds, held],
  },
  survive: {
    hasArea: false,
    isSiege: true,
    guardsUnit: true,
    isMet: (state, objective) => hasWaited(state, objective.ticks, objective),
    awaitsReserves: () => true,
    waitOf: ({ rounds, ticks }) => [rounds, ticks],
  },
  protect: {
    hasArea: false,
    isSiege: false,
    guardsUnit: true,
    isMet: (_, objective) => isLate(objective),
    waitOf: ({ within, ticks }) => [within, ticks],
  },
  defeat: {
    hasArea: false,
    isSiege: false,
    guardsUnit: false,
    // An enemy whom the story sends away or to another side is beaten too.
    isMet: (state, objective) =>
      hasFallen(state, objective) ||
      (objective.faced === true && !enemiesOf(state, objective.unit).some(isUp)),
    awaitsReserves: (state, { unit }) =>
      state.reserves.some(({ name }) => name === (unit ?? name)) &&
      (standing(state, 'enemy').length === 0 || (unit !== undefined && state.phase === 'combat')),
  },
  fetch: {
    hasArea: true,
    isSiege: false,
    guardsUnit: false,
    isKept: haveArrived,
    // With nobody left in the way, the walk back is taken as done.
    isMet: (state, objective) =>
      (haveArrived(state, objective) && hadReply(state, objective)) ||
      (objective.carrier !== undefined && state.rules.winnable && isCleared(state)),
  },
};
