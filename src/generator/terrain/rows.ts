// Pieces laid end to end across the party's way, such as a railway line and its sidings.
import { type Box, boxesMeet, grown } from '../../geometry/box.ts';
import { classNamed } from '../../level/vocabulary.ts';
import { TILE_PIXELS } from '../pieces/palette.ts';
import type { MapPiece, PlainObject } from '../pieces/piece.ts';
import { type MapCanvas, USE, boxOfSize } from './canvas.ts';
import type { PartyFrame } from './frame.ts';
import { plainHeader } from './ground.ts';

/** Metres from the party's edge to the first row, at least, and between two rows. */
const [NEAREST_ROW, ROWS_APART] = [7, 2];

function isTrain({ type }: PlainObject): boolean {
  return classNamed(type) === 'Train';
}

function withoutTrains(piece: MapPiece): MapPiece {
  const layers = piece.layers.map((layer) => ({
    ...layer,
    objects: layer.objects.filter((object) => !isTrain(object)),
  }));
  return { ...piece, layers };
}

/** The first piece fills whatever the others do not fit, or would block a road in. Its Train runs the whole way. */
function layRow(canvas: MapCanvas, frame: PartyFrame, pieces: readonly MapPiece[], band: Box): void {
  const [filler] = pieces;
  const placeOf = (piece: MapPiece, across: number): Box =>
    boxOfSize(frame.isTall ? { x: across, y: band.top } : { x: band.left, y: across }, piece);
  for (let across = 0; across < frame.breadth;) {
    const drawn = canvas.random.pick(pieces);
    const piece = canvas.fits(placeOf(drawn, across), USE.road) ? drawn : filler!;
    const box = placeOf(piece, across);
    if (canvas.fits(box, 0)) canvas.stamp(withoutTrains(piece), { x: box.left, y: box.top }, USE.row);
    across += frame.turned(piece).height;
  }
  const whole = frame.breadth * TILE_PIXELS;
  for (const { chance: _, ...train } of filler!.layers.flatMap(({ objects }) => objects.filter(isTrain)))
    canvas
      .layer(plainHeader('Trains'), false)
      .objects.push(
        frame.isTall
          ? { ...train, x: 0, width: whole, y: train.y + band.top * TILE_PIXELS }
          : { ...train, y: 0, height: whole, x: train.x + band.left * TILE_PIXELS },
      );
}

/** The first lies short of `front`, where the objective's piece begins. One that has no room is left out. */
export function layRows(canvas: MapCanvas, frame: PartyFrame, front: number): void {
  const laid: Box[] = [];
  for (const names of canvas.set.setting.layout.rows) {
    const pieces = names.map(canvas.set.common);
    const depth = frame.turned(pieces[0]!).width;
    const [first, last] = laid.length === 0 ? [NEAREST_ROW, front - depth] : [0, frame.length - depth];
    const bands = Array.from({ length: last - first + 1 }, (_, n) =>
      frame.boxOnMap({ left: first + n, right: first + n + depth, top: 0, bottom: frame.breadth }),
    ).filter(
      (band) =>
        canvas.fits(band, USE.piece | USE.start | USE.water) &&
        !laid.some((other) => boxesMeet(grown(band, ROWS_APART - 1), other)),
    );
    if (bands.length === 0) continue;
    laid.push(canvas.random.pick(bands));
    layRow(canvas, frame, pieces, laid.at(-1)!);
  }
}
