import type { Point } from '../geometry/point.ts';
import { BLOCKED } from './listings.ts';
import { CHUNK, OPEN_CHUNK, type World, codeAt, columnOf, rowOf } from './world.ts';

/** Free cells side by side in one row. */
export interface Run {
  readonly first: number;
  readonly last: number;
  region: number;
}

/** The parts of the map that are connected on foot, which tell an unreachable goal without a search. */
export interface Regions {
  readonly rows: readonly (readonly Run[])[];
  /** Cells in each region, by its number. */
  readonly sizes: ReadonlyMap<number, number>;
}

const known = new WeakMap<World, Regions>();

export function regionsOf(world: World): Regions {
  let regions = known.get(world);
  if (!regions) known.set(world, (regions = findRegions(world)));
  return regions;
}

/** Undefined where nobody may stand. */
export function regionAt(world: World, point: Point): number | undefined {
  const column = columnOf(world, point.x);
  const runs = regionsOf(world).rows[rowOf(world, point.y)];
  return runs?.find((run) => run.first <= column && column <= run.last)?.region;
}

function runsIn(world: World, row: number, parents: number[]): Run[] {
  const runs: Run[] = [];
  const chunkRow = Math.floor(row / CHUNK) * world.chunkColumns;
  let first = -1;
  // The map's edge blocks the last cell of every row, which closes the last run.
  for (let column = 0; column < world.columns; column++) {
    if ((codeAt(world, column, row) & BLOCKED) === 0) {
      if (first < 0) first = column;
      if (column % CHUNK === 0 && world.chunks[chunkRow + column / CHUNK] === OPEN_CHUNK) column += CHUNK - 1;
    } else if (first >= 0) {
      runs.push({ first, last: column - 1, region: parents.length });
      parents.push(parents.length);
      first = -1;
    }
  }
  return runs;
}

function findRegions(world: World): Regions {
  const parents: number[] = [];
  const root = (region: number): number => {
    while (parents[region] !== region) region = parents[region] = parents[parents[region]!]!;
    return region;
  };
  const rows: Run[][] = [];
  for (let row = 0; row < world.rows; row++) {
    const above = rows.at(-1) ?? [];
    const runs = runsIn(world, row, parents);
    // Corners may not be cut, so runs join only where they share a column.
    for (let up = 0, here = 0; up < above.length && here < runs.length;) {
      const [a, b] = [above[up]!, runs[here]!];
      if (a.first <= b.last && b.first <= a.last) parents[root(b.region)] = root(a.region);
      if (a.last < b.last) up++;
      else here++;
    }
    rows.push(runs);
  }
  const sizes = new Map<number, number>();
  for (const run of rows.flat()) {
    run.region = root(run.region);
    sizes.set(run.region, (sizes.get(run.region) ?? 0) + run.last - run.first + 1);
  }
  return { rows, sizes };
}
