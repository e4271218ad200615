import type { Point } from '../geometry/point.ts';
import { type Island, forEachRun, islandAt, islandsOf } from './islands.ts';
import { CHUNK, CHUNK_BITS, type World, chunkIndex, columnOf, freeBits, isFreeCell, rowOf } from './world.ts';

/** Free cells side by side in one row. */
export interface CellRun {
  readonly first: number;
  last: number;
  readonly region: number;
}

/** The parts of the map that are connected on foot, which tell an unreachable goal without a search. */
export interface Regions {
  readonly rows: readonly (readonly CellRun[])[];
  /** Cells in each region, by its number. */
  readonly sizes: ReadonlyMap<number, number>;
}

/** Every chunk's islands are numbered on from its entry in `firsts`. */
interface Links {
  readonly firsts: Int32Array;
  readonly regions: readonly number[];
}

const linked = new WeakMap<World, Links>();
const listed = new WeakMap<World, Regions>();

/** Joins islands that meet at a chunk's side. Only the cells of a changed chunk are ever looked at again. */
function link({ chunks, chunkColumns }: World): Links {
  const islands = chunks.map(islandsOf);
  const firsts = new Int32Array(chunks.length);
  const parents: number[] = [];
  const root = (island: number): number => {
    while (parents[island] !== island) island = parents[island] = parents[parents[island]!]!;
    return island;
  };
  const join = (island: number, cells: number, chunk: number, sideOf: (other: Island) => number): void => {
    const others = islands[chunk]!;
    for (let n = 0; n < others.length; n++)
      if (cells & sideOf(others[n]!)) parents[root(island)] = root(firsts[chunk]! + n);
  };
  islands.forEach((own, chunk) => {
    firsts[chunk] = parents.length;
    // The map's edge blocks its outermost cells, so no island reaches a side with nothing beyond it.
    for (const { north, west } of own) {
      const island = parents.push(parents.length) - 1;
      if (north) join(island, north, chunk - chunkColumns, ({ south }) => south);
      if (west) join(island, west, chunk - 1, ({ east }) => east);
    }
  });
  return { firsts, regions: parents.map((_, island) => root(island)) };
}

export function linksOf(world: World): Links {
  let links = linked.get(world);
  if (!links) linked.set(world, (links = link(world)));
  return links;
}

function regionOfCell(world: World, column: number, row: number): number {
  const links = linksOf(world);
  const chunk = chunkIndex(world, column, row);
  return links.regions[links.firsts[chunk]! + islandAt(islandsOf(world.chunks[chunk]!), column, row)]!;
}

/** Undefined where nobody may stand. */
export function regionAt(world: World, point: Point): number | undefined {
  const [column, row] = [columnOf(world, point.x), rowOf(world, point.y)];
  return isFreeCell(world, column, row) ? regionOfCell(world, column, row) : undefined;
}

/** The runs of a row, cut off at the ends of the chunks that hold the columns `from` and `to`. */
export function runsIn(world: World, row: number, from = 0, to = world.columns - 1): CellRun[] {
  const runs: CellRun[] = [];
  for (let chunk = from >> CHUNK_BITS; chunk <= to >> CHUNK_BITS; chunk++) {
    forEachRun(freeBits(world, chunk, row), (start, end) => {
      const [first, last] = [chunk * CHUNK + start, chunk * CHUNK + end];
      const before = runs.at(-1);
      if (before?.last === first - 1) before.last = last;
      else runs.push({ first, last, region: regionOfCell(world, first, row) });
    });
  }
  return runs;
}

/** Goes over the whole map, so it is for loading and checking one, not for play. */
export function regionsOf(world: World): Regions {
  let regions = listed.get(world);
  if (regions) return regions;
  const rows = Array.from({ length: world.rows }, (_, row) => runsIn(world, row));
  const sizes = new Map<number, number>();
  for (const runs of rows)
    for (const { first, last, region } of runs)
      sizes.set(region, (sizes.get(region) ?? 0) + last - first + 1);
  listed.set(world, (regions = { rows, sizes }));
  return regions;
}
