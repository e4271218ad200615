import { spanInBox, squareAt } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { BODY_WIDTH, CELL } from './measures.ts';
import { type World, isFree, isFreeCell } from './world.ts';

/** What a walker has to get round: the world's blocks, and the centres of other people's bodies. */
export interface Ground {
  readonly world: World;
  readonly bodies: readonly Point[];
}

/** Two bodies overlap when their centres are nearer than this in both x and y. Touching is allowed. */
export const BODY_GAP = BODY_WIDTH - 1e-6;

export function bodiesOverlap(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= BODY_GAP && Math.abs(a.y - b.y) <= BODY_GAP;
}

export function canStand({ world, bodies }: Ground, point: Point): boolean {
  return isFree(world, point) && !bodies.some((body) => bodiesOverlap(body, point));
}

/** Whether a straight walk from `a` to `b` stays in free cells, cuts no corner and meets nobody. */
export function canWalk({ world, bodies }: Ground, a: Point, b: Point): boolean {
  const west = a.x <= b.x ? a : b;
  const east = a.x <= b.x ? b : a;
  const x0 = (west.x - world.bounds.left) / CELL;
  const y0 = (west.y - world.bounds.top) / CELL;
  const x1 = (east.x - world.bounds.left) / CELL;
  const y1 = (east.y - world.bounds.top) / CELL;
  if (!Number.isFinite(x0 + y0 + x1 + y1)) return false;
  const lastColumn = Math.floor(x1);
  let enter = Math.floor(y0);
  for (let column = Math.floor(x0); column <= lastColumn; column++) {
    const leave = Math.floor(column === lastColumn ? y1 : y0 + ((column + 1 - x0) * (y1 - y0)) / (x1 - x0));
    const lastRow = Math.max(enter, leave);
    for (let row = Math.min(enter, leave); row <= lastRow; row++) {
      if (!isFreeCell(world, column, row)) return false;
    }
    enter = leave;
  }
  for (const body of bodies) if (spanInBox(squareAt(body, BODY_GAP), a, b)) return false;
  return true;
}
