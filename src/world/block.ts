import type { Box } from '../geometry/box.ts';
import { type Outline, edgeCount, edgeEnd } from '../geometry/outline.ts';
import { clamp } from '../geometry/point.ts';
import { BLOCK_MARGIN, CELL } from './measures.ts';

/**
 * Visits the navigation block of an outline as runs of cells: those whose centres lie in the outline grown
 * by the margin in x and y. Runs may overlap.
 */
export function forEachBlockRun(
  outline: Outline,
  bounds: Box,
  visit: (row: number, first: number, last: number) => void,
): void {
  const firstCell = (from: number, origin: number): number =>
    Math.max(0, Math.ceil((from - origin) / CELL - 0.5));
  const lastCell = (to: number, origin: number, end: number): number =>
    Math.floor((Math.min(to, end) - origin) / CELL - 0.5);
  const run = (row: number, from: number, to: number): void => {
    const first = firstCell(from, bounds.left);
    const last = lastCell(to, bounds.left, bounds.right);
    if (first <= last) visit(row, first, last);
  };

  const crossings = new Map<number, number[]>();
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const a = outline.points[edge]!;
    const b = edgeEnd(outline, edge);
    const [top, bottom] = [Math.min(a.y, b.y), Math.max(a.y, b.y)];
    const xAt = (y: number): number => a.x + ((clamp(y, top, bottom) - a.y) * (b.x - a.x)) / (b.y - a.y);
    const lastRow = lastCell(bottom + BLOCK_MARGIN, bounds.top, bounds.bottom);
    for (let row = firstCell(top - BLOCK_MARGIN, bounds.top); row <= lastRow; row++) {
      const y = bounds.top + (row + 0.5) * CELL;
      const x1 = top === bottom ? a.x : xAt(y - BLOCK_MARGIN);
      const x2 = top === bottom ? b.x : xAt(y + BLOCK_MARGIN);
      run(row, Math.min(x1, x2) - BLOCK_MARGIN, Math.max(x1, x2) + BLOCK_MARGIN);
      if (outline.closed && a.y > y !== b.y > y) {
        const found = crossings.get(row);
        if (found) found.push(xAt(y));
        else crossings.set(row, [xAt(y)]);
      }
    }
  }
  for (const [row, xs] of crossings) {
    xs.sort((first, second) => first - second);
    for (let n = 0; n + 1 < xs.length; n += 2) run(row, xs[n]!, xs[n + 1]!);
  }
}
