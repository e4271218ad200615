import type { Box } from '../geometry/box.ts';
import { rectangle } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { forEachBlockRun } from './block.ts';
import { BLOCKED, Listings } from './listings.ts';
import { CELL, CELLS_PER_METRE } from './measures.ts';
import { SOLID, type Shape } from './shape.ts';

/**
 * The navigation grid, which serves walking, sight and shots: each cell lists the shapes whose blocks cover
 * it. A world never changes. It is kept in square chunks, so a changed one shares all but a few with it.
 */
export interface World {
  readonly bounds: Box;
  readonly columns: number;
  readonly rows: number;
  readonly chunkColumns: number;
  readonly chunks: readonly Uint32Array[];
  readonly listings: Listings;
  /** Smoke, which is not in the grid, as it stops nothing but sight. */
  readonly clouds: readonly Cloud[];
}

export interface Cloud {
  readonly at: Point;
  readonly radius: number;
}

export const CHUNK_BITS = 5;
/** Cells along a chunk's side. */
export const CHUNK = 1 << CHUNK_BITS;
/** A chunk holds its cells' codes, row by row, and from here on a word for each row with a bit for each free cell. */
export const FREE_ROWS = CHUNK * CHUNK;
const OPEN_CHUNK = new Uint32Array(FREE_ROWS + CHUNK).fill(~0, FREE_ROWS);

export function buildWorld(bounds: Box, shapes: readonly Shape[]): World {
  const columns = Math.round((bounds.right - bounds.left) / CELL);
  const rows = Math.round((bounds.bottom - bounds.top) / CELL);
  const chunkColumns = Math.ceil(columns / CHUNK);
  const chunks = Array.from({ length: chunkColumns * Math.ceil(rows / CHUNK) }, () => OPEN_CHUNK);
  const empty = { bounds, columns, rows, chunkColumns, chunks, listings: new Listings(), clouds: [] };
  return changedWorld(empty, [...edgesOf(bounds), ...shapes], []);
}

/** The world with some shapes added and some taken away. Only their own cells are touched. */
export function changedWorld(world: World, added: readonly Shape[], removed: readonly Shape[]): World {
  if (added.length + removed.length === 0) return world;
  const chunks = [...world.chunks];
  const touched: number[] = [];
  const rewrite = (shape: Shape, recode: (code: number) => number): void => {
    let [before, after] = [-1, 0];
    forEachBlockRun(shape.outline, world.bounds, (row, first, last) => {
      for (let column = first; column <= last; column++) {
        const index = chunkIndex(world, column, row);
        if (chunks[index] === world.chunks[index]) {
          chunks[index] = chunks[index]!.slice();
          touched.push(index);
        }
        const chunk = chunks[index]!;
        const cell = cellIndex(column, row);
        if (chunk[cell] !== before) after = recode((before = chunk[cell]!));
        chunk[cell] = after;
      }
    });
  };
  for (const shape of removed) rewrite(shape, (code) => world.listings.without(code, shape));
  for (const shape of added) rewrite(shape, (code) => world.listings.with(code, shape));
  for (const index of touched) markFree(world, chunks[index]!, index);
  const { bounds, columns, rows, chunkColumns, listings } = world;
  return { bounds, columns, rows, chunkColumns, chunks, listings, clouds: [] };
}

function markFree(world: World, chunk: Uint32Array, index: number): void {
  const columns = Math.min(CHUNK, world.columns - (index % world.chunkColumns) * CHUNK);
  const rows = world.rows - Math.floor(index / world.chunkColumns) * CHUNK;
  for (let row = 0; row < CHUNK; row++) {
    let free = 0;
    for (let column = 0; column < columns; column++)
      free |= (~chunk[cellIndex(column, row)]! & BLOCKED) << column;
    chunk[FREE_ROWS + row] = row < rows ? free : 0;
  }
}

/** Beyond the map's edge is wall. These four have negative ids. */
function edgesOf({ left, top, right, bottom }: Box): Shape[] {
  return [
    { left: left - 1, top: top - 1, right: right + 1, bottom: top },
    { left: left - 1, top: bottom, right: right + 1, bottom: bottom + 1 },
    { left: left - 1, top, right: left, bottom },
    { left: right, top, right: right + 1, bottom },
  ].map((box, n) => ({
    ...SOLID,
    id: -1 - n,
    kind: 'wall',
    name: 'map edge',
    outline: rectangle(box),
    elevation: 0,
    height: 1000,
  }));
}

export function chunkIndex(world: World, column: number, row: number): number {
  return (row >> CHUNK_BITS) * world.chunkColumns + (column >> CHUNK_BITS);
}

export function cellIndex(column: number, row: number): number {
  return ((row & (CHUNK - 1)) << CHUNK_BITS) | (column & (CHUNK - 1));
}

/** The code (see listings.ts) of a cell, which must be on the map. */
export function codeAt(world: World, column: number, row: number): number {
  return world.chunks[chunkIndex(world, column, row)]![cellIndex(column, row)]!;
}

export function isFreeCell(world: World, column: number, row: number): boolean {
  if (!(column >= 0 && row >= 0 && column < world.columns && row < world.rows)) return false;
  return (codeAt(world, column, row) & BLOCKED) === 0;
}

/** A bit for each free cell in one chunk's part of a row, the lowest to the west. None off the map. */
export function freeBits(world: World, chunkColumn: number, row: number): number {
  if (chunkColumn < 0 || row < 0 || chunkColumn >= world.chunkColumns || row >= world.rows) return 0;
  return world.chunks[chunkIndex(world, chunkColumn * CHUNK, row)]![FREE_ROWS + (row & (CHUNK - 1))]! | 0;
}

export function isFree(world: World, point: Point): boolean {
  return isFreeCell(world, columnOf(world, point.x), rowOf(world, point.y));
}

export function isOnMap({ bounds }: World, { x, y }: Point): boolean {
  return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}

export function columnOf(world: World, x: number): number {
  return Math.floor((x - world.bounds.left) * CELLS_PER_METRE);
}

export function rowOf(world: World, y: number): number {
  return Math.floor((y - world.bounds.top) * CELLS_PER_METRE);
}

export function cellCentre({ bounds }: World, column: number, row: number): Point {
  return { x: bounds.left + (column + 0.5) * CELL, y: bounds.top + (row + 0.5) * CELL };
}
