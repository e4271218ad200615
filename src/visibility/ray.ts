import { bresenham } from '../geometry/bresenham.ts';
import { touches } from '../geometry/crossing.ts';
import { type Point, inOrder } from '../geometry/point.ts';
import { STOPPED, codesAlong } from '../world/codes-along.ts';
import { NEAR_WALL } from '../world/listings.ts';
import { SEAL, type Shape, stopsSight } from '../world/shape.ts';
import { type World, columnOf, isOnMap, rowOf } from '../world/world.ts';

/** `open`: the ray met no block. `grazed`: it met one, but touched no wall. */
export type RayEnd = 'open' | 'grazed' | 'stopped';

/** Which shapes stop a ray. For sight, only walls that span the height of a standing eye. */
export type Stops = (shape: Shape) => boolean;

/** Visits the cells of the ray between two places on the map: the same cells from either end. */
export function walkRay(
  world: World,
  a: Point,
  b: Point,
  visit: (column: number, row: number) => boolean,
): boolean {
  if (!inOrder(a, b)) return walkRay(world, b, a, visit);
  return bresenham(columnOf(world, a.x), rowOf(world, a.y), columnOf(world, b.x), rowOf(world, b.y), visit);
}

export function castRay(world: World, a: Point, b: Point, stops: Stops = stopsSight): RayEnd {
  const end = followRay(world, a, b, stops);
  return typeof end === 'string' ? end : 'stopped';
}

/**
 * Walks the navigation grid, and in each block tests the true outlines of the shapes that own it. Gives the shape
 * that stopped the ray, if one did.
 */
export function followRay(world: World, a: Point, b: Point, stops: Stops): Shape | RayEnd {
  if (!isOnMap(world, a) || !isOnMap(world, b)) return 'stopped';
  const from = inOrder(a, b) ? a : b;
  const to = from === a ? b : a;
  let tested: Shape | undefined;
  const met = codesAlong(world, from, to, stops === stopsSight ? NEAR_WALL : ~0, (code) => {
    const shapes = world.listings.shapes(code);
    const before = tested;
    for (let n = 0; n < shapes.length; n++) {
      if (shapes[n] === before) continue;
      tested = shapes[n]!;
      if (stops(tested) && touches(tested.outline, from, to, SEAL)) return true;
    }
    return false;
  });
  return met === STOPPED ? tested! : met === 0 ? 'open' : 'grazed';
}
