// Which shapes may be at a place or along a line: the grid's answer, before any outline is tested.
import { type Box, boxesMeet, grown, spanInBox } from '../geometry/box.ts';
import { type Point, between, clamp } from '../geometry/point.ts';
import { codesAlong } from './codes-along.ts';
import type { Shape } from './shape.ts';
import { CHUNK, type World, codeAt, columnOf, isOnMap, rowOf } from './world.ts';

/** The margin of a block is wider than Bresenham's rounding, so every shape that a→b touches is here. */
export function shapesAlong(world: World, a: Point, b: Point, found = new Set<Shape>()): Set<Shape> {
  const span = spanInBox(grown(world.bounds, -1e-9), a, b);
  if (!span) return found;
  codesAlong(world, between(a, b, span[0]), between(a, b, span[1]), ~0, (code) => {
    for (const shape of world.listings.shapes(code)) found.add(shape);
    return false;
  });
  return found;
}

/** The shapes whose blocks cover the cell that holds `point`. */
export function shapesAt(world: World, point: Point): readonly Shape[] {
  if (!isOnMap(world, point)) return [];
  return world.listings.shapes(codeAt(world, columnOf(world, point.x), rowOf(world, point.y)));
}

const chunkShapes = new WeakMap<Uint32Array, readonly Shape[]>();

/** Every shape whose bounding box meets the box. */
export function shapesIn(world: World, box: Box): Set<Shape> {
  const found = new Set<Shape>();
  const chunkAt = (cell: number, cells: number): number => Math.floor(clamp(cell, 0, cells - 1) / CHUNK);
  const [left, right] = [box.left, box.right].map((x) => chunkAt(columnOf(world, x), world.columns));
  const [top, bottom] = [box.top, box.bottom].map((y) => chunkAt(rowOf(world, y), world.rows));
  for (let row = top!; row <= bottom!; row++) {
    for (let column = left!; column <= right!; column++) {
      const chunk = world.chunks[row * world.chunkColumns + column]!;
      let shapes = chunkShapes.get(chunk);
      if (!shapes) {
        shapes = [...new Set([...new Set(chunk)].flatMap((code) => world.listings.shapes(code)))];
        chunkShapes.set(chunk, shapes);
      }
      for (const shape of shapes) if (boxesMeet(shape.outline.box, box)) found.add(shape);
    }
  }
  return found;
}
