// How the party stands with each objective: the way still to go, the time, and who is in the way.
import { centreOf, encloses, nearestOn } from '../../geometry/outline.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { isConnected } from '../../rules/actions/movement.ts';
import { GOAL_RULES, type ObjectiveInForce } from '../../rules/objectives/goals.ts';
import { lastKnown, markerOf, placeToFetch } from '../../rules/objectives/markers.ts';
import { roundsLeftOf } from '../../rules/objectives/progress.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { GoalName } from '../../rules/state/names.ts';
import type { Stage } from '../../rules/state/stage.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { isFree } from '../../world/world.ts';
import { speedOf } from './build.ts';
import { damageFromHere, walkingDistance } from './ground.ts';

export interface GoalSurvey {
  /** Bringing someone to a place is a `protect`. */
  readonly goal: GoalName;
  /** Turns of walking that are left after this one. Missing when the side does not know where the walkers are. */
  readonly walk?: number;
  /** The enemy's turns that are still to be lasted, and the rounds until it is too late. */
  readonly wait: number;
  readonly limit?: number;
  /** For each enemy with a place, in the survey's order: 1 for one right in the way, falling to 0. */
  readonly inTheWay: readonly number[];
  /** An enemy stands in the area. */
  readonly contested: boolean;
  /** Whom it names, if the side has seen them: their health, and the damage that they stand to take in a turn. */
  readonly named?: { readonly health: number; readonly underFire: number };
}

/** Those who stand, of each side, in the places where they were last seen. */
export type Placed = Readonly<Record<PlayingSide, readonly Unit[]>>;

/** Metres out of the way at which an enemy counts for half. */
const HALF_IN_THE_WAY = 10;

function turnsToWalk(known: Knowledge, unit: Unit, metres: number): number {
  // Followers walk as the party's turn ends, and spend no AP.
  const apNow = known.turn === 'enemy' ? 0 : unit.side === 'party' ? unit.ap : unit.maxAp;
  return Math.max(0, metres - apNow / unit.pace) / speedOf(unit);
}

function enemyTurnsIn({ phase, first, turn }: Knowledge, rounds: number): number {
  const hasMoved = phase === 'combat' && first === 'enemy' && turn === 'party';
  return Math.max(0, rounds - Number(hasMoved));
}

/** Metres to its area or its target, by way of anyone who has to be fetched. */
function metresToGo(
  stage: Stage,
  known: Knowledge,
  objective: ObjectiveInForce,
  marker: Point,
  from: Point,
): number {
  const { goal, outline } = objective;
  if (!GOAL_RULES[goal].hasArea) return walkingDistance(stage, known, from, marker);
  const centre = centreOf(outline);
  const toArea = (at: Point): number =>
    encloses(outline, at)
      ? 0
      : walkingDistance(stage, known, at, centre) - distance(nearestOn(outline, at), centre);
  const { wayOut, carrier } = objective;
  if (wayOut && carrier === undefined)
    return toArea(from) + walkingDistance(stage, known, centreOf(wayOut), centre);
  const fetch = placeToFetch(stage, known, objective);
  return fetch ? walkingDistance(stage, known, from, fetch) + toArea(fetch) : toArea(from);
}

/** The walk that decides it. All must come to a `reach`, unless it names someone, who then needs one member to follow. */
function approachOf(
  stage: Stage,
  known: Knowledge,
  objective: ObjectiveInForce,
  { party, enemy }: Placed,
  named?: Unit,
): Pick<GoalSurvey, 'walk' | 'inTheWay'> {
  const { goal, unit: name } = objective;
  const marker = goal === 'survive' ? undefined : markerOf(stage, known, objective);
  if (!marker || party.length === 0) return { walk: marker ? undefined : 0, inTheWay: enemy.map(() => 1) };
  const nearestFirst = (units: readonly Unit[]): { unit: Unit; turns: number }[] =>
    units
      .map((unit) => ({
        unit,
        turns: turnsToWalk(known, unit, metresToGo(stage, known, objective, marker, unit.at)),
      }))
      .sort((a, b) => a.turns - b.turns);
  const isEscorted = goal === 'reach' && named && named.follows !== 'waiting';
  const carrier = party.find((one) => one.name === objective.carrier);
  const walkers = goal === 'reach' && name === undefined ? party : [carrier ?? nearestFirst(party)[0]!.unit];
  const { unit, turns } = nearestFirst(isEscorted ? [...walkers, named] : walkers).at(-1)!;
  const toMarker = (at: Point): number => walkingDistance(stage, known, at, marker);
  const inTheWay = enemy.map(({ at }) => {
    const aside = Math.max(0, distance(unit.at, at) + toMarker(at) - toMarker(unit.at)) / HALF_IN_THE_WAY;
    return 1 / (1 + aside * aside);
  });
  return { walk: turns, inTheWay };
}

export function surveyGoal(
  stage: Stage,
  known: Knowledge,
  objective: ObjectiveInForce,
  placed: Placed,
): GoalSurvey {
  const { goal, unit: name, outline } = objective;
  const named = name === undefined ? undefined : lastKnown(known, name);
  const { toWait = 0, toLimit } = roundsLeftOf(objective);
  const fireAt = (target: Unit): number =>
    placed[goal === 'defeat' ? 'party' : 'enemy'].reduce(
      (sum, unit) => sum + damageFromHere(stage, known, unit, [target]),
      0,
    );
  return {
    goal: goal === 'reach' && name !== undefined ? 'protect' : goal,
    ...approachOf(stage, known, objective, placed, named),
    // An arrival waits for the enemy's reply.
    wait: goal === 'reach' || goal === 'fetch' ? 1 : enemyTurnsIn(known, toWait),
    limit: toLimit,
    contested: GOAL_RULES[goal].hasArea && placed.enemy.some(({ at }) => encloses(outline, at)),
    named: named && { health: named.health, underFire: fireAt(named) },
  };
}

/** Whether none of the party can walk to its area, going by the middle of that and by its nearest point. */
export function isCutOff(
  stage: Stage,
  known: Knowledge,
  { goal, outline }: ObjectiveInForce,
  party: readonly Unit[],
): boolean {
  const centre = centreOf(outline);
  if (!GOAL_RULES[goal].hasArea || !isFree(stage.lastingWays(known), centre)) return false;
  return !party.some(({ at }) =>
    [centre, nearestOn(outline, at)].some(
      (place) => encloses(outline, at) || isConnected(stage, known, at, place),
    ),
  );
}
