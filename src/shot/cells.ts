// Cuts a rectangle of the mark's plane along the silhouettes' edges, so that one real line stands for each piece.
import { insertInOrder } from '../geometry/in-order.ts';
import { type Crossing, crossingsAt, hitsAt } from './crossings.ts';
import type { View } from './silhouette.ts';

/** On the mark's plane: metres right of the mark's middle, and above the ground. */
export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** Lines of fire that strike the same things. `bottom`, `top` and `hits` are those of its middle. */
export interface Cell extends Rectangle {
  readonly view: View;
  readonly hits: readonly Crossing[];
}

export function areaOf({ left, right, bottom, top }: Rectangle): number {
  return (right - left) * (top - bottom);
}

export function middleOf({ left, right, bottom, top }: Rectangle): { aside: number; z: number } {
  return { aside: (left + right) / 2, z: (bottom + top) / 2 };
}

/** Slivers thinner than this, in metres, are only rounding. */
const THINNEST = 1e-9;

const ascending = (a: number, b: number): number => a - b;

/** `from`, the cuts that lie between in order, and `to`. */
export function edgesBetween(from: number, to: number, cuts: readonly number[]): number[] {
  const inside: number[] = [];
  for (const cut of cuts) if (cut > from && cut < to - THINNEST) insertInOrder(inside, cut, ascending);
  const edges = [from];
  for (const cut of inside) if (cut > edges[edges.length - 1]! + THINNEST) edges.push(cut);
  edges.push(to);
  return edges;
}

/** Adds the cells of one column. It is also cut at the heights in `levels`. */
export function addColumn(
  cells: Cell[],
  view: View,
  { left, right, bottom, top }: Rectangle,
  crossings: readonly Crossing[],
  levels: readonly number[] = [],
): void {
  const cuts = [...levels];
  for (const crossing of crossings) cuts.push(crossing.bottom, crossing.top);
  const edges = edgesBetween(bottom, top, cuts);
  for (let n = 1; n < edges.length; n++) {
    const hits = hitsAt(crossings, (edges[n - 1]! + edges[n]!) / 2);
    cells.push({ left, right, bottom: edges[n - 1]!, top: edges[n]!, view, hits });
  }
}

/** The asides within a column at which one silhouette's edge crosses another's, a level, or the column's end. */
function meetingsIn(column: Rectangle, crossings: readonly Crossing[], levels: readonly number[]): number[] {
  const half = (column.right - column.left) / 2;
  const heights = [column.bottom, column.top, ...levels];
  const slopes = heights.map(() => 0);
  const meetings: number[] = [];
  const add = (z: number, slope: number): void => {
    const rise = Math.abs(slope) * half;
    if (z + rise < column.bottom || z - rise > column.top) return;
    for (let n = 0; n < heights.length; n++) {
      const shift = (heights[n]! - z) / (slope - slopes[n]!);
      if (Math.abs(shift) < half) meetings.push(column.left + half + shift);
    }
    heights.push(z);
    slopes.push(slope);
  };
  for (const { bottom, bottomSlope, top, topSlope } of crossings) {
    add(bottom, bottomSlope);
    add(top, topSlope);
  }
  return meetings;
}

/** Thickness is measured at the middles of this many strips of the mark, so that it depends on nothing else in view. */
const STRIPS = 16;

/**
 * Every cell is a trapezium that lies wholly in or out of each silhouette, so its area is exact. `byStrips` also
 * cuts where the measure of thickness changes.
 */
export function exactCells(
  view: View,
  mark: Rectangle,
  levels: readonly number[],
  byStrips: boolean,
): Cell[] {
  const { bottom, top } = mark;
  const strip = (mark.right - mark.left) / STRIPS;
  const cuts: number[] = [];
  for (const { bends } of view.silhouettes) for (const bend of bends) cuts.push(bend);
  for (let n = 1; byStrips && n < STRIPS; n++) cuts.push(mark.left + n * strip);
  const cast = (aside: number): Crossing[] =>
    crossingsAt(view, aside, mark.left + (Math.floor((aside - mark.left) / strip) + 0.5) * strip);

  const cells: Cell[] = [];
  const edges = edgesBetween(mark.left, mark.right, cuts);
  for (let n = 1; n < edges.length; n++) {
    const column = { left: edges[n - 1]!, right: edges[n]!, bottom, top };
    const crossings = cast((column.left + column.right) / 2);
    const parts = edgesBetween(column.left, column.right, meetingsIn(column, crossings, levels));
    for (let k = 1; k < parts.length; k++) {
      const part = { left: parts[k - 1]!, right: parts[k]!, bottom, top };
      addColumn(cells, view, part, parts.length > 2 ? cast((part.left + part.right) / 2) : crossings, levels);
    }
  }
  return cells;
}
