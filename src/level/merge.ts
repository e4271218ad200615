import type { Point } from '../geometry/point.ts';

/** A rectangle that can grow, with one of the cells that it was painted in. */
export interface Slab {
  left: number;
  top: number;
  right: number;
  bottom: number;
  readonly cell: Point;
}

/** Metres. Rounding must not keep neighbours apart. */
const TOUCH = 1e-9;

/** Joins rectangles that share a whole side: along rows, then down columns. It covers the same ground. */
export function merged(slabs: Slab[]): Slab[] {
  return joined(joined(slabs, ['top', 'bottom'], ['left', 'right']), ['left', 'right'], ['top', 'bottom']);
}

type Sides = readonly ['top', 'bottom'] | readonly ['left', 'right'];

function joined(slabs: Slab[], [near, far]: Sides, [start, end]: Sides): Slab[] {
  const result: Slab[] = [];
  for (const slab of slabs.sort((a, b) => a[near] - b[near] || a[far] - b[far] || a[start] - b[start])) {
    const last = result.at(-1);
    if (last?.[near] === slab[near] && last[far] === slab[far] && slab[start] <= last[end] + TOUCH) {
      last[end] = Math.max(last[end], slab[end]);
    } else result.push(slab);
  }
  return result;
}
