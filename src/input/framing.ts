// Where the camera's centre has to be to show some places.
import { boxAround, grown, type Box } from '../geometry/box.ts';
import { clamp, type Point } from '../geometry/point.ts';
import { standingRoomIn } from './clearing.ts';

/** What these need of the camera. */
interface Lens {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly bounds: Box;
  readonly clearing: Box;
  toScreen(place: Point, centre: Point): Point;
}

/** When the camera moves by itself, it shows no more than this share of what lies beyond the map's edge. */
export const VOID = { x: 0.03, y: 0.12 } as const;

export function standingRoom({ clearing, scale }: Lens): Box {
  return standingRoomIn(clearing, scale);
}

/** Whether people at all of these places can be in the clearing at once. */
export function fitsIn(lens: Lens, places: readonly Point[]): boolean {
  const [box, room] = [boxAround(places), standingRoom(lens)];
  return (
    (box.right - box.left) * lens.scale <= room.right - room.left &&
    (box.bottom - box.top) * lens.scale <= room.bottom - room.top
  );
}

/** The nearest centre from which each place in turn is within a box on the screen. */
export function centrePanned(
  lens: Lens,
  centre: Point,
  places: readonly Point[],
  { left, top, right, bottom }: Box,
): Point {
  return places.reduce((from, place) => {
    const { x, y } = lens.toScreen(place, from);
    return {
      x: from.x + (x - clamp(x, left, right)) / lens.scale,
      y: from.y + (y - clamp(y, top, bottom)) / lens.scale,
    };
  }, centre);
}

/** The same, for people in the clearing. */
export function centreClearing(lens: Lens, centre: Point, places: readonly Point[]): Point {
  return centrePanned(lens, centre, places, standingRoom(lens));
}

/** Clamps a centre, so that the map's edge comes no farther on to the screen than `edge`, a share of its size. */
export function centreHeld({ bounds, scale, width, height }: Lens, { x, y }: Point, edge: Point): Point {
  const { left, top, right, bottom } = grown(bounds, 0.5);
  const along = (value: number, from: number, to: number, reach: number): number =>
    to - from <= 2 * reach ? (from + to) / 2 : clamp(value, from + reach, to - reach);
  return {
    x: along(x, left, right, ((0.5 - edge.x) * width) / scale),
    y: along(y, top, bottom, ((0.5 - edge.y) * height) / scale),
  };
}

/** The centre that puts these places in the middle of a box on the screen, as far as the map's edge allows. */
export function centreWithin(lens: Lens, places: readonly Point[], room: Box): Point {
  const [{ scale, width, height }, box] = [lens, boxAround(places)];
  const middle = {
    x: (box.left + box.right - (room.left + room.right - width) / scale) / 2,
    y: (box.top + box.bottom - (room.top + room.bottom - height) / scale) / 2,
  };
  return centreClearing(lens, centreHeld(lens, middle, VOID), places);
}
