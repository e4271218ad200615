// From the map's objectives to what the party does next: where it goes, and whom it wants to fell.
import { centreOf, encloses, type Outline } from '../../geometry/outline.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { ObjectiveInForce } from '../../rules/objectives/goals.ts';
import { lastKnown, markerOf, placeToFetch } from '../../rules/objectives/markers.ts';
import { tasksOf } from '../../rules/objectives/progress.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import { inSight } from '../../rules/perception/sight.ts';
import { rollsFrom } from '../../rules/state/dice.ts';
import type { Stage } from '../../rules/state/stage.ts';
import { opponentPlaces, opponentSightings } from '../../rules/state/state.ts';
import { TICKS_PER_ROUND, TICKS_PER_SECOND } from '../../rules/state/time.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { Arrival } from './quiet-route.ts';

export interface Errand {
  /** Missing when the party has only to wait. */
  readonly goal?: Arrival;
  /** The names of the known enemies whom it is out to fell. */
  readonly prey: readonly string[];
  /** Once noticed it means to fight, and not to run on. */
  readonly fights: boolean;
  /** Felling the prey is all that it has to do, so it holds its fire and creeps up for a takedown. */
  readonly stalks?: boolean;
  /** The area that others must get into as well as the leader. */
  readonly gathersIn?: Outline;
  /** Until the objective fails. */
  readonly secondsLeft: number;
}

/** Metres: how near it goes to someone to fell or to fetch, and to a place that it searches. */
const NEAR = { prey: 1.2, fetch: 2, search: 2 } as const;
/** Metres inside an area's edge at which the leader stops, so as not to be jostled out. */
const INSIDE = 0.4;

function beside(stage: Stage, known: Knowledge, at: Point, radius: number): Arrival {
  const world = stage.world(known);
  return { at, radius, has: (place) => distance(place, at) <= radius && inSight(world, place, at) };
}

function around(at: Point): Arrival {
  return { at, radius: NEAR.search, has: (place) => distance(place, at) <= NEAR.search };
}

function inside(outline: Outline): Arrival {
  const at = centreOf(outline);
  const { left, top, right, bottom } = outline.box;
  const margin = Math.min(INSIDE, (right - left) / 4, (bottom - top) / 4);
  const has = ({ x, y }: Point): boolean =>
    [-margin, margin].every(
      (by) => encloses(outline, { x: x + by, y }) && encloses(outline, { x, y: y + by }),
    );
  return { at, radius: distance(at, { x: left, y: top }), has };
}

/** With no lead it finishes its walk, and then goes by turns to the marker and to a random place. */
function search({ level: { bounds } }: Stage, { tick }: Knowledge, leader: Unit, marker?: Point): Arrival {
  if (leader.walk) return around(leader.walk.at(-1)!);
  const roll = rollsFrom(tick);
  // Now and then it passes the marker over, as there may be no way to it.
  if (marker && distance(leader.at, marker) > 2 * NEAR.search && (tick === 0 || roll() < 0.75))
    return around(marker);
  return around({
    x: bounds.left + (bounds.right - bounds.left) * roll(),
    y: bounds.top + (bounds.bottom - bounds.top) * roll(),
  });
}

function hunt(stage: Stage, known: Knowledge, leader: Unit, task?: ObjectiveInForce): Arrival {
  const named = task?.unit === undefined ? undefined : lastKnown(known, task.unit);
  const places = task?.unit === undefined ? opponentPlaces(known, 'party') : named ? [named.at] : [];
  const [nearest] = places.toSorted((a, b) => distance(leader.at, a) - distance(leader.at, b));
  return nearest
    ? beside(stage, known, nearest, NEAR.prey)
    : search(stage, known, leader, task && markerOf(stage, known, task));
}

function secondsLeftFor({ within = Infinity, ticks }: ObjectiveInForce): number {
  return (within * TICKS_PER_ROUND - ticks) / TICKS_PER_SECOND;
}

/** Time passes for a `survive` whatever the party does, so that comes last. Otherwise the most pressing comes first. */
export function nextTask(stage: Stage, known: Knowledge): ObjectiveInForce | undefined {
  const open = tasksOf(stage, known).filter(({ status }) => status === 'open');
  const active = open.filter(({ goal }) => goal !== 'survive');
  const soonest = Math.min(...active.map(secondsLeftFor));
  return active.find((task) => secondsLeftFor(task) === soonest) ?? open[0];
}

export function errandOf(stage: Stage, known: Knowledge, leader: Unit): Errand {
  const task = nextTask(stage, known);
  const enemies = opponentSightings(known, 'party').map(({ unit }) => unit);
  const secondsLeft = task ? secondsLeftFor(task) : Infinity;
  if (!task || task.goal === 'defeat') {
    const prey = enemies.map(({ name }) => name).filter((name) => name === (task?.unit ?? name));
    return {
      goal: hunt(stage, known, leader, task),
      prey,
      fights: true,
      stalks: task?.unit !== undefined,
      secondsLeft,
    };
  }
  const { goal, outline, unit } = task;
  if (goal === 'survive') return { prey: [], fights: true, secondsLeft };
  if (goal === 'fetch' && task.carrier === undefined)
    return { goal: inside(outline), prey: [], fights: false, secondsLeft };
  const isContested = encloses(outline, leader.at) && enemies.some(({ at }) => encloses(outline, at));
  if (goal === 'hold' || isContested) {
    // Time in the area does not count while an enemy is in it too.
    const rivals = enemies.filter(({ at }) => encloses(outline, at));
    const rival = encloses(outline, leader.at) ? rivals[0] : undefined;
    const place = rival ? beside(stage, known, rival.at, NEAR.prey) : inside(outline);
    return { goal: place, prey: rivals.map(({ name }) => name), fights: true, secondsLeft };
  }
  const waiting = placeToFetch(stage, known, task);
  if (waiting)
    return { goal: beside(stage, known, waiting, NEAR.fetch), prey: [], fights: false, secondsLeft };
  const gathersIn = (task.carrier ?? unit) === leader.name ? undefined : outline;
  return { goal: inside(outline), prey: [], fights: false, gathersIn, secondsLeft };
}
