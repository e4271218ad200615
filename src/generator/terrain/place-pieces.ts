// Where pieces go once the roads are laid: landmarks on them, and the rest beside them.
import { grown } from '../../geometry/box.ts';
import { type Point, distance } from '../../geometry/point.ts';
import type { Size } from '../../tiled/model.ts';
import { sortedBy } from '../random.ts';
import { ANY_USE, type MapCanvas, USE, boxOfSize } from './canvas.ts';

/** Metres that a piece may be put from the best place that it has. */
const LOOSENESS = 7;

function areaOf({ width, height }: Size): number {
  return width * height;
}

/** Each has its middle on a road, as near as it fits to `wanted`. */
export function placeLandmarks(canvas: MapCanvas, trace: readonly Point[], wanted: Point): void {
  for (const piece of canvas.set.setting.layout.landmarks.map(canvas.set.common)) {
    const at = sortedBy(trace, (middle) => distance(middle, wanted))
      .map(({ x, y }) => ({ x: Math.round(x - piece.width / 2), y: Math.round(y - piece.height / 2) }))
      .find((corner) => canvas.fits(boxOfSize(corner, piece), ANY_USE & ~USE.road));
    if (at) canvas.stamp(piece, at, USE.piece);
  }
}

/** `toRoad` is metres, by corner. */
export function placePieces(canvas: MapCanvas, toRoad: readonly number[]): void {
  const { random, set } = canvas;
  let room = canvas.placed
    .filter((placed) => canvas.has(placed, USE.piece))
    .reduce((left, { piece }) => left - areaOf(piece), set.setting.layout.filled * areaOf(canvas));
  const pieces = set.pieces.filter(({ area }) => !area);
  // Large pieces tend to go first, while there is room for them.
  for (const piece of sortedBy(pieces, (one) => -Math.sqrt(areaOf(one)) * random.real(0.4, 1))) {
    if (areaOf(piece) > room) continue;
    const places = canvas.tiles.filter((at) => {
      const box = boxOfSize(at, piece);
      return canvas.fits(box, ANY_USE, 1) && !canvas.has(grown(box, 1), USE.piece);
    });
    const doors =
      piece.entrances.length > 0 ? piece.entrances : [{ x: piece.width / 2, y: piece.height / 2 }];
    const [best] = sortedBy(places, (at) => {
      const corners = doors.map(({ x, y }) => ({ x: Math.round(at.x + x), y: Math.round(at.y + y) }));
      return (
        Math.min(...corners.map((door) => toRoad[canvas.cornerIndex(door)]!)) + random.real(0, LOOSENESS)
      );
    });
    if (!best) continue;
    canvas.stamp(piece, best, USE.piece);
    room -= areaOf(piece);
  }
}
