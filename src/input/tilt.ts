import type { Point } from '../geometry/point.ts';

/** A metre of height is drawn this many metres up the map. */
export const TILT = 0.5;

/** The place on the ground over which something `z` metres up appears. */
export function raised({ x, y }: Point, z: number): Point {
  return { x, y: y - z * TILT };
}
