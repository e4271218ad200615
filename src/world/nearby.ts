// Which shapes may be at a place or along a line: the grid's answer, before any outline is tested.
import { type Box, grown, spanInBox } from '../geometry/box.ts';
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

interface ChunkList {
  readonly shapes: readonly Shape[];
  /** Left, top, right and bottom of each one's box. Side by side, they are read without waiting for memory. */
  readonly edges: readonly number[];
}

const lists = new WeakMap<Uint32Array, ChunkList>();

function listOf(world: World, chunk: Uint32Array): ChunkList {
  let list = lists.get(chunk);
  if (list) return list;
  const found = new Set<Shape>();
  for (let cell = 0, last = 0; cell < CHUNK * CHUNK; cell++) {
    if (chunk[cell] !== last)
      for (const shape of world.listings.shapes((last = chunk[cell]!))) found.add(shape);
  }
  const edges: number[] = [];
  for (const {
    outline: { box },
  } of found)
    edges.push(box.left, box.top, box.right, box.bottom);
  lists.set(chunk, (list = { shapes: [...found], edges }));
  return list;
}

/** The shapes whose blocks cover any cell of a chunk. */
export function shapesOfChunk(world: World, chunk: Uint32Array): readonly Shape[] {
  return listOf(world, chunk).shapes;
}

/** The chunks under a box, or the nearest where it lies off the map. */
export function chunksUnder(world: World, box: Box): Uint32Array[] {
  const chunkAt = (cell: number, cells: number): number => Math.floor(clamp(cell, 0, cells - 1) / CHUNK);
  const left = chunkAt(columnOf(world, box.left), world.columns);
  const right = chunkAt(columnOf(world, box.right), world.columns);
  const bottom = chunkAt(rowOf(world, box.bottom), world.rows);
  const chunks: Uint32Array[] = [];
  for (let row = chunkAt(rowOf(world, box.top), world.rows); row <= bottom; row++) {
    for (let column = left; column <= right; column++)
      chunks.push(world.chunks[row * world.chunkColumns + column]!);
  }
  return chunks;
}

/** Every shape whose bounding box meets the box. */
export function shapesIn(world: World, box: Box): Set<Shape> {
  const found = new Set<Shape>();
  const { left, top, right, bottom } = box;
  for (const chunk of chunksUnder(world, box)) {
    const { shapes, edges } = listOf(world, chunk);
    for (let n = 0; n < edges.length; n += 4) {
      if (edges[n]! <= right && edges[n + 1]! <= bottom && left <= edges[n + 2]! && top <= edges[n + 3]!)
        found.add(shapes[n / 4]!);
    }
  }
  return found;
}
