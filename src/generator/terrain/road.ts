// The road, which runs from west to east.
import { squareAt } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import { eased } from '../random.ts';
import { type MapCanvas, USE } from './canvas.ts';

/** Metres: the least and the most of verge on each side, and between the points at which the road is traced. */
const VERGE = [0.2, 1.3] as const;
const TRACE_STEP = 0.5;

/** A smooth curve through points that are in order of x, as y for any x. */
export function curveThrough(points: readonly Point[]): (x: number) => number {
  return (x) => {
    const next = points.findIndex((point) => point.x > x);
    if (next <= 0) return points.at(next)!.y;
    const [from, to] = [points[next - 1]!, points[next]!];
    return eased(from.y, to.y, (x - from.x) / (to.x - from.x));
  };
}

export function layRoad(canvas: MapCanvas, course: (x: number) => number): void {
  const { terrain, verge, width } = canvas.set.setting.road;
  const ragged = canvas.random.noise(3);
  const trace = Array.from({ length: canvas.width / TRACE_STEP + 1 }, (_, n) => ({
    x: n * TRACE_STEP,
    y: course(n * TRACE_STEP),
  }));
  for (const corner of canvas.corners) {
    const beyond = trace.reduce((least, at) => Math.min(least, distance(at, corner)), Infinity) - width / 2;
    if (beyond <= 0) canvas.paint(corner, terrain);
    if (beyond <= VERGE[0] + (VERGE[1] - VERGE[0]) * ragged(corner.x, corner.y)) canvas.paint(corner, verge);
  }
  for (const at of trace) canvas.take(squareAt(at, width / 2 + VERGE[0]), USE.road);
}
