// What guards and bystanders do with their time.
import { heading, turned } from '../../geometry/exact.ts';
import { type Point, direction, distance } from '../../geometry/point.ts';
import { bodiesOverlap, canWalk } from '../../world/ground.ts';
import { routeLength, routeToward } from '../../world/route.ts';
import type { Patrol } from '../state/level.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import { type Duty, type Unit, isUp } from '../state/unit.ts';

/** Metres within which a place counts as reached. */
const ARRIVED = 0.6;
/** Metres within which a guard plans a way round those who stand still. */
const STEERS_ROUND = 8;
const LOOK_ROUND_TICKS = 3 * TICKS_PER_SECOND;
const RETRY_TICKS = 2 * TICKS_PER_SECOND;
/** Degrees a tick. */
const TURN = heading(9);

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
  const carryOn = (changes: Partial<Duty>): void =>
    void draft.update(unit.name, { duty: { ...duty, ...changes } });
  if (duty.pause > 0) return carryOn({ pause: duty.pause - 1 });

  const goal = duty.lookAt ?? (duty.patrol ? pointOf(duty.patrol, duty.leg) : duty.post);
  if (distance(unit.at, goal) > ARRIVED) {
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
    const walk = routeToward(ground, unit.at, goal);
    if (routeLength(walk) > ARRIVED / 2) return void draft.update(unit.name, { walk, stance: 'standing' });
    if (!duty.lookAt && !duty.patrol) return carryOn({ pause: RETRY_TICKS });
  }
  if (duty.lookAt) carryOn({ lookAt: undefined, pause: LOOK_ROUND_TICKS });
  else if (duty.patrol) carryOn({ leg: duty.leg + 1, pause: duty.wait });
  else turnTowards(draft, unit, duty.facing);
}
