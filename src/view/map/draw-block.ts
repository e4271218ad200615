// A shape with no art, drawn from its outline. Brushes here work in metres.
import { edgeCount, edgeEnd, type Outline } from '../../geometry/outline.ts';
import { direction, type Point, turn } from '../../geometry/point.ts';
import type { Shape } from '../../world/shape.ts';
import { PIXELS, RISE } from '../scale.ts';
import type { Brush } from './canvas.ts';
import { fillGrain, type Finish, FINISHES, finishOf } from './finishes.ts';

/** Metres: the drawn thickness of a line, and of the dark edge round a block. */
const THICKNESS = 0.12;
const EDGE = 1 / PIXELS;
/** Nothing is painted farther than this from the outline, apart from its lift. */
export const PICTURE_MARGIN = 0.1;

/** Above this many metres, height is drawn foreshortened, or walls would hide whoever is behind them. */
const TRUE_HEIGHT = 1.2;

/** Metres up the screen at which a height is drawn. */
export function lift(z: number): number {
  const shown = z <= TRUE_HEIGHT ? z : TRUE_HEIGHT + (Math.min(z, 4) - TRUE_HEIGHT) / 4;
  return (shown * RISE) / PIXELS;
}

export function pathOf(points: readonly Point[], up = 0, closed = true): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y - up);
  if (closed) path.closePath();
  return path;
}

/** A line is drawn as a thin slab for each of its stretches, the northmost first. */
export function footprintsOf(outline: Outline): (readonly Point[])[] {
  if (outline.closed) return [outline.points];
  const slabs = outline.points.slice(0, edgeCount(outline)).map((a, n) => {
    const b = edgeEnd(outline, n);
    const along = direction(a, b);
    const [x, y] = [(along.x * THICKNESS) / 2, (along.y * THICKNESS) / 2];
    return [
      { x: a.x - x + y, y: a.y - y - x },
      { x: b.x + x + y, y: b.y + y - x },
      { x: b.x + x - y, y: b.y + y + x },
      { x: a.x - x - y, y: a.y - y + x },
    ];
  });
  return slabs.sort((a, b) => a[0]!.y + a[2]!.y - b[0]!.y - b[2]!.y);
}

/** A top and the faces that look south, or water for a blocker. */
export function drawBlock(brush: Brush, shape: Shape, finish = finishOf(shape), worn = false): void {
  if (shape.kind === 'blocker') return drawWater(brush, [shape.outline]);
  const [low, high] = [lift(shape.elevation), lift(shape.elevation + shape.height)];
  const footprints = footprintsOf(shape.outline);
  brush.save();
  brush.globalAlpha *= finish.opacity ?? 1;
  Object.assign(brush, { lineWidth: EDGE, lineJoin: 'round', strokeStyle: finish.edge });
  const paint = (path: Path2D, colour: string, grain?: string): void => {
    brush.fillStyle = colour;
    brush.fill(path, 'evenodd');
    fillGrain(brush, path, grain, finish.edge);
    if (worn)
      fillGrain(brush, path, 'M6 0l2 4l-2 3l3 3l-3 6M6 7l-6 2M9 10l5-2l2 1M7 0l2 4l-2 3l3 3l-3 6', '#000');
    brush.stroke(path);
  };

  for (const run of footprints.flatMap(southRuns)) {
    const upper = run.map(({ x, y }) => ({ x, y: y - high + low })).reverse();
    paint(pathOf([...run, ...upper], low), finish.face, finish.faceGrain);
  }
  for (const points of footprints) paint(pathOf(points, high), finish.top, finish.topGrain);
  brush.restore();
}

/** The unbroken stretches of a polygon's edge that face south, the northmost first. */
function southRuns(points: readonly Point[]): Point[][] {
  const area = points.reduce((sum, a, n) => sum + turn(points[0]!, a, points[(n + 1) % points.length]!), 0);
  // Starting from the westmost corner, no stretch is split between the end and the beginning.
  const start = points.reduce((west, { x }, n) => (x < points[west]!.x ? n : west), 0);
  const runs: Point[][] = [];
  for (let n = 0; n < points.length; n++) {
    const [a, b] = [points[(start + n) % points.length]!, points[(start + n + 1) % points.length]!];
    if ((a.x - b.x) * area <= 0) continue;
    if (runs.at(-1)?.at(-1) === a) runs.at(-1)!.push(b);
    else runs.push([a, b]);
  }
  return runs.sort((a, b) => a[0]!.y + a.at(-1)!.y - b[0]!.y - b.at(-1)!.y);
}

/** All banks are drawn before any water, so that pools which touch run together. */
export function drawWater(brush: Brush, outlines: readonly Outline[]): void {
  const { top, edge, topGrain } = FINISHES.water;
  const paths = outlines.flatMap(footprintsOf).map((points) => pathOf(points));
  brush.save();
  Object.assign(brush, { lineJoin: 'round', strokeStyle: '#9db9b4', lineWidth: THICKNESS });
  for (const path of paths) brush.stroke(path);
  Object.assign(brush, { fillStyle: top, strokeStyle: top, lineWidth: EDGE * 1.5 });
  for (const path of paths) {
    brush.fill(path, 'evenodd');
    brush.stroke(path);
  }
  for (const path of paths) fillGrain(brush, path, topGrain, edge);
  brush.restore();
}

/** Something with no height: a bridge, a roof. */
export function drawSurface(brush: Brush, outline: Outline, finish: Finish): void {
  const path = pathOf(outline.points);
  Object.assign(brush, { fillStyle: finish.top, strokeStyle: finish.edge, lineWidth: EDGE });
  brush.fill(path, 'evenodd');
  fillGrain(brush, path, finish.topGrain, finish.edge);
  brush.stroke(path);
}
