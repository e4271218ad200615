// From a road's waypoints to its surface.
import { squareAt } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import { eased } from '../random.ts';
import { type MapCanvas, USE } from './canvas.ts';

/** Metres: the least and the most of verge on each side, and between the points at which a road is traced. */
const VERGE = [0.2, 1.3] as const;
const TRACE_STEP = 0.5;

/** Points close together on a curve that leaves and meets each waypoint along x or y, whichever it goes farther in. */
export function traceThrough(waypoints: readonly Point[]): Point[] {
  const legs = waypoints.slice(1).flatMap((to, leg) => {
    const from = waypoints[leg]!;
    const steps = Math.ceil(distance(from, to) / TRACE_STEP);
    const isAlongX = 3 * Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
    return Array.from({ length: steps }, (_, step) => {
      const at = (axis: 'x' | 'y', isSteady: boolean): number =>
        isSteady
          ? from[axis] + ((to[axis] - from[axis]) * step) / steps
          : eased(from[axis], to[axis], step / steps);
      return { x: at('x', isAlongX), y: at('y', !isAlongX) };
    });
  });
  return [...legs, waypoints.at(-1)!];
}

/** Metres from each corner of the map to the nearest road. */
export function layRoads(canvas: MapCanvas, trace: readonly Point[]): number[] {
  const { terrain, verge, width } = canvas.set.setting.road;
  const ragged = canvas.random.noise(3);
  for (const at of trace) canvas.take(squareAt(at, width / 2 + VERGE[0]), USE.road);
  return canvas.corners.map((corner) => {
    const metres = trace.reduce((least, at) => Math.min(least, distance(at, corner)), Infinity);
    const beyond = metres - width / 2;
    if (beyond <= 0) canvas.paint(corner, terrain);
    if (beyond <= VERGE[0] + (VERGE[1] - VERGE[0]) * ragged(corner.x, corner.y)) canvas.paint(corner, verge);
    return metres;
  });
}
