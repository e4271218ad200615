import type { Point } from './point.ts';

/** A rectangle aligned to the axes. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function squareAt({ x, y }: Point, half: number): Box {
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

export function grown(box: Box, by: number): Box {
  return { left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by };
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function boxHolds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** A stretch of a segment, as shares of its length. */
export type Span = readonly [enter: number, leave: number];

/** The stretch of the segment a→b that lies in the box, edges included. */
export function spanInBox(box: Box, a: Point, b: Point): Span | undefined {
  let enter = 0;
  let leave = 1;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if (dx !== 0) {
    enter = Math.max(enter, ((dx > 0 ? box.left : box.right) - a.x) / dx);
    leave = Math.min(leave, ((dx > 0 ? box.right : box.left) - a.x) / dx);
  } else if (a.x < box.left || a.x > box.right) return undefined;
  if (dy !== 0) {
    enter = Math.max(enter, ((dy > 0 ? box.top : box.bottom) - a.y) / dy);
    leave = Math.min(leave, ((dy > 0 ? box.bottom : box.top) - a.y) / dy);
  } else if (a.y < box.top || a.y > box.bottom) return undefined;
  return enter <= leave ? [enter, leave] : undefined;
}
