import EasyStar from 'easystarjs';
import { type Box, squareAt } from '../geometry/box.ts';
import { type Point, distance } from '../geometry/point.ts';
import { BODY_GAP, type Ground, bodiesOverlap, canWalk } from './ground.ts';
import { cellCentre, columnOf, isFreeCell, rowOf } from './world.ts';

const FREE = 0;
const TAKEN = 1;
/** With diagonals, easystarjs overestimates what is left by up to 1.72 times. Steps this dear keep it exact. */
const STEP_COST = 1.72;

/** The cell by which to get on or off the grid at `point`: its own, unless a neighbour's body is in it. */
export function gateCell(ground: Ground, point: Point): [column: number, row: number] | undefined {
  const { world } = ground;
  const away = ([column, row]: [number, number]): number => distance(point, cellCentre(world, column, row));
  return [0, -1, 1]
    .flatMap((dy) =>
      [0, -1, 1].map((dx): [number, number] => [columnOf(world, point.x) + dx, rowOf(world, point.y) + dy]),
    )
    .sort((a, b) => away(a) - away(b))
    .find(([column, row]) => canWalk(ground, point, cellCentre(world, column, row)));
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
    const box = squareAt(body, BODY_GAP);
    for (
      let row = Math.max(top, rowOf(world, box.top));
      row <= Math.min(bottom, rowOf(world, box.bottom));
      row++
    ) {
      const last = Math.min(right, columnOf(world, box.right));
      for (let column = Math.max(left, columnOf(world, box.left)); column <= last; column++) {
        if (bodiesOverlap(body, cellCentre(world, column, row))) grid[row - top]![column - left] = TAKEN;
      }
    }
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
