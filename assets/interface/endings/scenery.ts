// What the ending pictures have in common: skies, hills, trees, houses and light.
import { hash, noise } from '../../draw/noise.ts';
import { CLEAR, type Colour, faded, INK, WHITE } from '../../draw/palette.ts';
import { type Paint, Picture } from '../../draw/picture.ts';

export const [WIDE, HIGH] = [256, 144];
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Picks among colours by a share from 0 to 1, dithering where two meet. */
export function blend(
  colours: readonly Colour[],
  share: (x: number, y: number) => number,
): (x: number, y: number) => Colour {
  return (x, y) => {
    const step = share(x, y) * (colours.length - 1) + 0.25 + BAYER[(y & 3) * 4 + (x & 3)]! / 32;
    return colours[Math.max(0, Math.min(colours.length - 1, Math.floor(step)))]!;
  };
}

/** From the top down to the horizon, with streaks of cloud. */
export function sky(colours: readonly Colour[], horizon: number, seed: number): Picture {
  const share = (x: number, y: number): number => y / horizon + 0.26 * (noise(x / 7, y, 7, seed) - 0.5);
  return new Picture(WIDE, HIGH, blend(colours, share));
}

export function stars(picture: Picture, bottom: number): void {
  picture.rect(0, 0, WIDE, bottom, (x, y) =>
    hash(x, y, 5) > 0.992 ? faded(WHITE, 0.3 + 0.7 * hash(y, x)) : CLEAR,
  );
}

/** Fills from a rolling line down to the foot. Gives the line's row at each column. */
export function hills(
  picture: Picture,
  row: number,
  swell: number,
  seed: number,
  paint: Paint,
): (x: number) => number {
  const top = (x: number): number =>
    Math.round(row - swell * (noise(x, 0, 52, seed) + 0.25 * noise(x, 0, 15, seed)));
  for (let x = 0; x < WIDE; x++) picture.rect(x, top(x), 1, HIGH, paint);
  return top;
}

/** Rings of thin light. */
export function glow(
  picture: Picture,
  x: number,
  y: number,
  radius: number,
  colour: Colour,
  opacity = 0.12,
): void {
  for (const share of [1, 0.72, 0.48, 0.3])
    picture.ellipse(x, y, radius * share, radius * share, faded(colour, opacity));
}

/** Its foot is at (x, y). */
export function tree(picture: Picture, x: number, y: number, size: number, leaves: readonly Colour[]): void {
  picture.rect(x - size / 10, y - size, Math.max(1, size / 5), size, leaves[0]!);
  for (let n = 0; n < 9; n++) {
    const [cx, cy] = [x + (hash(n, x) - 0.5) * size * 1.2, y - size * (0.8 + 0.8 * hash(n, y))];
    const lit = (px: number, py: number): number =>
      0.25 - (px - cx + py - cy) / size + 0.6 * (noise(px, py, 2) - 0.5);
    picture.ellipse(cx, cy, size * 0.45, size * 0.38, blend(leaves, lit));
  }
}

export interface HouseColours {
  readonly wall: Colour;
  readonly side: Colour;
  readonly roof: readonly [dark: Colour, light: Colour];
  readonly beam: Colour;
  readonly window: Paint;
}

/** A timbered cottage, gable to the left. Its bottom left corner is at (x, y). */
export function house(picture: Picture, x: number, y: number, size: number, colours: HouseColours): void {
  const { wall, side, roof, beam, window } = colours;
  const [eaves, ridge, long] = [y - size * 0.7, y - size * 1.35, size * 2.1];
  picture.rect(x + size * 1.4, ridge - size / 5, size / 5, size / 3, side);
  picture.rect(x + size, eaves, long - size, y - eaves, side);
  picture.polygon([x, y, x, eaves, x + size / 2, ridge, x + size, eaves, x + size, y], wall);
  const tiles = (px: number, py: number): Colour => roof[py % 3 === 0 || hash(px >> 1, py) > 0.85 ? 0 : 1];
  picture.polygon(
    [x + size / 2, ridge, x + long - size * 0.4, ridge, x + long + 2, eaves + 1, x + size, eaves + 1],
    tiles,
  );
  picture.line(
    [
      [x - 1, eaves + 1],
      [x + size / 2, ridge],
      [x + size, eaves],
    ],
    roof[0],
  );
  if (size > 12)
    picture
      .rect(x, eaves, size, 1, beam)
      .rect(x + size - 1, eaves, 1, y - eaves, beam)
      .rect(x + size / 2, ridge, 1, eaves - ridge, beam);
  for (const across of [0.35, 1.2, 1.7])
    picture.rect(x + size * across, y - size / 2, size / 4, size / 4, window);
}

/** A figure's shape in one dark colour, with a rim of light on its right. */
export function backlit(figure: Picture, rim: Colour, dark = INK): Picture {
  return new Picture(figure.width, figure.height, (x, y) => {
    if (!figure.isSolid(x, y)) return CLEAR;
    return figure.isSolid(x + 1, y) ? dark : rim;
  });
}
