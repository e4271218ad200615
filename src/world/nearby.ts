// Which shapes may be at a place or along a line: the grid's answer, before any outline is tested.
import { type Box, grown, spanInBox } from '../geometry/box.ts';
import { bresenham } from '../geometry/bresenham.ts';
import { type Point, between } from '../geometry/point.ts';
import type { Shape } from './shape.ts';
import { type World, codeAt, columnOf, rowOf } from './world.ts';

/** The margin of a block is wider than Bresenham's rounding, so every shape that a→b touches is here. */
export function shapesAlong(world: World, a: Point, b: Point, found = new Set<Shape>()): Set<Shape> {
  const span = spanInBox(grown(world.bounds, -1e-9), a, b);
  if (!span) return found;
  const from = between(a, b, span[0]);
  const to = between(a, b, span[1]);
  let last = 0;
  bresenham(
    columnOf(world, from.x),
    rowOf(world, from.y),
    columnOf(world, to.x),
    rowOf(world, to.y),
    (x, y) => {
      const code = codeAt(world, x, y);
      if (code !== last) for (const shape of world.listings.shapes(code)) found.add(shape);
      last = code;
      return false;
    },
  );
  return found;
}

/** Every shape that reaches into the box, and some that are only near it. */
export function shapesIn(world: World, box: Box): Set<Shape> {
  const found = new Set<Shape>();
  const lastRow = Math.min(world.rows - 1, rowOf(world, box.bottom));
  const lastColumn = Math.min(world.columns - 1, columnOf(world, box.right));
  for (let row = Math.max(0, rowOf(world, box.top)); row <= lastRow; row++) {
    let last = 0;
    for (let column = Math.max(0, columnOf(world, box.left)); column <= lastColumn; column++) {
      const code = codeAt(world, column, row);
      if (code !== last) for (const shape of world.listings.shapes(code)) found.add(shape);
      last = code;
    }
  }
  return found;
}
