// Pulls a grid path straight, like a string, until it bends only at the corners of what it goes round.
import { boxAround, boxHolds, cornersOf, grown, squareAt } from '../geometry/box.ts';
import { type Point, clamp, distance, turn } from '../geometry/point.ts';
import { BODY_GAP, type Ground, canWalk } from './ground.ts';
import { lowestBit } from './islands.ts';
import { CELL } from './measures.ts';
import { CHUNK, CHUNK_BITS, columnOf, freeBits, rowOf } from './world.ts';
import type { Coroutine } from './coroutine.ts';

/** Metres left between a route and a corner that it rounds. */
const CLEARANCE = 0.005;
const MOST_PASSES = 8;
/** Points of a path that are looked at between yields. */
const AT_A_TIME = 16;

/**
 * `rough` is for a path that passes far from its corners, such as one found chunk by chunk. It gets a second try
 * at each bend.
 */
export function* pullTaut(ground: Ground, path: readonly Point[], rough = false): Coroutine<Point[]> {
  let route = yield* skipAhead(ground, path);
  for (let pass = 0, pulled = true; pulled && pass < MOST_PASSES; pass++) {
    pulled = false;
    const next = [route[0]!];
    for (let n = 1; n < route.length - 1; n++) {
      const bend = route[n]!;
      const corners = wrap(ground, next.at(-1)!, bend, route[n + 1]!, rough);
      if (corners.length !== 1 || distance(corners[0]!, bend) > 0) pulled = true;
      next.push(...corners);
      yield;
    }
    route = [...next, route.at(-1)!];
  }
  return route;
}

function* skipAhead(ground: Ground, path: readonly Point[]): Coroutine<Point[]> {
  const route = [path[0]!];
  for (let n = 1; n < path.length - 1; n++) {
    if (!canWalk(ground, route.at(-1)!, path[n + 1]!)) route.push(path[n]!);
    if (n % AT_A_TIME === 0) yield;
  }
  return [...route, path.at(-1)!];
}

/** The corners on which a string from `a` to `c` catches when it is let go at `bend`: their convex hull. */
function wrap(ground: Ground, a: Point, bend: Point, c: Point, rough: boolean): Point[] {
  if (canWalk(ground, a, c)) return [];
  const near = cornersNear(ground, [a, bend, c]);
  const caught = hull(ground, near, a, bend, c, 0);
  // A corner that the string almost touches can fall just outside the triangle, so a rough path tries again with slack.
  return caught ?? (rough ? hull(ground, near, a, bend, c, 2 * CLEARANCE) : undefined) ?? [bend];
}

/** Round the corners that are in the triangle, or at most `slack` metres outside it, if that can be walked. */
function hull(
  ground: Ground,
  near: readonly Point[],
  a: Point,
  bend: Point,
  c: Point,
  slack: number,
): Point[] | undefined {
  const side = Math.sign(turn(a, c, bend));
  const [before, after] = [1e-9 + slack * distance(a, bend), 1e-9 + slack * distance(bend, c)];
  let corners = near.filter(
    (corner) => side * turn(a, bend, corner) <= before && side * turn(bend, c, corner) <= after,
  );
  const caught: Point[] = [];
  for (let from = a; ;) {
    corners = corners.filter((corner) => side * turn(from, c, corner) > 1e-9);
    let next = c;
    for (const corner of corners) if (side * turn(from, next, corner) > 0) next = corner;
    if (!canWalk(ground, from, next)) return undefined;
    if (next === c) return caught;
    caught.push((from = next));
  }
}

/** The least and the most x of a polygon's edges between two values of y. */
function widthBetween(
  points: readonly Point[],
  top: number,
  bottom: number,
): { left: number; right: number } {
  const width = { left: Infinity, right: -Infinity };
  let a = points.at(-1)!;
  for (const b of points) {
    if (Math.max(a.y, b.y) >= top && Math.min(a.y, b.y) <= bottom) {
      const first = a.y === b.y ? a.x : a.x + (b.x - a.x) * clamp((top - a.y) / (b.y - a.y), 0, 1);
      const last = a.y === b.y ? b.x : a.x + (b.x - a.x) * clamp((bottom - a.y) / (b.y - a.y), 0, 1);
      width.left = Math.min(width.left, first, last);
      width.right = Math.max(width.right, first, last);
    }
    a = b;
  }
  return width;
}

/** The outer corners of bodies and of blocked cells in or by a triangle, each moved a little into the open. */
function cornersNear({ world, bodies }: Ground, points: readonly Point[]): Point[] {
  const box = boxAround(points);
  const around = grown(box, 2 * BODY_GAP);
  const corners = bodies
    .filter((body) => boxHolds(around, body))
    .flatMap((body) => cornersOf(squareAt(body, BODY_GAP + CLEARANCE)));
  for (let row = rowOf(world, box.top); row <= rowOf(world, box.bottom) + 1; row++) {
    const y = world.bounds.top + row * CELL;
    const { left, right } = widthBetween(points, y - 2 * CELL, y + 2 * CELL);
    const last = (columnOf(world, right) + 1) >> CHUNK_BITS;
    for (let chunk = columnOf(world, left) >> CHUNK_BITS; chunk <= last; chunk++) {
      // A bit for each grid point along the top of the row: whether the cell to that side of it is free.
      const northEast = freeBits(world, chunk, row - 1);
      const southEast = freeBits(world, chunk, row);
      const northWest = (northEast << 1) | (freeBits(world, chunk - 1, row - 1) >>> (CHUNK - 1));
      const southWest = (southEast << 1) | (freeBits(world, chunk - 1, row) >>> (CHUNK - 1));
      const [north, east] = [northWest & northEast, northEast & southEast];
      let oneBlocked = (north & (southWest ^ southEast)) | (southWest & southEast & (northWest ^ northEast));
      for (; oneBlocked !== 0; oneBlocked &= oneBlocked - 1) {
        const bit = lowestBit(oneBlocked);
        corners.push({
          x: world.bounds.left + (chunk * CHUNK + bit) * CELL + ((east >>> bit) & 1 ? CLEARANCE : -CLEARANCE),
          y: y + ((north >>> bit) & 1 ? -CLEARANCE : CLEARANCE),
        });
      }
    }
  }
  return corners;
}
