// A second, small view of the map, for the far end of an order.
import { boxAround, boxesMeet, cornersOf, grown, type Box } from '../geometry/box.ts';
import { clamp, distance, type Point } from '../geometry/point.ts';

export interface Inset {
  /** On the screen, in whole pixels. */
  readonly box: Box;
  /** The place on the map that is in its middle. */
  readonly centre: Point;
}

/** Pixels: its width at the least and the most. Between those it is a share of the clearing's. */
const WIDTH = { least: 132, most: 240, share: 0.4 } as const;
const ASPECT = 0.85;
const MARGIN = 6;
/** Metres above someone's feet that its middle is, which leaves room for their labels. */
const HEADROOM = 0.7;

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/**
 * It goes on the edge of the clearing, as near as it can to `there`, the pixel where `far` would be. It keeps off as
 * many as it can of the boxes that are `taken`.
 */
export function insetOn(far: Point, there: Point, clearing: Box, taken: readonly Box[]): Inset {
  const { left, top, right, bottom } = grown(clearing, -MARGIN);
  const width = 2 * Math.round(clamp(WIDTH.share * (right - left), WIDTH.least, WIDTH.most) / 2);
  const height =
    2 * Math.round(Math.min(ASPECT * width, Math.max(WIDTH.least * ASPECT, (bottom - top) / 2)) / 2);
  const boxAt = (x: number, y: number): Box => {
    const corner = {
      x: Math.round(clamp(x, left, right - width)),
      y: Math.round(clamp(y, top, bottom - height)),
    };
    return { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height };
  };
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => boxAt(x, y)));
  const covers = (box: Box): number => taken.filter((other) => boxesMeet(box, other)).length;
  const [box] = [boxAt(there.x - width / 2, there.y - height / 2), ...corners].sort(
    (a, b) => covers(a) - covers(b) || distance(middleOf(a), there) - distance(middleOf(b), there),
  );
  return { box: box!, centre: { x: far.x, y: far.y - HEADROOM } };
}

export function toInset({ box, centre }: Inset, scale: number, { x, y }: Point): Point {
  const middle = middleOf(box);
  return { x: middle.x + (x - centre.x) * scale, y: middle.y + (y - centre.y) * scale };
}

export function fromInset({ box, centre }: Inset, scale: number, { x, y }: Point): Point {
  const middle = middleOf(box);
  return { x: centre.x + (x - middle.x) / scale, y: centre.y + (y - middle.y) / scale };
}

/** The part of the map that it shows. */
export function insetView(inset: Inset, scale: number): Box {
  return boxAround(cornersOf(inset.box).map((corner) => fromInset(inset, scale, corner)));
}
