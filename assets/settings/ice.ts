// Sheets of ice. Each is followed by its picture once it is broken.
import { cell, hash, noise, range } from '../draw/noise.ts';
import { CLEAR, type Colour, ICE, SNOW, TEAL } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE, type Tile } from '../tilesets/tile.ts';

/** Metres east and south, and how far its middle swings from side to side, as a stream's does. */
const SHEETS = {
  'small-tarn': [4, 3, 0],
  tarn: [6, 5, 0],
  'long-tarn': [7, 4, 0],
  'frozen-stream-ns': [4, 7, 0.5],
  'frozen-stream-ew': [7, 4, 0.5],
} as const;
const CORNERS = 16;
/** Pixels of bank round the ice. */
const BANK = 4;
const PERIOD = 4000;

function shore(width: number, height: number, swing: number, seed: number): { x: number; y: number }[] {
  const [long, short] = [Math.max(width, height) / 2 - BANK, Math.min(width, height) / 2 - BANK - swing];
  return range(CORNERS).map((n) => {
    const [turn, out] = [(n / CORNERS) * 2 * Math.PI, 1 - hash(n, seed) * 0.13];
    const along = Math.cos(turn) * out;
    const [u, v] = [along * long, Math.sin(turn) * out * short + Math.sin(along * 4) * swing];
    const [x, y] = width >= height ? [u, v] : [v, u];
    return { x: Math.round(width / 2 + x), y: Math.round(height / 2 + y) };
  });
}

function frozen(x: number, y: number, isShallow: boolean): Colour {
  if (cell(x, y, 46, 34, 2, PERIOD).edge < 0.9 && noise(x, y, 22, 5) > 0.4) return ICE[5];
  if (isShallow || (noise(x + y, (x - y) / 9 + 99, 5, 3) > 0.8 && noise(x, y, 30, 8) > 0.45)) return ICE[4];
  return ICE[noise(x, y * 1.5, 38, 1) + hash(x, y) * 0.06 > 0.6 ? 2 : 3];
}

function floes(x: number, y: number, isShallow: boolean): Colour {
  const isFloe = (row: number): boolean => {
    const { id, edge } = cell(x, row, 20, 15, 4, PERIOD);
    return id > 0.68 && edge > 4;
  };
  if (isShallow || isFloe(y)) return ICE[4];
  if (isFloe(y - 2)) return ICE[1];
  return hash(x / 5, y) > 0.96 ? TEAL[1] : TEAL[0];
}

export function iceTiles(first: number): Tile[] {
  return Object.entries(SHEETS).flatMap(([label, metres], n) => {
    const [width, height, swing] = [metres[0] * TILE, metres[1] * TILE, metres[2] * TILE];
    const polygon = shore(width, height, swing, n);
    const sheet = new Picture(width, height).polygon(
      polygon.flatMap(({ x, y }) => [x, y]),
      ICE[0],
    );
    const around = (x: number, y: number, reach: number): boolean[] =>
      [-reach, reach].flatMap((step) => [sheet.isSolid(x + step, y), sheet.isSolid(x, y + step)]);
    const drawn = (surface: typeof frozen): Picture =>
      new Picture(width, height, (x, y) => {
        if (!sheet.isSolid(x, y)) return around(x, y, BANK - 1).includes(true) ? SNOW[5] : CLEAR;
        if (!sheet.isSolid(x - 1, y - 3)) return ICE[1];
        return surface(x, y, around(x, y, 2 + noise(x, y, 7) * 7).includes(false));
      });
    const [id, anchor] = [first + 2 * n, [width / 2, height / 2] as const];
    return [
      {
        id,
        label,
        type: 'Ice',
        properties: { name: 'thin ice', broken: id + 1 },
        picture: drawn(frozen),
        shapes: [{ x: 0, y: 0, width: 0, height: 0, polygon }],
        anchor,
      },
      { id: id + 1, label: `${label}-broken`, picture: drawn(floes), anchor },
    ];
  });
}
