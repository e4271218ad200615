import type { Point } from '../geometry/point.ts';

/** Scene pixels to a metre of ground, whatever the size of the map's tiles. */
export const PIXELS = 32;

/** Scene pixels up the screen to a metre of height: the slight tilt of the view. */
export const RISE = 16;

/** Where a place in the world is drawn. */
export function onScreen({ x, y, z = 0 }: Point & { readonly z?: number }): Point {
  return { x: x * PIXELS, y: y * PIXELS - z * RISE };
}

/** Radians, as the line from one place to another is drawn. */
export function angleOnScreen(from: Point, to: Point): number {
  const [a, b] = [onScreen(from), onScreen(to)];
  return Math.atan2(b.y - a.y, b.x - a.x);
}

/** Drawing order. Whatever stands on the ground is sorted by `standingDepth` between `marks` and `overhead`. */
export const DEPTH = {
  ground: 0,
  marks: 10_000,
  standing: 100_000,
  overhead: 200_000,
  fog: 300_000,
  effects: 310_000,
  overlay: 320_000,
} as const;

/** The depth of something whose foot is `y` metres down the map. */
export function standingDepth(y: number): number {
  return DEPTH.standing + y;
}
