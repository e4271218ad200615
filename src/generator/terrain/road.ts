// The road, which runs from west to east, and the footpaths that join it.
import { squareAt } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import { eased } from '../random.ts';
import { type MapCanvas, USE, onCanvas } from './canvas.ts';

/** Metres: the least and the most of verge on each side, and between the points at which the road is traced. */
const VERGE = [0.2, 1.3] as const;
const TRACE_STEP = 0.5;
/** What a footpath pays for a metre: at most for rough ground, and more within a piece or along the map's edge. */
const PATH_COST = { rough: 4, piece: 8 } as const;
/** A footpath that would cost more is not worn. */
const DEAREST_PATH = 110;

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

/** From each piece's entrance that is nearest to the road, and from both ends of each crossing. */
export function layFootpaths(canvas: MapCanvas): void {
  const { corners, width, height } = canvas;
  const rough = canvas.random.noise(2.5);
  const tolls = corners.map((corner) => {
    const around = squareAt(corner, 1);
    if (canvas.has(around, USE.wall)) return Infinity;
    const isInside = !canvas.fits(around, USE.piece | USE.water);
    return 1 + PATH_COST.rough * rough(corner.x, corner.y) + (isInside ? PATH_COST.piece : 0);
  });
  const water = canvas.set.terrainBit('water');
  const neighbours = ({ x, y }: Point): number[] =>
    [x > 0 && -1, x < width && 1, y > 0 && -width - 1, y < height && width + 1].flatMap((step) =>
      step === false ? [] : canvas.cornerIndex({ x, y }) + step,
    );

  const paved = canvas.set.terrainBit(canvas.set.setting.road.terrain);
  const costs = corners.map((corner, n) =>
    canvas.terrain[n]! & paved && canvas.has(squareAt(corner, 1), USE.road) ? 0 : Infinity,
  );
  const toward = new Map<number, number>();
  const queue = costs.flatMap((cost, n) => (cost === 0 ? [n] : []));
  for (const from of queue) {
    for (const to of neighbours(corners[from]!)) {
      const cost = costs[from]! + tolls[to]!;
      if (!(cost < costs[to]!) || canvas.terrain[to]! & water) continue;
      costs[to] = cost;
      toward.set(to, from);
      queue.push(to);
    }
  }

  for (const placed of canvas.placed) {
    const starts = placed.piece.entrances
      .map((entrance) => onCanvas(placed, entrance))
      .map(({ x, y }) => canvas.cornerIndex({ x: Math.round(x), y: Math.round(y) }))
      .filter((start) => costs[start]! < DEAREST_PATH)
      .sort((a, b) => costs[a]! - costs[b]!);
    for (const start of canvas.has(placed, USE.water) ? starts : starts.slice(0, 1)) {
      for (let at: number | undefined = start; toward.has(at!); at = toward.get(at!)) {
        canvas.paint(corners[at!]!, canvas.set.setting.footpath);
        canvas.take(squareAt(corners[at!]!, 1), USE.path);
      }
    }
  }
}
