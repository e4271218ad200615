import { cutsAcross, spansIn } from '../geometry/crossing.ts';
import { type Point, between, inOrder } from '../geometry/point.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { shapesAt } from '../world/nearby.ts';
import { SEAL, type Shape, stopsSight } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import { type Stops, followRay } from './ray.ts';
import { isSmokeBetween } from './smoke.ts';

/** `clear`: the centre ray met no block. `blocker`: a block that is only oversized. `wall`: not seen. */
export type Verdict = 'clear' | 'blocker' | 'wall';

export interface Sight {
  readonly verdict: Verdict;
  /** How many rays it took: 1 to 10. */
  readonly rays: number;
}

/** The check for attacks and for who is shown: the centre ray, then up to nine between the bodies' corners. */
export function fullCheck(world: World, a: Point, b: Point, stops: Stops = stopsSight): Sight {
  let wall = followRay(world, a, b, stops);
  if (wall === 'open') return { verdict: 'clear', rays: 1 };
  if (wall === 'grazed') return { verdict: 'blocker', rays: 1 };
  if (wall === 'stopped') return { verdict: 'wall', rays: 1 };
  // The wall that stopped one ray usually stops the rest, so first test whether it stops all nine.
  if (cutsAcross(wall.outline, a, b, BODY_WIDTH / 2)) return { verdict: 'wall', rays: 10 };
  let rays = 1;
  for (const ray of cornerRays(world, a, b, stops)) {
    rays++;
    if (cutsAcross(wall.outline, ray[0], ray[1])) continue;
    const end = followRay(world, ray[0], ray[1], stops);
    if (typeof end !== 'string') wall = end;
    else if (end !== 'stopped') return { verdict: 'blocker', rays };
  }
  return { verdict: 'wall', rays };
}

/** Past walls and through smoke. */
export function sees(world: World, a: Point, b: Point): boolean {
  return !isSmokeBetween(world, a, b) && fullCheck(world, a, b).verdict !== 'wall';
}

export interface ShownSight {
  readonly verdict: Verdict | 'smoke';
  readonly rays: number;
}

/** `sees`, with its reason. */
export function explainSight(world: World, a: Point, b: Point): ShownSight {
  const { verdict, rays } = fullCheck(world, a, b);
  return { verdict: verdict !== 'wall' && isSmokeBetween(world, a, b) ? 'smoke' : verdict, rays };
}

/** The nine rays, the same from either end. Each body's corner that is farthest from the other is dropped. */
export function cornerRays(world: World, a: Point, b: Point, stops: Stops = stopsSight): [Point, Point][] {
  if (!inOrder(a, b)) return cornerRays(world, b, a, stops);
  const down = b.y >= a.y ? 1 : -1;
  const far = nearCorners(world, b, -1, -down, stops);
  const rays: [Point, Point][] = [];
  for (const from of nearCorners(world, a, 1, down, stops)) for (const to of far) rays.push([from, to]);
  return rays;
}

function nearCorners(world: World, centre: Point, signX: number, signY: number, stops: Stops): Point[] {
  // A block's margin is half a body and half a cell, so the centre's cell lists all that the body reaches.
  const near = shapesAt(world, centre);
  return [
    cornerOf(centre, signX, -signY, near, stops),
    cornerOf(centre, -signX, signY, near, stops),
    cornerOf(centre, signX, signY, near, stops),
  ];
}

/** A corner that would lie in or beyond a wall is drawn in to this side of it. */
function cornerOf(centre: Point, signX: number, signY: number, near: readonly Shape[], stops: Stops): Point {
  const corner = { x: centre.x + (signX * BODY_WIDTH) / 2, y: centre.y + (signY * BODY_WIDTH) / 2 };
  let free = 1;
  for (const shape of near)
    if (stops(shape)) free = Math.min(free, spansIn(shape.outline, centre, corner, 2 * SEAL)[0]?.[0] ?? 1);
  return free === 1 ? corner : between(centre, corner, free * 0.99);
}
