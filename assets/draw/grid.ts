import { CLEAR, type Colour, INK, LEAF, LINEN, RUST, STEEL, STRAW, TEAL, WHITE, WOOD } from './palette.ts';
import { Picture } from './picture.ts';

export type Legend = Readonly<Record<string, Colour>>;

/** The letters that every grid may use. A dot is clear. */
const COMMON: Legend = {
  '.': CLEAR,
  k: INK,
  W: WHITE,
  l: WOOD[1],
  L: WOOD[2],
  M: WOOD[3],
  N: WOOD[4],
  p: STEEL[0],
  P: STEEL[1],
  g: STEEL[2],
  G: STEEL[3],
  H: STEEL[4],
  J: STEEL[5],
  u: LINEN[2],
  c: LINEN[3],
  w: LINEN[5],
  o: STRAW[2],
  O: STRAW[3],
  y: STRAW[4],
  q: RUST[1],
  r: RUST[2],
  R: RUST[3],
  f: RUST[4],
  b: TEAL[3],
  d: TEAL[4],
  v: LEAF[2],
  V: LEAF[3],
  x: LEAF[4],
  X: LEAF[5],
};

/** Reads a pixel grid. Several may stand side by side with spaces between; `index` picks one. */
export function grid(text: string, legend: Legend = {}, index = 0): Picture {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/)[index] ?? '');
  return new Picture(Math.max(...rows.map((row) => row.length)), rows.length, (x, y) => {
    const letter = rows[y]?.[x] ?? '.';
    const colour = legend[letter] ?? COMMON[letter];
    if (colour === undefined) throw new Error(`No colour for "${letter}" in the row ${rows[y]}`);
    return colour;
  });
}
