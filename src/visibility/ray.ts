import { bresenham } from '../geometry/bresenham.ts';
import { touches } from '../geometry/crossing.ts';
import { type Point, inOrder } from '../geometry/point.ts';
import { NEAR_WALL } from '../world/listings.ts';
import { SEAL, type Shape, stopsSight } from '../world/shape.ts';
import { type World, codeAt, columnOf, isOnMap, rowOf } from '../world/world.ts';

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

/** Walks the navigation grid, and in each block tests the true outlines of the shapes that own it. */
export function castRay(world: World, a: Point, b: Point, stops: Stops = stopsSight): RayEnd {
  if (!isOnMap(world, a) || !isOnMap(world, b)) return 'stopped';
  if (!inOrder(a, b)) return castRay(world, b, a, stops);
  const worthTesting = stops === stopsSight ? NEAR_WALL : ~0;
  let met = 0;
  let tested = 0;
  const stopped = walkRay(world, a, b, (column, row) => {
    const code = codeAt(world, column, row);
    met |= code;
    if (code === tested || (code & worthTesting) === 0) return false;
    const before = world.listings.shapes(tested);
    tested = code;
    for (const shape of world.listings.shapes(code)) {
      if (!before.includes(shape) && stops(shape) && touches(shape.outline, a, b, SEAL)) return true;
    }
    return false;
  });
  return stopped ? 'stopped' : met === 0 ? 'open' : 'grazed';
}
