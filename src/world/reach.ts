import { type Point, distance } from '../geometry/point.ts';
import { type Ground, canStand, canWalk } from './ground.ts';
import { CELL } from './measures.ts';
import type { Route } from './route.ts';
import { gateCell } from './search.ts';
import { pullTaut } from './taut.ts';
import { cellCentre, columnOf, rowOf } from './world.ts';
import { runToEnd } from './coroutine.ts';

/** How far it is on foot to every cell round a walker: a square of `side` cells from (`left`, `top`). */
export interface Reach {
  readonly ground: Ground;
  readonly from: Point;
  readonly left: number;
  readonly top: number;
  readonly side: number;
  /** Metres to each cell's centre, row by row; Infinity when out of reach. */
  readonly metres: Float64Array;
  /** The cell at which the walk last bends, or -1 when it comes straight from the start. */
  readonly bends: Int32Array;
}

const SIDEWAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const [UNMET, MET, DONE, TAKEN] = [0, 1, 2, 3];

/** Floods outwards at any angle: a cell is reached straight from the last bend that can walk to it. */
export function reachFrom(everywhere: Ground, from: Point, limit: number): Reach {
  const { world } = everywhere;
  const ground = { world, bodies: everywhere.bodies.filter((body) => distance(body, from) < limit + 1) };
  const radius = Math.ceil(limit / CELL) + 3;
  const [left, top, side] = [columnOf(world, from.x) - radius, rowOf(world, from.y) - radius, 2 * radius + 1];
  const metres = new Float64Array(side * side).fill(Infinity);
  const bends = new Int32Array(side * side).fill(-1);
  const reach = { ground, from, left, top, side, metres, bends };
  const gate = gateCell(ground, from);
  if (!gate) return reach;

  const marks = new Uint8Array(side * side);
  const place = (cell: number): Point => (cell < 0 ? from : placeOf(reach, cell));
  const through = (bend: number, point: Point): number =>
    (bend < 0 ? 0 : metres[bend]!) + distance(place(bend), point);
  // The queue is bucketed by distance, in rings half a cell wide. The flood needs no finer order.
  const ringOf = (length: number): number => Math.floor((2 * length) / CELL);
  const rings = Array.from({ length: ringOf(limit) + 4 }, (): number[] => []);
  rings[0]!.push((gate[1] - top) * side + gate[0] - left);

  rings.forEach((ring, index) => {
    for (const cell of ring) {
      const here = place(cell);
      let length = index === 0 ? distance(from, here) : Infinity;
      let failed = -2;
      for (const [dx, dy] of SIDEWAYS) {
        const near = cell + dy * side + dx;
        if (marks[near] !== DONE) continue;
        for (const bend of [bends[near]!, near]) {
          const offer = through(bend, here);
          if (offer >= length || bend === failed) continue;
          if (bend === near || canWalk(ground, place(bend), here)) [length, bends[cell]] = [offer, bend];
          else failed = bend;
        }
      }
      if (length > limit) continue;
      metres[cell] = length;
      marks[cell] = DONE;
      for (const [dx, dy] of SIDEWAYS) {
        const next = cell + dy * side + dx;
        if (marks[next] !== UNMET) continue;
        const there = place(next);
        marks[next] = canStand(ground, there) ? MET : TAKEN;
        if (marks[next] === MET) rings[Math.max(index, 1, ringOf(through(bends[cell]!, there)))]?.push(next);
      }
    }
  });
  return reach;
}

export function placeOf({ ground, left, top, side }: Reach, cell: number): Point {
  return cellCentre(ground.world, left + (cell % side), top + Math.floor(cell / side));
}

/** The middle of every cell that is in reach, with the metres to it. */
export function placesIn(reach: Reach): { at: Point; metres: number }[] {
  const places: { at: Point; metres: number }[] = [];
  reach.metres.forEach((metres, cell) => {
    if (metres < Infinity) places.push({ at: placeOf(reach, cell), metres });
  });
  return places;
}

function cellOf({ ground, left, top, side }: Reach, point: Point): number {
  const column = columnOf(ground.world, point.x) - left;
  const row = rowOf(ground.world, point.y) - top;
  return column < 0 || row < 0 || column >= side || row >= side ? -1 : row * side + column;
}

/** Metres on foot to the centre of the cell that holds `point`. */
export function metresTo(reach: Reach, point: Point): number {
  return reach.metres[cellOf(reach, point)] ?? Infinity;
}

export function routeWithin(reach: Reach, to: Point): Route | undefined {
  if (metresTo(reach, to) === Infinity) return undefined;
  const points = [to];
  for (let cell = cellOf(reach, to); cell >= 0; cell = reach.bends[cell]!) points.push(placeOf(reach, cell));
  if (!canWalk(reach.ground, points[1]!, to)) return undefined;
  return runToEnd(pullTaut(reach.ground, [reach.from, ...points.toReversed()]));
}
