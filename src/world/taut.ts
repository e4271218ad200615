// Pulls a grid path straight, like a string, until it bends only at the corners of what it goes round.
import { boxAround, cornersOf, squareAt } from '../geometry/box.ts';
import { type Point, distance, turn } from '../geometry/point.ts';
import { BODY_GAP, type Ground, canWalk } from './ground.ts';
import { CELL } from './measures.ts';
import { columnOf, isFreeCell, rowOf } from './world.ts';

/** Metres left between a route and a corner that it rounds. */
const CLEARANCE = 0.005;
const MOST_PASSES = 8;

export function pullTaut(ground: Ground, path: readonly Point[]): Point[] {
  let route = skipAhead(ground, path);
  for (let pass = 0, pulled = true; pulled && pass < MOST_PASSES; pass++) {
    pulled = false;
    const next = [route[0]!];
    for (let n = 1; n < route.length - 1; n++) {
      const bend = route[n]!;
      const corners = wrap(ground, next.at(-1)!, bend, route[n + 1]!);
      if (corners.length !== 1 || distance(corners[0]!, bend) > 0) pulled = true;
      next.push(...corners);
    }
    route = [...next, route.at(-1)!];
  }
  return route;
}

function skipAhead(ground: Ground, path: readonly Point[]): Point[] {
  const route = [path[0]!];
  for (let n = 1; n < path.length - 1; n++) {
    if (!canWalk(ground, route.at(-1)!, path[n + 1]!)) route.push(path[n]!);
  }
  return [...route, path.at(-1)!];
}

/** The corners on which a string from `a` to `c` catches when it is let go at `bend`: their convex hull. */
function wrap(ground: Ground, a: Point, bend: Point, c: Point): Point[] {
  if (canWalk(ground, a, c)) return [];
  const side = Math.sign(turn(a, c, bend));
  let corners = cornersNear(ground, [a, bend, c]).filter(
    (corner) => side * turn(a, bend, corner) <= 1e-9 && side * turn(bend, c, corner) <= 1e-9,
  );
  const caught: Point[] = [];
  for (let from = a; ;) {
    corners = corners.filter((corner) => side * turn(from, c, corner) > 1e-9);
    let next = c;
    for (const corner of corners) if (side * turn(from, next, corner) > 0) next = corner;
    if (!canWalk(ground, from, next)) return [bend];
    if (next === c) return caught;
    caught.push((from = next));
  }
}

/** The outer corners of blocked cells and of bodies, each moved a little into the open. */
function cornersNear({ world, bodies }: Ground, points: readonly Point[]): Point[] {
  const box = boxAround(points);
  const corners = bodies.flatMap((body) => cornersOf(squareAt(body, BODY_GAP + CLEARANCE)));
  const [first, last] = [columnOf(world, box.left), columnOf(world, box.right) + 1];
  for (let row = rowOf(world, box.top); row <= rowOf(world, box.bottom) + 1; row++) {
    let northWest = !isFreeCell(world, first - 1, row - 1);
    let southWest = !isFreeCell(world, first - 1, row);
    for (let column = first; column <= last; column++) {
      const northEast = !isFreeCell(world, column, row - 1);
      const southEast = !isFreeCell(world, column, row);
      if (+northWest + +southWest + +northEast + +southEast === 1) {
        corners.push({
          x: world.bounds.left + column * CELL + (northWest || southWest ? CLEARANCE : -CLEARANCE),
          y: world.bounds.top + row * CELL + (northWest || northEast ? CLEARANCE : -CLEARANCE),
        });
      }
      northWest = northEast;
      southWest = southEast;
    }
  }
  return corners;
}
