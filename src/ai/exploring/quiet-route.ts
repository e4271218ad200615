// The cheapest way to a place when being noticed has a price: A* over the grid, then straightened.
import { distance, type Point } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { CELL } from '../../world/measures.ts';
import type { Route } from '../../world/route.ts';
import { forEachCellUnder, gateCell } from '../../world/search.ts';
import { cellCentre, isFreeCell } from '../../world/world.ts';
import { CellQueue } from './cell-queue.ts';
import type { Tolls } from './tolls.ts';

/** Anywhere that `has` accepts will do. All such places are within `radius` metres of `at`. */
export interface Arrival {
  readonly at: Point;
  readonly radius: number;
  readonly has: (place: Point) => boolean;
}

/** Multiplies the estimate of what is left. Above 1, the search looks at fewer cells and may miss the very best way. */
const GREED = 1.3;
/** Seconds that a straight leg may cost beyond the cells that it replaces. */
const STRAIGHTEN_SLACK = 0.1;
/** Cells between the points to which a leg is tried. */
const STRAIGHTEN_STEP = 3;
const [UNTRIED, OPEN, CLOSED, BLOCKED] = [0, 1, 2, 3];

function cheapestCells(tolls: Tolls, from: Point, goal: Arrival): Point[] | undefined {
  const { world, bodies } = tolls.ground;
  const { columns, rows } = world;
  const gate = gateCell(tolls.ground, from);
  if (!gate) return undefined;
  const marks = new Uint8Array(columns * rows);
  const seconds = new Float64Array(marks.length);
  const before = new Int32Array(marks.length);
  for (const body of bodies) forEachCellUnder(world, body, (x, y) => void (marks[y * columns + x] = BLOCKED));
  const isBlocked = (x: number, y: number): boolean => {
    if (x < 0 || y < 0 || x >= columns || y >= rows) return true;
    const mark = marks[y * columns + x];
    return mark === UNTRIED ? !isFreeCell(world, x, y) : mark === BLOCKED;
  };
  const placeOf = (cell: number): Point => cellCentre(world, cell % columns, Math.floor(cell / columns));

  const start = gate[1] * columns + gate[0];
  const queue = new CellQueue();
  for (let cell: number | undefined = start; cell !== undefined; cell = queue.pop()) {
    if (marks[cell] === CLOSED) continue;
    marks[cell] = CLOSED;
    const here = placeOf(cell);
    if (distance(here, goal.at) <= goal.radius && goal.has(here)) {
      const path = [here];
      while (cell !== start) path.push(placeOf((cell = before[cell]!)));
      return path.reverse();
    }
    const column = cell % columns;
    const row = (cell - column) / columns;
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        const next = y * columns + x;
        if (marks[next] === CLOSED || isBlocked(x, y)) continue;
        const isDiagonal = x !== column && y !== row;
        if (isDiagonal && (isBlocked(x, row) || isBlocked(column, y))) continue;
        const cost = seconds[cell]! + tolls.inCell(x, y) * CELL * (isDiagonal ? Math.SQRT2 : 1);
        if (marks[next] === OPEN && seconds[next]! <= cost) continue;
        marks[next] = OPEN;
        seconds[next] = cost;
        before[next] = cell;
        const left = Math.max(0, distance(cellCentre(world, x, y), goal.at) - goal.radius);
        queue.push(next, cost + GREED * tolls.least * left);
      }
    }
  }
  return undefined;
}

/** Cuts each corner that can be cut at no greater risk. */
function straightened(tolls: Tolls, path: readonly Point[]): Route {
  const sums = [0];
  for (let n = 1; n < path.length; n++) sums.push(sums[n - 1]! + tolls.ofLeg(path[n - 1]!, path[n]!));
  const isShortcut = (from: number, to: number): boolean =>
    canWalk(tolls.ground, path[from]!, path[to]!) &&
    tolls.ofLeg(path[from]!, path[to]!) <= sums[to]! - sums[from]! + STRAIGHTEN_SLACK;
  const route = [path[0]!];
  for (let from = 0, last = path.length - 1; from < last;) {
    let to = from + 1;
    while (to < last && isShortcut(from, Math.min(last, to + STRAIGHTEN_STEP)))
      to = Math.min(last, to + STRAIGHTEN_STEP);
    route.push(path[(from = to)]!);
  }
  return route;
}

/** Nothing when there is no way there. */
export function quietRoute(tolls: Tolls, from: Point, goal: Arrival): Route | undefined {
  const cells = cheapestCells(tolls, from, goal);
  return cells && straightened(tolls, [from, ...cells]);
}
