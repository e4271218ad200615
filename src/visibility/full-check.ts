import { spansIn } from '../geometry/crossing.ts';
import { type Point, between, inOrder } from '../geometry/point.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAt } from '../world/nearby.ts';
import { SEAL, stopsSight } from '../world/shape.ts';
import { type World, isOnMap } from '../world/world.ts';
import { type Stops, castRay } from './ray.ts';

/** `clear`: the centre ray met no block. `blocker`: a block that is only oversized. `wall`: not seen. */
export type Verdict = 'clear' | 'blocker' | 'wall';

export interface Sight {
  readonly verdict: Verdict;
  /** How many rays were cast: 1 to 10. */
  readonly rays: number;
}

/** The check for attacks and for who is shown: the centre ray, then up to nine between the bodies' corners. */
export function fullCheck(world: World, a: Point, b: Point, stops: Stops = stopsSight): Sight {
  const centre = castRay(world, a, b, stops);
  if (centre !== 'stopped') return { verdict: centre === 'open' ? 'clear' : 'blocker', rays: 1 };
  let rays = 1;
  if (!isOnMap(world, a) || !isOnMap(world, b)) return { verdict: 'wall', rays };
  for (const [from, to] of cornerRays(world, a, b, stops)) {
    rays++;
    if (castRay(world, from, to, stops) !== 'stopped') return { verdict: 'blocker', rays };
  }
  return { verdict: 'wall', rays };
}

export function sees(world: World, a: Point, b: Point): boolean {
  return fullCheck(world, a, b).verdict !== 'wall';
}

/** The nine rays, the same from either end. Each body's corner that is farthest from the other is dropped. */
export function cornerRays(world: World, a: Point, b: Point, stops: Stops = stopsSight): [Point, Point][] {
  if (!inOrder(a, b)) return cornerRays(world, b, a, stops);
  const down = b.y >= a.y ? 1 : -1;
  const far = nearCorners(world, b, -1, -down, stops);
  return nearCorners(world, a, 1, down, stops).flatMap((from) => far.map((to): [Point, Point] => [from, to]));
}

/** A corner that would lie in or beyond a wall is drawn in to this side of it. */
function nearCorners(world: World, centre: Point, signX: number, signY: number, stops: Stops): Point[] {
  const half = BODY_WIDTH / 2;
  // A block's margin is half a body and half a cell, so the centre's cell lists all that the body reaches.
  const walls = shapesAt(world, centre).filter(stops);
  return [
    [signX, -signY],
    [-signX, signY],
    [signX, signY],
  ].map(([x, y]) => {
    const corner = { x: centre.x + x! * half, y: centre.y + y! * half };
    let free = 1;
    for (const wall of walls)
      free = Math.min(free, spansIn(wall.outline, centre, corner, 2 * SEAL)[0]?.[0] ?? 1);
    return free === 1 ? corner : between(centre, corner, free * 0.99);
  });
}
