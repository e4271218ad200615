// How far one can see in every direction: the shape of the fog, and of a guard's cone.
import { squareAt } from '../geometry/box.ts';
import { edgeCount, edgeEnd } from '../geometry/outline.ts';
import { type Point, direction } from '../geometry/point.ts';
import { shapesIn } from '../world/nearby.ts';
import { SEAL, stopsSight } from '../world/shape.ts';
import type { World } from '../world/world.ts';
import type { Stops } from './ray.ts';

const PER_SIDE = 256;
const BEARINGS = 4 * PER_SIDE;

/** Bearings are spaced evenly round a square, clockwise from its north-east corner, which needs no angles. */
function bearingOf(x: number, y: number): number {
  const side = Math.abs(x) >= Math.abs(y) ? (x > 0 ? 1 : 5) + y / x : (y > 0 ? 3 : 7) - x / y;
  return (side * PER_SIDE) / 2;
}

/** The unit vector of each bearing. */
export const DIRECTIONS: readonly Point[] = Array.from({ length: BEARINGS }, (_, bearing) => {
  const along = (2 * (bearing % PER_SIDE)) / PER_SIDE - 1;
  const [x, y] = [
    [1, along],
    [-along, 1],
    [-1, -along],
    [along, -1],
  ][Math.floor(bearing / PER_SIDE)]!;
  return direction({ x: 0, y: 0 }, { x: x!, y: y! });
});

export interface Horizon {
  readonly from: Point;
  /** Metres to the first wall along each of `DIRECTIONS`, at most the radius. */
  readonly metres: Float32Array;
}

/** Square metres: an edge that makes a smaller triangle with the eye is seen end on, and only its ends hide. */
const EDGE_ON = 1e-9;

/** A bearing that all but touches a corner stops there, so a hairline crack lets no light through. */
function seal(metres: Float32Array, x: number, y: number): void {
  const bearing = Math.round(bearingOf(x, y) || 0) % BEARINGS;
  const towards = DIRECTIONS[bearing]!;
  if (Math.abs(towards.x * y - towards.y * x) <= 2 * SEAL)
    metres[bearing] = Math.min(metres[bearing]!, towards.x * x + towards.y * y);
}

export function horizonFrom(world: World, from: Point, radius: number, stops: Stops = stopsSight): Horizon {
  const metres = new Float32Array(BEARINGS).fill(radius);
  for (const shape of shapesIn(world, squareAt(from, radius))) {
    if (!stops(shape)) continue;
    for (let edge = edgeCount(shape.outline) - 1; edge >= 0; edge--) {
      const [p, q] = [shape.outline.points[edge]!, edgeEnd(shape.outline, edge)];
      const [px, py, qx, qy] = [p.x - from.x, p.y - from.y, q.x - from.x, q.y - from.y];
      const area = px * qy - py * qx;
      seal(metres, px, py);
      if (!shape.outline.closed) seal(metres, qx, qy);
      if (Math.abs(area) < EDGE_ON) continue;
      const first = area > 0 ? bearingOf(px, py) : bearingOf(qx, qy);
      let last = area > 0 ? bearingOf(qx, qy) : bearingOf(px, py);
      if (last < first - PER_SIDE) last += BEARINGS;
      for (let n = Math.ceil(first) | 0; n <= last; n++) {
        const bearing = n & (BEARINGS - 1);
        const { x, y } = DIRECTIONS[bearing]!;
        const reach = area / (x * (qy - py) - y * (qx - px));
        if (reach < metres[bearing]!) metres[bearing] = reach;
      }
    }
  }
  return { from, metres };
}

/** Whether `point` is in sight, or at most `slack` metres behind what hides it. */
export function inView({ from, metres }: Horizon, point: Point, slack = 0): boolean {
  return reaches(metres, point.x - from.x, point.y - from.y, slack);
}

function reaches(metres: Float32Array, x: number, y: number, slack: number): boolean {
  if (x === 0 && y === 0) return true;
  const reach = metres[(bearingOf(x, y) + 0.5) & (BEARINGS - 1)]! + slack;
  return x * x + y * y <= reach * reach;
}

/** Squares of side `step`, row by row from (`left`, `top`). */
export interface Squares {
  readonly left: number;
  readonly top: number;
  readonly step: number;
  readonly columns: number;
  readonly marks: Uint8Array;
}

/** Marks with 1 every square whose centre is `inView`. */
export function markInView({ from, metres }: Horizon, squares: Squares, slack: number): void {
  const { left, top, step, columns, marks } = squares;
  const { x: eyeX, y: eyeY } = from;
  let farthest = 0;
  for (let bearing = 0; bearing < BEARINGS; bearing++)
    if (metres[bearing]! > farthest) farthest = metres[bearing]!;
  const radius = farthest + slack + step;
  const lastRow = Math.min(marks.length / columns - 1, Math.floor((eyeY + radius - top) / step)) | 0;
  for (let row = Math.max(0, Math.floor((eyeY - radius - top) / step)) | 0; row <= lastRow; row++) {
    const y = top + (row + 0.5) * step - eyeY;
    const half = Math.sqrt(Math.max(0, radius * radius - y * y));
    const last = Math.min(columns - 1, Math.floor((eyeX + half - left) / step)) | 0;
    for (let column = Math.max(0, Math.floor((eyeX - half - left) / step)) | 0; column <= last; column++) {
      const square = row * columns + column;
      if (marks[square] === 0 && reaches(metres, left + (column + 0.5) * step - eyeX, y, slack))
        marks[square] = 1;
    }
  }
}
