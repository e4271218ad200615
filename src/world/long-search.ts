// The rough course of a long route, through waypoints where it crosses from one chunk into the next.
import { type Box, boxHolds } from '../geometry/box.ts';
import { type Point, distance } from '../geometry/point.ts';
import { type Ground, canWalk } from './ground.ts';
import { type Island, forEachRun, freeRowsOf, islandAt, islandsIn, islandsOf, wayOver } from './islands.ts';
import { CELL } from './measures.ts';
import { forEachCellUnder, gateCell } from './search.ts';
import { CHUNK, cellCentre, chunkIndex, isFreeCell } from './world.ts';
import type { Coroutine } from './coroutine.ts';

/** The weight on the A* heuristic. Above 1, it gives a quicker search for slightly longer routes. */
const HEURISTIC_WEIGHT = 1.05;
/** The most cells of an opening that share a waypoint. */
const WIDEST_OPENING = CHUNK / 4;
/** After this many waypoints, a search enters each island only once, which is rougher and many times quicker. */
const CAREFUL_FOR = 1500;
/** Waypoints that are looked at between yields. */
const AT_A_TIME = 16;
const SIDES = [
  { own: 'north', facing: 'south', dx: 0, dy: -1 },
  { own: 'south', facing: 'north', dx: 0, dy: 1 },
  { own: 'west', facing: 'east', dx: -1, dy: 0 },
  { own: 'east', facing: 'west', dx: 1, dy: 0 },
] as const;

interface Waypoint {
  readonly column: number;
  readonly row: number;
  readonly at: Point;
  /** A number for the island that it is the way into; missing for the two ends. */
  readonly entry: number | undefined;
  readonly before: Waypoint | undefined;
  metres: number;
  /** Whether `metres` includes the last leg's detour. Until then that leg is assumed to be straight. */
  measured: boolean;
}

type IslandsAt = (column: number, row: number) => readonly Island[];

/** The islands of the chunk that holds a cell, less the ground that people stand on. */
function islandsAmongBodies({ world, bodies }: Ground): IslandsAt {
  const crowded = new Map<number, number[]>();
  for (const body of bodies) {
    forEachCellUnder(world, body, (column, row) => {
      if (!isFreeCell(world, column, row)) return;
      const chunk = chunkIndex(world, column, row);
      if (!crowded.has(chunk)) crowded.set(chunk, freeRowsOf(world.chunks[chunk]!));
      crowded.get(chunk)![row % CHUNK]! &= ~(1 << (column % CHUNK));
    });
  }
  const left = new Map([...crowded].map(([chunk, free]) => [chunk, islandsIn(free)]));
  return (column, row) => {
    const chunk = chunkIndex(world, column, row);
    return left.get(chunk) ?? islandsOf(world.chunks[chunk]!);
  };
}

/** Free cells' centres, each a straight walk from the one before, by way of waypoints inside `window`. */
export function* searchChunks(
  ground: Ground,
  from: Point,
  to: Point,
  window: Box,
): Coroutine<Point[] | undefined> {
  const { world } = ground;
  const [start, goal] = [gateCell(ground, from), gateCell(ground, to)];
  if (!start || !goal) return undefined;
  const islandsAt = islandsAmongBodies(ground);
  const islandOf = (column: number, row: number): Island | undefined => {
    const islands = islandsAt(column, row);
    return islands[islandAt(islands, column, row)];
  };
  const [goalChunk, goalIsland] = [chunkIndex(world, ...goal), islandOf(...goal)];
  const empty = { world, bodies: [] };

  const done = new Set<number>();
  const entered = new Set<number | undefined>();
  const isSpent = (column: number, row: number, entry?: number): boolean =>
    (done.size > CAREFUL_FOR && entry !== undefined && entered.has(entry)) ||
    done.has(row * world.columns + column);
  // The queue is bucketed by estimated length, in rings a metre wide. The search needs no finer order.
  const rings: (Waypoint[] | undefined)[] = [];
  let ring = 0;
  const queue = (next: Waypoint): void => {
    const own = Math.floor(next.metres + HEURISTIC_WEIGHT * distance(next.at, to));
    (rings[own] ??= []).push(next);
    ring = Math.min(ring, own);
  };
  const offer = (column: number, row: number, before?: Waypoint, island?: number): void => {
    const entry =
      island === undefined ? undefined : island * world.chunks.length + chunkIndex(world, column, row);
    if (isSpent(column, row, entry)) return;
    const at = cellCentre(world, column, row);
    const metres = before ? before.metres + distance(before.at, at) : 0;
    if (boxHolds(window, at)) queue({ column, row, at, entry, before, metres, measured: false });
  };

  offer(...start);
  for (let looked = 1; ring < rings.length; looked++) {
    if (looked % AT_A_TIME === 0) yield;
    const here = rings[ring]?.pop();
    if (!here) ring++;
    if (!here || isSpent(here.column, here.row, here.entry)) continue;
    const { column, row, before } = here;
    if (before && !here.measured && done.size <= CAREFUL_FOR && !canWalk(empty, before.at, here.at)) {
      const steps = wayOver(islandOf(before.column, before.row)!, before, here).length;
      here.metres += CELL * (steps - Math.abs(column - before.column) - Math.abs(row - before.row));
      here.measured = true;
      queue(here);
      continue;
    }
    if (column === goal[0] && row === goal[1]) return yield* trailTo(ground, here, islandOf);
    done.add(row * world.columns + column);
    entered.add(here.entry);
    const island = islandOf(column, row);
    if (!island) continue;
    if (island === goalIsland && chunkIndex(world, column, row) === goalChunk) offer(goal[0], goal[1], here);
    forEachWayOut(islandsAt, island, here, offer);
  }
  return undefined;
}

/** Visits a cell just beyond each opening by which the island that holds `from` can be left. */
function forEachWayOut(
  islandsAt: IslandsAt,
  island: Island,
  from: Waypoint,
  visit: (column: number, row: number, from: Waypoint, island: number) => void,
): void {
  for (const { own, facing, dx, dy } of SIDES) {
    if (island[own] === 0) continue;
    const x = from.column - (from.column % CHUNK) + (dx > 0 ? CHUNK : dx);
    const y = from.row - (from.row % CHUNK) + (dy > 0 ? CHUNK : dy);
    islandsAt(x, y).forEach((other, n) => {
      forEachRun(island[own] & other[facing], (first, last) => {
        const width = last + 1 - first;
        const step = width / Math.ceil(width / WIDEST_OPENING);
        for (let along = first + step / 2; along < last + 1; along += step)
          visit(dx ? x : x + Math.floor(along), dy ? y : y + Math.floor(along), from, n);
      });
    });
  }
}

function* trailTo(
  ground: Ground,
  end: Waypoint,
  islandOf: (column: number, row: number) => Island | undefined,
): Coroutine<Point[]> {
  const trail = [end.at];
  for (let here = end; here.before; here = here.before) {
    const { before } = here;
    if (!canWalk(ground, before.at, here.at)) {
      const way = wayOver(islandOf(before.column, before.row)!, before, here).slice(0, -1);
      trail.push(...way.map(({ column, row }) => cellCentre(ground.world, column, row)).toReversed());
      yield;
    }
    trail.push(before.at);
  }
  return trail.toReversed();
}
