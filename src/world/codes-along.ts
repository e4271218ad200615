import { CHUNK, CHUNK_BITS, type World, cellIndex, chunkIndex, columnOf, rowOf } from './world.ts';
import type { Point } from '../geometry/point.ts';

/** What `codesAlong` answers when `visit` stopped it. */
export const STOPPED = -1;

/**
 * Walks the cells of `bresenham` between two places on the map, and shows `visit` each new code that has a bit of
 * `wanted`. Answers 0 if all was open ground. Every ray runs this loop, so it reads the chunks itself.
 */
export function codesAlong(
  world: World,
  from: Point,
  to: Point,
  wanted: number,
  visit: (code: number) => boolean,
): number {
  const { chunks, chunkColumns } = world;
  const x = columnOf(world, from.x) | 0;
  const y = rowOf(world, from.y) | 0;
  const dx = (columnOf(world, to.x) - x) | 0;
  const dy = (rowOf(world, to.y) - y) | 0;
  // Each step goes along the line's longer axis, and some go aside as well. `| 0` keeps it all in integers.
  const steep = Math.abs(dy) > Math.abs(dx);
  const long = Math.abs(steep ? dy : dx) | 0;
  const short = Math.abs(steep ? dx : dy) | 0;
  const stepAlong = ((steep ? dy : dx) >> 31) | 1;
  const stepAside = ((steep ? dx : dy) >> 31) | 1;
  const cellAlong = (steep ? stepAlong << CHUNK_BITS : stepAlong) | 0;
  const cellAside = (steep ? stepAside : stepAside << CHUNK_BITS) | 0;
  const chunkAlong = steep ? Math.imul(stepAlong, chunkColumns) : stepAlong;
  const chunkAside = steep ? stepAside : Math.imul(stepAside, chunkColumns);
  let roomAlong = roomIn(steep ? y : x, stepAlong);
  let roomAside = roomIn(steep ? x : y, stepAside);
  let index = chunkIndex(world, x, y) | 0;
  let cell = cellIndex(x, y);
  let error = long;
  let left = long;
  let met = 0;
  let last = 0;
  for (;;) {
    const chunk = chunks[index]!;
    const end = Math.max(-1, (roomAlong - left - 1) | 0);
    left = (left - roomAlong) | 0;
    let code = last;
    while (roomAlong > end && roomAside >= 0 && (code = chunk[cell]! | 0) === last) {
      error = (error - (short << 1)) | 0;
      // All bits set where the line steps sideways, else 0. This avoids a branch that the CPU would often mispredict.
      const aside = error >> 31;
      error = (error + ((long << 1) & aside)) | 0;
      cell = (cell + cellAlong + (cellAside & aside)) | 0;
      roomAlong = (roomAlong - 1) | 0;
      roomAside = (roomAside + aside) | 0;
    }
    left = (left + roomAlong) | 0;
    if (left < 0) return met;
    if (code !== last) {
      last = code;
      met |= code;
      if ((code & wanted) !== 0 && visit(code)) return STOPPED;
    }
    if (roomAlong < 0) {
      index = (index + chunkAlong) | 0;
      cell = (cell - (cellAlong << CHUNK_BITS)) | 0;
      roomAlong = CHUNK - 1;
    }
    if (roomAside < 0) {
      index = (index + chunkAside) | 0;
      cell = (cell - (cellAside << CHUNK_BITS)) | 0;
      roomAside = CHUNK - 1;
    }
  }
}

/** How many steps can be taken from a column or a row before its chunk ends. */
function roomIn(place: number, step: number): number {
  return (step > 0 ? ~place : place) & (CHUNK - 1);
}
