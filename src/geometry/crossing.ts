// Where a segment meets an outline. The outline is taken `skin` thicker all round, which gives an open
// line a body and closes hairline cracks.
import { type Span, boxesMeet, grown, spanInBox } from './box.ts';
import { insertInOrder } from './in-order.ts';
import { type Outline, edgeCount, edgeEnd, encloses } from './outline.ts';
import { type Point, between, distance } from './point.ts';

function spanNearEdge(p: Point, q: Point, a: Point, b: Point, skin: number): Span | undefined {
  const length = distance(p, q);
  const ux = length === 0 ? 1 : (q.x - p.x) / length;
  const uy = length === 0 ? 0 : (q.y - p.y) / length;
  const sideA = (a.y - p.y) * ux - (a.x - p.x) * uy;
  const sideB = (b.y - p.y) * ux - (b.x - p.x) * uy;
  if ((sideA > skin && sideB > skin) || (sideA < -skin && sideB < -skin)) return undefined;
  return spanInBox(
    { left: -skin, right: length + skin, top: -skin, bottom: skin },
    { x: (a.x - p.x) * ux + (a.y - p.y) * uy, y: sideA },
    { x: (b.x - p.x) * ux + (b.y - p.y) * uy, y: sideB },
  );
}

/** A cheap proof that the segment misses: the outline's box lies beyond its ends, or wholly to one side. */
function plainlyMisses({ box }: Outline, a: Point, b: Point, skin: number): boolean {
  const room = 2 * skin;
  if (Math.max(a.x, b.x) < box.left - room || Math.min(a.x, b.x) > box.right + room) return true;
  if (Math.max(a.y, b.y) < box.top - room || Math.min(a.y, b.y) > box.bottom + room) return true;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const offset = dx * ((box.top + box.bottom) / 2 - a.y) - dy * ((box.left + box.right) / 2 - a.x);
  const reach =
    Math.abs(dx) * ((box.bottom - box.top) / 2 + room) + Math.abs(dy) * ((box.right - box.left) / 2 + room);
  return Math.abs(offset) > reach;
}

/** Metres of margin in the quick tests, so that rounding cannot change their answers. */
const BEYOND_DOUBT = 1e-6;

/** A cheap proof of a hit: one edge cuts every line from within `half` of `a`, in x and y, to within `half` of `b`. */
export function cutsAcross({ points, closed }: Outline, a: Point, b: Point, half = 0): boolean {
  const room = half + BEYOND_DOUBT;
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  const clear = room * (Math.abs(dx) + Math.abs(dy));
  const last = points[closed ? points.length - 1 : 0]!;
  // The edge runs from p to q, both measured from `a`.
  let px = last.x - x;
  let py = last.y - y;
  for (let n = 0; n < points.length; n++) {
    const qx = points[n]!.x - x;
    const qy = points[n]!.y - y;
    const sideP = dx * py - dy * px;
    const sideQ = dx * qy - dy * qx;
    if (apart(sideP, sideQ, clear)) {
      const sideA = px * qy - py * qx;
      if (apart(sideA, sideA + sideP - sideQ, room * (Math.abs(qx - px) + Math.abs(qy - py)))) return true;
    }
    px = qx;
    py = qy;
  }
  return false;
}

function apart(first: number, second: number, by: number): boolean {
  return first > by ? second < -by : first < -by && second > by;
}

export function touches(outline: Outline, a: Point, b: Point, skin: number): boolean {
  if (plainlyMisses(outline, a, b, skin)) return false;
  return cutsAcross(outline, a, b) || grazes(outline, a, b, skin);
}

function grazes(outline: Outline, a: Point, b: Point, skin: number): boolean {
  for (let edge = edgeCount(outline) - 1; edge >= 0; edge--) {
    if (spanNearEdge(outline.points[edge]!, edgeEnd(outline, edge), a, b, skin)) return true;
  }
  return encloses(outline, a);
}

function earlierFirst(first: Span, second: Span): number {
  return first[0] - second[0];
}

/** The stretches of a→b that lie in the outline, in order and apart. */
export function spansIn(outline: Outline, a: Point, b: Point, skin: number): Span[] {
  if (plainlyMisses(outline, a, b, skin)) return [];
  const onEdges: Span[] = [];
  for (let edge = edgeCount(outline) - 1; edge >= 0; edge--) {
    const span = spanNearEdge(outline.points[edge]!, edgeEnd(outline, edge), a, b, skin);
    if (span) insertInOrder(onEdges, span, earlierFirst);
  }

  const spans: [number, number][] = [];
  let reached = 0;
  const add = (enter: number, leave: number): void => {
    const last = spans.at(-1);
    if (last && enter <= last[1]) last[1] = Math.max(last[1], leave);
    else spans.push([enter, leave]);
    reached = Math.max(reached, leave);
  };
  // Between two edges the segment is wholly in or wholly out, so its middle decides.
  const fillTo = (t: number): void => {
    if (t > reached && encloses(outline, between(a, b, (reached + t) / 2))) add(reached, t);
  };
  for (const span of onEdges) {
    fillTo(span[0]);
    add(span[0], span[1]);
  }
  fillTo(1);
  return spans;
}

export function outlinesTouch(first: Outline, second: Outline, skin: number): boolean {
  if (!boxesMeet(grown(first.box, 2 * skin), second.box)) return false;
  for (let edge = edgeCount(first) - 1; edge >= 0; edge--) {
    if (touches(second, first.points[edge]!, edgeEnd(first, edge), skin)) return true;
  }
  return encloses(first, second.points[0]!);
}
