import { type Point, clamp, distance } from '../geometry/point.ts';
import { type Ground, canStand } from './ground.ts';
import { CELL } from './measures.ts';
import { regionAt, runsIn } from './regions.ts';
import { cellCentre, columnOf, rowOf } from './world.ts';
import { type Coroutine, runToEnd } from './coroutine.ts';

/** How far from its cell's centre a spot may be: just short of the edge, so rounding cannot tip it over. */
const SLACK = CELL / 2 - 0.01;
/** Metres that are searched first. */
const FIRST_LOOK = 2;

/** `point` if someone may stand there, else the nearest place where they may; within `region`, if given. */
export function nearestSpot(ground: Ground, point: Point, region?: number): Point | undefined {
  return runToEnd(searchSpot(ground, point, region));
}

export function* searchSpot(ground: Ground, point: Point, region?: number): Coroutine<Point | undefined> {
  const { world } = ground;
  if (canStand(ground, point) && (region === undefined || regionAt(world, point) === region)) return point;
  const { left, top, right, bottom } = world.bounds;
  const farthest = Math.max(point.x - left, right - point.x) + Math.max(point.y - top, bottom - point.y);
  for (let metres = FIRST_LOOK; ; metres *= 4) {
    const bodies = ground.bodies.filter((body) => distance(body, point) < metres + 1);
    const spot = yield* spotWithin({ world, bodies }, point, metres, region);
    if (spot || !(metres < farthest)) return spot;
  }
}

function* spotWithin(
  ground: Ground,
  point: Point,
  metres: number,
  region?: number,
): Coroutine<Point | undefined> {
  const { world } = ground;
  let best: Point | undefined;
  let nearest = metres;
  /** True when there is no use in looking farther along this row. */
  const settles = (column: number, row: number): boolean => {
    const centre = cellCentre(world, column, row);
    const edge = {
      x: clamp(point.x, centre.x - SLACK, centre.x + SLACK),
      y: clamp(point.y, centre.y - SLACK, centre.y + SLACK),
    };
    if (distance(point, edge) >= nearest) return true;
    const spot = [edge, centre].find((place) => canStand(ground, place));
    if (spot && distance(point, spot) < nearest) [best, nearest] = [spot, distance(point, spot)];
    return spot !== undefined;
  };

  const [west, east] = [-metres, metres].map((by) =>
    clamp(columnOf(world, point.x + by), 0, world.columns - 1),
  );
  const middle = clamp(rowOf(world, point.y), 0, world.rows - 1);
  for (let away = 0; away < world.rows && (away - 1) * CELL < nearest; away++) {
    for (const row of new Set([middle - away, middle + away])) {
      for (const run of runsIn(world, row, west, east)) {
        if (region !== undefined && run.region !== region) continue;
        const start = clamp(columnOf(world, point.x), run.first, run.last);
        for (let column = start; column >= run.first; column--) if (settles(column, row)) break;
        for (let column = start + 1; column <= run.last; column++) if (settles(column, row)) break;
      }
    }
    if (metres > FIRST_LOOK) yield;
  }
  return best;
}
