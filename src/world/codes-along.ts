import { CHUNK, CHUNK_BITS, type World, columnOf, rowOf } from './world.ts';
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
  let x = columnOf(world, from.x) | 0;
  let y = rowOf(world, from.y) | 0;
  const across = (columnOf(world, to.x) | 0) - x;
  const down = (rowOf(world, to.y) | 0) - y;
  const dx = Math.abs(across);
  const dy = Math.abs(down);
  const stepX = across > 0 ? 1 : -1;
  const stepY = down > 0 ? 1 : -1;
  let error = dx - dy;
  let left = Math.max(dx, dy);
  let met = 0;
  let last = 0;
  for (;;) {
    const chunkX = x >> CHUNK_BITS;
    const chunkY = y >> CHUNK_BITS;
    const chunk = chunks[chunkY * chunkColumns + chunkX]!;
    x &= CHUNK - 1;
    y &= CHUNK - 1;
    do {
      const code = chunk[(y << CHUNK_BITS) | x]! | 0;
      if (code !== last) {
        last = code;
        met |= code;
        if ((code & wanted) !== 0 && visit(code)) return STOPPED;
      }
      if (left-- === 0) return met;
      // All ones where Bresenham steps, else 0: a branch here would be guessed wrong half of the time.
      const goX = (-dy - 2 * error) >> 31;
      const goY = (2 * error - dx) >> 31;
      error += (dx & goY) - (dy & goX);
      x += stepX & goX;
      y += stepY & goY;
    } while ((x | y) >>> CHUNK_BITS === 0);
    x += chunkX << CHUNK_BITS;
    y += chunkY << CHUNK_BITS;
  }
}
