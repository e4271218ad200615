// Shows how sight is worked out: blocks against true outlines, Bresenham's cells and the ten rays.
import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { cornerRays } from '../visibility/full-check.ts';
import { castRay, walkRay } from '../visibility/ray.ts';
import { BLOCKED } from '../world/listings.ts';
import { CELL } from '../world/measures.ts';
import { shapesIn } from '../world/nearby.ts';
import { stopsSight } from '../world/shape.ts';
import { type World, codeAt, columnOf, isOnMap, rowOf } from '../world/world.ts';
import { COLOUR } from './colours.ts';
import type { Pen } from './pen.ts';

const BLOCK = 0x4f8dff;

export function drawBlocks(pen: Pen, world: World, view: Box): void {
  const { left, top } = world.bounds;
  const lastColumn = Math.min(world.columns - 1, columnOf(world, view.right));
  for (
    let row = Math.max(0, rowOf(world, view.top));
    row <= Math.min(world.rows - 1, rowOf(world, view.bottom));
    row++
  ) {
    // 0: open; 1: a block that people walk under; 2: a block that stops them.
    const kindOf = (column: number): number =>
      codeAt(world, column, row) === 0 ? 0 : 1 + (codeAt(world, column, row) & BLOCKED);
    for (
      let first = Math.max(0, columnOf(world, view.left)), column = first;
      first <= lastColumn;
      first = ++column
    ) {
      const kind = kindOf(first);
      while (column < lastColumn && kindOf(column + 1) === kind) column++;
      if (kind > 0)
        pen.square(
          left + first * CELL,
          top + row * CELL,
          (column - first + 1) * CELL,
          CELL,
          BLOCK,
          0.19 * kind,
        );
    }
  }
  for (const shape of shapesIn(world, view)) {
    pen.outline(
      shape.outline,
      stopsSight(shape) ? { colour: COLOUR.white } : { colour: COLOUR.gold, dashed: true },
    );
  }
}

export function drawSight(pen: Pen, world: World, a: Point, b: Point): void {
  if (!isOnMap(world, a) || !isOnMap(world, b)) return;
  const { left, top } = world.bounds;
  walkRay(world, a, b, (column, row) => {
    const colour = codeAt(world, column, row) === 0 ? COLOUR.white : COLOUR.amber;
    pen.square(
      left + (column + 0.08) * CELL,
      top + (row + 0.08) * CELL,
      0.84 * CELL,
      0.84 * CELL,
      colour,
      0.42,
    );
    return false;
  });
  for (const [n, ray] of [...cornerRays(world, a, b), [a, b] as const].entries()) {
    const stopped = castRay(world, ray[0], ray[1]) === 'stopped';
    pen.line(ray, {
      colour: stopped ? COLOUR.danger : COLOUR.good,
      width: n === 9 ? 1.4 : 0.6,
      dashed: stopped,
      edged: n === 9,
    });
  }
}
