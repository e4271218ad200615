import EasyStar from 'easystarjs';
import { type Box, squareAt } from '../geometry/box.ts';
import { insertInOrder } from '../geometry/in-order.ts';
import { type Point, distance } from '../geometry/point.ts';
import { BODY_GAP, type Ground, bodiesOverlap, canWalk } from './ground.ts';
import { type World, cellCentre, columnOf, isFreeCell, rowOf } from './world.ts';

const FREE = 0;
const TAKEN = 1;
/** With diagonals, easystarjs's heuristic overestimates by up to 1.72 times. This step cost keeps its paths shortest. */
export const STEP_COST = 1.72;
const NEIGHBOURS = [0, -1, 1];

/** The cell by which to get on or off the grid at `point`: its own, unless a neighbour's body is in it. */
export function gateCell(ground: Ground, point: Point): [column: number, row: number] | undefined {
  const { world } = ground;
  const cells: [number, number][] = [];
  const away = (cell: [number, number]): number => distance(point, cellCentre(world, cell[0], cell[1]));
  for (const dy of NEIGHBOURS)
    for (const dx of NEIGHBOURS)
      insertInOrder<[number, number]>(
        cells,
        [columnOf(world, point.x) + dx, rowOf(world, point.y) + dy],
        (a, b) => away(a) - away(b),
      );
  return cells.find((cell) => canWalk(ground, point, cellCentre(world, cell[0], cell[1])));
}

/** Visits the cells at whose centres nobody can stand because of `body`. */
export function forEachCellUnder(
  world: World,
  body: Point,
  visit: (column: number, row: number) => void,
): void {
  const box = squareAt(body, BODY_GAP);
  for (let row = rowOf(world, box.top); row <= rowOf(world, box.bottom); row++) {
    for (let column = columnOf(world, box.left); column <= columnOf(world, box.right); column++)
      if (bodiesOverlap(body, cellCentre(world, column, row))) visit(column, row);
  }
}

/** The centres of the cells on the shortest grid path that stays inside `window`. */
export function searchCells(ground: Ground, from: Point, to: Point, window: Box): Point[] | undefined {
  const { world } = ground;
  const start = gateCell(ground, from);
  const goal = gateCell(ground, to);
  if (!start || !goal) return undefined;

  const left = Math.max(0, columnOf(world, window.left));
  const top = Math.max(0, rowOf(world, window.top));
  const right = Math.min(world.columns - 1, columnOf(world, window.right));
  const bottom = Math.min(world.rows - 1, rowOf(world, window.bottom));
  const grid: number[][] = [];
  for (let row = top; row <= bottom; row++) {
    const cells: number[] = [];
    for (let column = left; column <= right; column++)
      cells.push(isFreeCell(world, column, row) ? FREE : TAKEN);
    grid.push(cells);
  }
  // Bodies go into the grid itself, because easystarjs cuts the corners of points that it is told to avoid.
  for (const body of ground.bodies) {
    forEachCellUnder(world, body, (column, row) => {
      if (column >= left && column <= right && row >= top && row <= bottom)
        grid[row - top]![column - left] = TAKEN;
    });
  }

  const finder = new EasyStar.js();
  finder.enableSync();
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.setGrid(grid);
  finder.setAcceptableTiles(FREE);
  finder.setTileCost(FREE, STEP_COST);
  let cells: Point[] | undefined;
  finder.findPath(start[0] - left, start[1] - top, goal[0] - left, goal[1] - top, (path: Point[] | null) => {
    if (path?.length === 0) cells = [cellCentre(world, ...start)];
    else cells = path?.map(({ x, y }) => cellCentre(world, x + left, y + top));
  });
  finder.calculate();
  return cells;
}
