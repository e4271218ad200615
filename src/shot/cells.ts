// Cuts a rectangle of the mark's plane into cells along the silhouettes' edges, so that one line of fire can stand for
// each. silhouette.ts defines `aside`, `z` and `t`.
import { Caster, type Crossing, hitsAt } from './crossings.ts';
import type { View } from './silhouette.ts';

/** On the mark's plane: metres right of the mark's middle, and above the ground. */
export interface Rectangle {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** Called for each cell, in which all lines of fire strike the same things. `hits` is valid only during the call. */
export type CellVisitor = (cell: Rectangle, hits: Crossing[]) => void;

export function areaOf({ left, right, bottom, top }: Rectangle): number {
  return (right - left) * (top - bottom);
}

export function middleOf({ left, right, bottom, top }: Rectangle): { aside: number; z: number } {
  return { aside: (left + right) / 2, z: (bottom + top) / 2 };
}

/** Slivers thinner than this, in metres, are only rounding. */
const THINNEST = 1e-9;

/** Adds a cut to a list of edges in order, unless it is beyond their ends or there already. */
function addEdge(edges: number[], cut: number): void {
  let place = edges.length - 1;
  if (!(cut > edges[0]! && cut < edges[place]!)) return;
  while (edges[place - 1]! > cut) place--;
  if (cut - edges[place - 1]! < THINNEST || edges[place]! - cut < THINNEST) return;
  for (let n = edges.length; n > place; n--) edges[n] = edges[n - 1]!;
  edges[place] = cut;
}

/** `from`, the cuts that lie between in order, and `to`. */
export function edgesBetween(from: number, to: number, cuts: readonly number[]): number[] {
  const edges = [from, to];
  for (const cut of cuts) addEdge(edges, cut);
  return edges;
}

/** The cells of one column, from the bottom up, by the crossings at its middle. It is also cut at `levels`. */
export function visitColumn(
  { left, right, bottom, top }: Rectangle,
  crossings: readonly Crossing[],
  levels: readonly number[],
  visit: CellVisitor,
): void {
  const edges = edgesBetween(bottom, top, levels);
  for (const crossing of crossings) {
    if (crossing.bottom > bottom) addEdge(edges, crossing.bottom);
    if (crossing.top < top) addEdge(edges, crossing.top);
  }
  for (let n = 1; n < edges.length; n++)
    visit(
      { left, right, bottom: edges[n - 1]!, top: edges[n]! },
      hitsAt(crossings, (edges[n - 1]! + edges[n]!) / 2),
    );
}

/**
 * Where to split a column: its sides, and each `aside` at which a silhouette's edge crosses another edge, a
 * level, the top or the bottom.
 */
function meetingsIn(column: Rectangle, crossings: readonly Crossing[], levels: readonly number[]): number[] {
  const half = (column.right - column.left) / 2;
  const edges = [column.left, column.right];
  const heights = [column.bottom, column.top, ...levels];
  const slopes = heights.map(() => 0);
  for (const crossing of crossings) {
    for (let side = 0; side < 2; side++) {
      const z = side === 0 ? crossing.bottom : crossing.top;
      const slope = side === 0 ? crossing.bottomSlope : crossing.topSlope;
      const rise = Math.abs(slope) * half;
      if (z + rise < column.bottom || z - rise > column.top) continue;
      for (let n = 0; n < heights.length; n++) {
        const gap = heights[n]! - z;
        const closing = slope - slopes[n]!;
        if (Math.abs(gap) < Math.abs(closing) * half) addEdge(edges, column.left + half + gap / closing);
      }
      heights.push(z);
      slopes.push(slope);
    }
  }
  return edges;
}

/** Thickness is measured at the middles of this many strips of the mark, so that it depends on nothing else in view. */
const STRIPS = 16;

/** Cuts to make besides those along silhouettes: at the heights in `levels`, and into `STRIPS` if thickness matters. */
export interface Cutting {
  readonly mark: Rectangle;
  readonly levels: readonly number[];
  readonly byStrips: boolean;
}

/** Each cell stands for a trapezium of the same area that lies wholly in or out of every silhouette. */
export function visitMark(view: View, { mark, levels, byStrips }: Cutting, visit: CellVisitor): void {
  const { bottom, top } = mark;
  const strip = (mark.right - mark.left) / STRIPS;
  const edges = [mark.left, mark.right];
  for (let n = 1; byStrips && n < STRIPS; n++) addEdge(edges, mark.left + n * strip);
  for (const { bends } of view.silhouettes) for (const bend of bends) addEdge(edges, bend);
  const caster = new Caster(view);
  const cast = (aside: number): Crossing[] =>
    caster.cast(aside, mark.left + (Math.floor((aside - mark.left) / strip) + 0.5) * strip);

  for (let n = 1; n < edges.length; n++) {
    const column = { left: edges[n - 1]!, right: edges[n]!, bottom, top };
    const crossings = cast((column.left + column.right) / 2);
    const parts = meetingsIn(column, crossings, levels);
    for (let k = 1; k < parts.length; k++) {
      const part = { left: parts[k - 1]!, right: parts[k]!, bottom, top };
      visitColumn(part, parts.length > 2 ? cast((part.left + part.right) / 2) : crossings, levels, visit);
    }
  }
}
