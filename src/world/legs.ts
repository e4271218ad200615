import { type Box, boxAround, boxHolds, grown } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { BODY_GAP, type Ground, canWalk } from './ground.ts';
import { CELL } from './measures.ts';
import { searchCells } from './search.ts';
import { waypointsOf } from './waypoints.ts';
import { CHUNK, type World, cellCentre, columnOf, rowOf } from './world.ts';

/** A grid path across many chunks, as one small search from each waypoint to the next. */
export function searchByLegs(ground: Ground, from: Point, to: Point, window: Box): Point[] | undefined {
  const { world } = ground;
  const waypoints = waypointsOf(ground, from, to, window);
  if (!waypoints) return undefined;
  const path = [waypoints[0]!];
  for (const next of waypoints.slice(1)) {
    const last = path.at(-1)!;
    const box = boxAround([next, ...chunkCorners(world, last)]);
    const around = grown(box, 2 * BODY_GAP);
    const near = { world, bodies: ground.bodies.filter((body) => boxHolds(around, body)) };
    const leg = canWalk(near, last, next) ? [last, next] : searchCells(near, last, next, box);
    if (!leg) return undefined;
    path.push(...leg.slice(1));
  }
  return path;
}

function chunkCorners(world: World, point: Point): Point[] {
  const [column, row] = [columnOf(world, point.x), rowOf(world, point.y)];
  const first = cellCentre(world, column - (column % CHUNK), row - (row % CHUNK));
  return [first, { x: first.x + (CHUNK - 1) * CELL, y: first.y + (CHUNK - 1) * CELL }];
}
