// Smoke stops sight along any line that runs far enough through one cloud.
import { type Point, direction, distance, inOrder, moved } from '../geometry/point.ts';
import type { Cloud, World } from '../world/world.ts';
import { DIRECTIONS, type Horizon } from './horizon.ts';
import { castRay } from './ray.ts';

/** Metres that one can see through smoke. It is more than a blow's reach, so people can fight in it. */
const SMOKE_DEPTH = 2;

/** Metres along a line at which a cloud stops it, or Infinity if not `before` then. Smoke does not pass through walls. */
function stopIn(
  world: World,
  { at, radius }: Cloud,
  from: Point,
  way: Point,
  length: number,
  before = Infinity,
): number {
  const along = (at.x - from.x) * way.x + (at.y - from.y) * way.y;
  const aside = (at.x - from.x) * way.y - (at.y - from.y) * way.x;
  if (Math.abs(aside) >= radius) return Infinity;
  const half = Math.sqrt(radius * radius - aside * aside);
  const enter = Math.max(0, along - half);
  const leave = Math.min(length, along + half);
  if (leave - enter <= SMOKE_DEPTH || enter + SMOKE_DEPTH >= before) return Infinity;
  return castRay(world, at, moved(from, way, (enter + leave) / 2)) === 'stopped'
    ? Infinity
    : enter + SMOKE_DEPTH;
}

/** The same from either end. */
export function isSmokeBetween(world: World, a: Point, b: Point): boolean {
  return world.clouds.length > 0 && (inOrder(a, b) ? isStopped(world, a, b) : isStopped(world, b, a));
}

function isStopped(world: World, a: Point, b: Point): boolean {
  const [way, length] = [direction(a, b), distance(a, b)];
  return world.clouds.some((cloud) => stopIn(world, cloud, a, way, length) < Infinity);
}

/** A horizon of walls, drawn in wherever smoke stops sight sooner. */
export function withSmoke(world: World, horizon: Horizon): Horizon {
  const { clouds } = world;
  if (clouds.length === 0) return horizon;
  const metres = horizon.metres.map((far, n) => {
    let nearest = far;
    for (const cloud of clouds)
      nearest = Math.min(nearest, stopIn(world, cloud, horizon.from, DIRECTIONS[n]!, far, nearest));
    return nearest;
  });
  return { ...horizon, metres };
}
