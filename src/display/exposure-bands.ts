// How the exposure overlay and its legend show a chance. The greater it is, the denser the hatching.
import type { Point } from '../geometry/point.ts';
import { BAND_TEXT } from '../text/overlays.ts';

/** Dots along the side of a square's hatching. */
export const HATCH = 8;

export interface Band {
  readonly label: string;
  readonly below: number;
  readonly colour: string;
  readonly dots: readonly Point[];
}

function hatching(isInked: (x: number, y: number) => boolean): Point[] {
  const all = Array.from({ length: HATCH * HATCH }, (_, n) => ({ x: n % HATCH, y: Math.floor(n / HATCH) }));
  return all.filter(({ x, y }) => isInked(x, y));
}

export const BANDS: readonly Band[] = [
  { label: BAND_TEXT.low, below: 0.25, colour: '#fff6dc', dots: hatching((x, y) => x === 3 && y === 3) },
  { label: BAND_TEXT.medium, below: 0.5, colour: '#f4d170', dots: hatching((x, y) => x + y === 7) },
  { label: BAND_TEXT.high, below: 0.75, colour: '#f59650', dots: hatching((x, y) => x + y === 7 || x === y) },
  {
    label: BAND_TEXT.highest,
    below: Infinity,
    colour: '#ff5a4d',
    dots: hatching((x, y) => x % 4 === 0 || y % 4 === 0),
  },
];

/** Undefined where there is no shot. */
export function bandOf(chance: number): Band | undefined {
  return chance > 0 ? BANDS.find(({ below }) => chance < below) : undefined;
}
