// A long wall or hedge. Its course is kept free of pieces, and it is built once the footpaths have made their gaps.
import { type Box, grown } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { sortedBy } from '../random.ts';
import { ANY_USE, type MapCanvas, USE, boxMiddle, tileBox } from './canvas.ts';
import type { PartyFrame } from './frame.ts';
import { pickTile, plainHeader } from './ground.ts';

/** In the order of a wall tile's bits: clockwise from north. */
const ARMS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
/** Metres from the objective's piece to a ring round it, and that are cut off each of the ring's corners. */
const RING = { margin: 3, corner: 4 } as const;
/** Metres from the party's edge, and from the others, to a wall round the map. */
const BOUNDARY = { front: 7, sides: 2 } as const;
/** Metres: about the length of a gap. */
const GAP_SIZE = 2.5;

function isWithin({ left, top, right, bottom }: Box, { x, y }: Point, corner: number): boolean {
  const [across, down] = [Math.min(x - left, right - 1 - x), Math.min(y - top, bottom - 1 - y)];
  return across >= 0 && down >= 0 && across + down >= corner;
}

/** The tiles just outside what the setting's wall goes round. `site` is the objective's piece. */
export function reserveWall(canvas: MapCanvas, frame: PartyFrame, site: Box): Point[] {
  const { wall } = canvas.set.setting.layout;
  if (!wall) return [];
  const { front, sides } = BOUNDARY;
  const grounds = frame.boxOnMap({
    left: front,
    top: sides,
    right: frame.length - sides,
    bottom: frame.breadth - sides,
  });
  const isInside = {
    roads: (at: Point): boolean => canvas.has(tileBox(at), USE.road),
    objective: (at: Point): boolean => isWithin(grown(site, RING.margin), at, RING.corner),
    map: (at: Point): boolean => isWithin(grounds, at, 0),
  }[wall.round];
  const touches = ({ x, y }: Point): boolean =>
    [-1, 0, 1].some((east) => [-1, 0, 1].some((south) => isInside({ x: x + east, y: y + south })));
  const worn = canvas.random.noise(GAP_SIZE);
  const whole = canvas.tiles.filter((at) => !isInside(at) && touches(at));
  const course = sortedBy(whole, ({ x, y }) => worn(x, y)).slice(Math.floor(wall.gaps * whole.length));
  for (const at of course) canvas.take(tileBox(at), USE.reserved);
  return course;
}

export function buildWall(canvas: MapCanvas, course: readonly Point[]): void {
  const { set, random, width } = canvas;
  if (!set.setting.layout.wall) return;
  const brush = set.wallBrush(set.setting.layout.wall.brush);
  const tiles = course.filter(
    (at) => !canvas.has(tileBox(at), ANY_USE & ~USE.reserved) && !canvas.has(grown(tileBox(at), 1), USE.wall),
  );
  const built = new Set(tiles.map((at) => canvas.cornerIndex(at)));
  for (const at of tiles) {
    const mask = ARMS.reduce(
      (sum, { x, y }, bit) =>
        sum + (built.has(canvas.cornerIndex({ x: at.x + x, y: at.y + y })) ? 1 << bit : 0),
      0,
    );
    if (mask === 0) continue;
    canvas.layer(plainHeader('Walls'), true).gids![at.y * width + at.x] = pickTile(brush, mask, random);
    canvas.take(tileBox(at), USE.wall);
    canvas.solids.push(boxMiddle(tileBox(at)));
  }
}
