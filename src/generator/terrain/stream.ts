// A stream from north to south. It is crossed at the road, and on each flank that has room.
import { squareAt } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { eased } from '../random.ts';
import { type MapCanvas, USE, boxOfSize } from './canvas.ts';

/** Metres: the least and the most from the road to another crossing, and how far the stream strays. */
const FLANK = [7, 10] as const;
const MEANDER = 2;
/** Metres from its middle to its bank: the least, as at a crossing, and the most. */
const HALF_WIDTH = [1, 1.9] as const;
/** Metres from the map's edge to the middle of a crossing, at least. */
const EDGE = 3;

/** A smooth curve through points that are in order of x, as y for any x. */
function curveThrough(points: readonly Point[]): (x: number) => number {
  return (x) => {
    const next = points.findIndex((point) => point.x > x);
    if (next <= 0) return points.at(next)!.y;
    const [from, to] = [points[next - 1]!, points[next]!];
    return eased(from.y, to.y, (x - from.x) / (to.x - from.x));
  };
}

/** `bridge` is where it meets the road. A crossing's water runs down the middle of its piece. */
export function layStream(canvas: MapCanvas, bridge: Point): void {
  const { random, set, height } = canvas;
  const stray = (): number => bridge.x + random.whole(-MEANDER, MEANDER);
  const [north, south] = [-1, 1].map((side) => ({ x: stray(), y: bridge.y + side * random.whole(...FLANK) }));
  const crossings = [north!, bridge, south!]
    .filter(({ y }) => y >= EDGE && y <= height - EDGE)
    .map((middle) => {
      const piece = set.common(random.pick(set.setting.crossings));
      const at = { x: middle.x - Math.floor(piece.width / 2), y: middle.y - Math.floor(piece.height / 2) };
      return { piece, at, middle, box: boxOfSize(at, piece) };
    })
    .filter(({ box }) => canvas.fits(box, USE.piece));

  // The curve gives x for y.
  const course = curveThrough([
    { x: -2, y: stray() },
    ...crossings.flatMap(({ box, middle }) => [box.top, box.bottom].map((x) => ({ x, y: middle.x }))),
    { x: height + 2, y: stray() },
  ]);
  const swell = random.noise(3);
  for (const corner of canvas.corners) {
    const { x, y } = corner;
    if (crossings.some(({ box }) => y >= box.top && y <= box.bottom)) continue;
    const half = HALF_WIDTH[0] + (HALF_WIDTH[1] - HALF_WIDTH[0]) * swell(x, y);
    if (Math.abs(x - course(y)) > half) continue;
    canvas.paint(corner, 'water');
    canvas.take(squareAt(corner, 1), USE.water);
  }
  for (const { piece, at } of crossings) canvas.stamp(piece, at, USE.water);
}
