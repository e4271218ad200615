// What is seen beyond the map's edge: its ground runs on, in shade.
import { boxAround, cornersOf, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { overlap, type Painter, type Stroke } from './stroke.ts';

/**
 * Metres along the edge that are mirrored outwards, back and forth, so that roads and rivers go straight on. Painters
 * take whole tiles, and with more than one, a floor that stops short of the edge would repeat in stripes.
 */
const STRIP = 1;
const SHADE = '#1b162055';

/** A stretch of one axis, which shows the map's coordinate `m` at `offset + sign * m`. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly sign: number;
  readonly offset: number;
  readonly isOutside: boolean;
}

/** Cuts `from`..`to` at the map's edges, `low` and `high`, and at every strip beyond them. */
function stretchesOf(from: number, to: number, low: number, high: number): Stretch[] {
  const strip = Math.min(STRIP, high - low);
  const all: Stretch[] = [{ from: low, to: high, sign: 1, offset: 0, isOutside: false }];
  for (const [edge, way, reach] of [
    [low, -1, low - from],
    [high, 1, to - high],
  ] as const)
    for (let n = 0; n * strip < reach; n++) {
      const ends = [edge + way * n * strip, edge + way * (n + 1) * strip];
      const [sign, offset] = n % 2 === 0 ? [-1, edge + ends[0]!] : [1, ends[1]! - edge];
      all.push({ from: Math.min(...ends), to: Math.max(...ends), sign, offset, isOutside: true });
    }
  return all
    .map((one) => ({ ...one, from: Math.max(from, one.from), to: Math.min(to, one.to) }))
    .filter((one) => one.from < one.to);
}

function mirrored(ground: readonly Painter[], across: Stretch, down: Stretch): Stroke[] {
  const cell = { left: across.from, top: down.from, right: across.to, bottom: down.to };
  const outward = ({ x, y }: Point): Point => ({
    x: across.offset + across.sign * x,
    y: down.offset + down.sign * y,
  });
  const inward = ({ x, y }: Point): Point => ({
    x: (x - across.offset) * across.sign,
    y: (y - down.offset) * down.sign,
  });
  const source = boxAround(cornersOf(cell).map(inward));
  const strokes = ground.flatMap((painter) => painter(source)).filter(({ depth }) => depth === undefined);
  return [
    ...strokes.flatMap(({ box, opacity, blend, paint }): Stroke[] => {
      const within = overlap(boxAround(cornersOf(box).map(outward)), cell);
      const moved: Stroke['paint'] = (brush) => {
        brush.transform(across.sign, 0, 0, down.sign, across.offset, down.offset);
        paint(brush, 0);
      };
      return within ? [{ box: within, opacity, blend, clipped: true, paint: moved }] : [];
    }),
    {
      box: cell,
      paint(brush) {
        brush.fillStyle = SHADE;
        brush.fillRect(cell.left, cell.top, cell.right - cell.left, cell.bottom - cell.top);
      },
    },
  ];
}

export function surroundPainter(bounds: Box, ground: readonly Painter[]): Painter {
  return (area) =>
    stretchesOf(area.left, area.right, bounds.left, bounds.right).flatMap((across) =>
      stretchesOf(area.top, area.bottom, bounds.top, bounds.bottom).flatMap((down) =>
        across.isOutside || down.isOutside ? mirrored(ground, across, down) : [],
      ),
    );
}
