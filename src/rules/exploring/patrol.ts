// What guards and bystanders do with their time.
import { heading, turned } from '../../geometry/exact.ts';
import { direction, distance, type Point } from '../../geometry/point.ts';
import { bodiesOverlap, canWalk } from '../../world/ground.ts';
import { cutRoute, routeLength, routeToward } from '../../world/route.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { isUp, type Duty, type Patrol, type Task, type Unit } from '../state/unit.ts';
import { finishTask } from './finish-task.ts';
import { BODY_SURE } from './tasks.ts';

/** Metres within which a place counts as reached. */
const ARRIVED = 0.6;
/** Metres within which a guard plans a way round those who stand still. */
const STEERS_ROUND = 8;
const LOOK_ROUND_TICKS = 4 * TICKS_PER_SECOND;
const RETRY_TICKS = 2 * TICKS_PER_SECOND;
/** Degrees a tick. */
const TURN = heading(9);

/** Degrees a tick while looking round, which in all would make a full circle. */
const SWEEP = heading(4.5);
/** The way that a guard's head turns in each half second of a look, last first. */
const GLANCES = [0, 1, -1, -1, 1, 0, 0, 0];
/** Metres short of what they came for at which a guard stops. */
const STOPS_SHORT: Readonly<Record<Task['type'], number>> = {
  listen: Infinity,
  tracks: 0,
  look: 0,
  door: 1,
  lamp: 0,
  search: 0,
  body: BODY_SURE / 2,
  ring: 0,
  shout: Infinity,
};

function hasArrived({ at, task }: Unit, goal: Point): boolean {
  return distance(at, goal) <= (task ? STOPS_SHORT[task.type] : 0) + (task?.type === 'door' ? 0 : ARRIVED);
}

/** A searcher turns right round. Anyone else studies the place, and then glances to either side. */
function lookRound({ facing, task }: Unit, ticksLeft: number): Point {
  const turn =
    task?.type === 'search' ? 1 : GLANCES[Math.floor((GLANCES.length * (ticksLeft - 1)) / LOOK_ROUND_TICKS)];
  return turn ? direction({ x: 0, y: 0 }, turned(facing, { x: SWEEP.x, y: turn * SWEEP.y })) : facing;
}

function pointOf({ points, loop }: Patrol, leg: number): Point {
  const period = loop ? points.length : Math.max(1, 2 * points.length - 2);
  const place = leg % period;
  return points[place < points.length ? place : period - place]!;
}

/** Turns a little, so that a cone sweeps instead of jumping. */
export function turnTowards(draft: MapDraft, { name, facing }: Unit, way: Point): void {
  if (facing.x === way.x && facing.y === way.y) return;
  if (facing.x * way.x + facing.y * way.y >= TURN.x) return void draft.update(name, { facing: way });
  const clockwise = facing.x * way.y - facing.y * way.x >= 0;
  const next = turned(facing, { x: TURN.x, y: clockwise ? TURN.y : -TURN.y });
  draft.update(name, { facing: direction({ x: 0, y: 0 }, next) });
}

/** Gives someone who is not walking their next thing to do. Without `maySearch`, a way round must wait. */
export function doDuty(draft: MapDraft, unit: Unit, duty: Duty, maySearch = (): boolean => true): void {
  const { name, task } = unit;
  const carryOn = (changes: Partial<Duty>): void =>
    void draft.update(name, { duty: { ...duty, ...changes } });
  if (duty.pause > 0) {
    carryOn({ pause: duty.pause - 1 });
    if (duty.lookAt) turnTowards(draft, unit, direction(unit.at, duty.lookAt));
    else if (task && task.type !== 'listen') draft.update(name, { facing: lookRound(unit, duty.pause) });
    return;
  }
  if (task && !duty.lookAt) return void draft.update(name, { task: undefined });

  const goal = duty.lookAt ?? (duty.patrol ? pointOf(duty.patrol, duty.leg) : duty.post);
  if (!hasArrived(unit, goal)) {
    const near = draft
      .near(unit.at, STEERS_ROUND)
      .filter(
        (other) =>
          isUp(other) &&
          !other.walk &&
          distance(other.at, unit.at) < STEERS_ROUND &&
          !bodiesOverlap(other.at, unit.at),
      );
    const ground = { world: draft.stage.walkways(draft.state), bodies: near.map((other) => other.at) };
    if (!canWalk(ground, unit.at, goal) && !maySearch()) return;
    const whole = routeToward(ground, unit.at, goal);
    const walk = cutRoute(whole, Math.max(0, routeLength(whole) - (task ? STOPS_SHORT[task.type] : 0)));
    if (routeLength(walk) > ARRIVED / 2) return void draft.update(name, { walk, stance: 'standing' });
    if (!duty.lookAt && !duty.patrol) return carryOn({ pause: RETRY_TICKS });
  }
  if (duty.lookAt) {
    carryOn({ lookAt: undefined, pause: LOOK_ROUND_TICKS });
    if (!task) return;
    draft.update(name, {
      task: { type: task.type === 'listen' || task.type === 'search' ? task.type : 'look' },
    });
    finishTask(draft, unit, task, goal);
  } else if (duty.patrol) carryOn({ leg: duty.leg + 1, pause: duty.wait });
  else turnTowards(draft, unit, duty.facing);
}
