import { type Box, boxAround, cornersOf } from './box.ts';
import { heading } from './exact.ts';
import { type Point, distance, nearestOnSegment } from './point.ts';

/** A polygon, which may be concave or cross itself (even-odd fill), or an open line with no thickness. */
export interface Outline {
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly box: Box;
}

export function polygon(points: readonly Point[]): Outline {
  return { points, closed: true, box: boxAround(points) };
}

export function polyline(points: readonly Point[]): Outline {
  return { points, closed: false, box: boxAround(points) };
}

export function rectangle(box: Box): Outline {
  return { points: cornersOf(box), closed: true, box };
}

/** A polygon drawn round the ellipse and within `tolerance` of it, so nothing slips through a round wall. */
export function ellipse(centre: Point, radiusX: number, radiusY: number, tolerance = 0.002): Outline {
  const needed = Math.PI * Math.sqrt(Math.max(radiusX, radiusY) / (2 * tolerance));
  const sides = Math.min(256, Math.max(12, 4 * Math.ceil(needed / 4)));
  const swell = 1 / heading(180 / sides).x;
  return polygon(
    Array.from({ length: sides }, (_, side) => {
      const { x, y } = heading(((side + 0.5) * 360) / sides);
      return { x: centre.x + x * radiusX * swell, y: centre.y + y * radiusY * swell };
    }),
  );
}

export function mapOutline(outline: Outline, change: (point: Point) => Point): Outline {
  return (outline.closed ? polygon : polyline)(outline.points.map(change));
}

/** Edge `n` runs from point `n` to `edgeEnd(outline, n)`. */
export function edgeCount({ points, closed }: Outline): number {
  return closed || points.length === 1 ? points.length : points.length - 1;
}

export function edgeEnd({ points }: Outline, edge: number): Point {
  return points[edge + 1 === points.length ? 0 : edge + 1]!;
}

export function encloses(outline: Outline, { x, y }: Point): boolean {
  if (!outline.closed) return false;
  let inside = false;
  let a = outline.points.at(-1)!;
  for (const b of outline.points) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

export function centreOf({ box }: Outline): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** `point` itself when it is inside. */
export function nearestOn(outline: Outline, point: Point): Point {
  if (encloses(outline, point)) return point;
  let nearest = outline.points[0]!;
  for (let edge = 0; edge < edgeCount(outline); edge++) {
    const onEdge = nearestOnSegment(point, outline.points[edge]!, edgeEnd(outline, edge));
    if (distance(point, onEdge) < distance(point, nearest)) nearest = onEdge;
  }
  return nearest;
}
