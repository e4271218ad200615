// Cuts outlines out of an outline. The plane is sliced at every y where an edge ends or two edges cross, so
// that within a slice the edges keep their order and what is left is a row of trapezoids.
import { edgeCount, edgeEnd, encloses, type Outline, polygon, polyline } from '../geometry/outline.ts';
import { between, distance, type Point, turn } from '../geometry/point.ts';

/** Metres. What is thinner is rounding, and would block 0.7 m of a bridge if it were kept. */
const SLIVER = 0.0001;

interface Edge {
  readonly top: Point;
  readonly bottom: Point;
  /** 0 for the outline that is cut; above 0 for a hole. */
  readonly owner: number;
}

interface Trapezoid {
  readonly left: Edge;
  readonly right: Edge;
  readonly top: number;
  bottom: number;
}

/** What is left of `outline` outside all of the closed `holes`. */
export function subtract(outline: Outline, holes: readonly Outline[]): Outline[] {
  if (holes.length === 0) return [outline];
  if (!outline.closed) return cutLine(outline, holes);
  const { box } = outline;
  const edges = [outline, ...holes].flatMap(edgesOf).sort((a, b) => a.top.y - b.top.y);
  const ends = edges
    .flatMap(({ top, bottom }) => [top.y, bottom.y])
    .filter((y) => y >= box.top && y <= box.bottom);

  const trapezoids: Trapezoid[] = [];
  let growing = new Map<Edge, Trapezoid>();
  let active: Edge[] = [];
  let next = 0;
  for (const [from, to] of slices(ends)) {
    for (; next < edges.length && edges[next]!.top.y <= from; next++) active.push(edges[next]!);
    active = active.filter(({ bottom }) => bottom.y > from);
    for (const [top, bottom] of slices([from, to, ...crossings(active, from, to)])) {
      const above = growing;
      growing = new Map();
      for (const [left, right] of spansLeft(active, (top + bottom) / 2)) {
        let trapezoid = above.get(left);
        if (trapezoid?.right === right) trapezoid.bottom = bottom;
        else trapezoids.push((trapezoid = { left, right, top, bottom }));
        growing.set(left, trapezoid);
      }
    }
  }
  return trapezoids.flatMap(({ left, right, top, bottom }) => {
    const corners = (
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ] as const
    ).map(([edge, y]) => ({ x: xAt(edge, y), y }));
    const width = Math.max(corners[1]!.x - corners[0]!.x, corners[2]!.x - corners[3]!.x);
    return width > SLIVER && bottom - top > SLIVER ? [polygon(corners)] : [];
  });
}

function edgesOf(outline: Outline, owner: number): Edge[] {
  return outline.points.flatMap((a, n) => {
    const b = edgeEnd(outline, n);
    return a.y === b.y ? [] : [a.y < b.y ? { top: a, bottom: b, owner } : { top: b, bottom: a, owner }];
  });
}

function xAt({ top, bottom }: Edge, y: number): number {
  return top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
}

function slices(cuts: readonly number[]): [number, number][] {
  const sorted = [...new Set(cuts)].sort((a, b) => a - b);
  return sorted.slice(1).map((end, n) => [sorted[n]!, end]);
}

/** An insertion sort from the order at `from` to the order at `to` swaps exactly the pairs that cross. */
function crossings(edges: readonly Edge[], from: number, to: number): number[] {
  const ends = edges
    .map((edge) => [xAt(edge, from), xAt(edge, to)] as const)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const found: number[] = [];
  for (let n = 1; n < ends.length; n++) {
    for (let at = n; at > 0 && ends[at - 1]![1] > ends[at]![1]; at--) {
      const [a, b] = [ends[at - 1]!, ends[at]!];
      found.push(from + ((to - from) * (b[0] - a[0])) / (b[0] - a[0] + a[1] - b[1]));
      [ends[at - 1], ends[at]] = [b, a];
    }
  }
  return found;
}

/** The pairs of edges between which, at `y`, we are inside the outline and outside every hole. */
function spansLeft(edges: readonly Edge[], y: number): [Edge, Edge][] {
  const spans: [Edge, Edge][] = [];
  const inside = new Set<number>();
  let left: Edge | undefined;
  for (const edge of edges.toSorted((a, b) => xAt(a, y) - xAt(b, y))) {
    if (left) spans.push([left, edge]);
    if (!inside.delete(edge.owner)) inside.add(edge.owner);
    left = inside.size === 1 && inside.has(0) ? edge : undefined;
  }
  return spans;
}

function cutLine(line: Outline, holes: readonly Outline[]): Outline[] {
  return line.points.slice(0, edgeCount(line)).flatMap((a, n) => {
    const b = edgeEnd(line, n);
    const cuts = holes.flatMap((hole) =>
      hole.points.map((c, side) => {
        const d = edgeEnd(hole, side);
        const crosses = turn(a, b, c) * turn(a, b, d) <= 0;
        return crosses ? turn(c, d, a) / (turn(c, d, a) - turn(c, d, b)) : 0;
      }),
    );
    return slices([0, 1, ...cuts.filter((share) => share > 0 && share < 1)])
      .filter(([from, to]) => (to - from) * distance(a, b) > SLIVER)
      .filter(([from, to]) => !holes.some((hole) => encloses(hole, between(a, b, (from + to) / 2))))
      .map(([from, to]) => polyline([between(a, b, from), between(a, b, to)]));
  });
}
