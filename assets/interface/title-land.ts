import { hash, noise, range } from '../draw/noise.ts';
import { CLEAR, type Colour, faded, INK, RUST, STRAW, TEAL, VIOLET, WHITE } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';

export const [WIDTH, HEIGHT] = [480, 270];
export const SUN = { x: 362, y: 150, radius: 46 } as const;

const DUSK = [TEAL[0], VIOLET[0], VIOLET[1], VIOLET[2], VIOLET[3], RUST[3], RUST[4], RUST[5]];
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A step on the dusk ramp, dithered only where two bands meet. */
function dusk(step: number, x: number, y: number): Colour {
  const dither = ((BAYER[(y % 4) * 4 + (x % 4)] ?? 0) / 16 - 0.5) * 0.45;
  return DUSK[Math.max(1, Math.min(7, Math.round(step + dither)))] ?? INK;
}

function glow(x: number, y: number): number {
  return 7.7 - Math.hypot((x - SUN.x) / 72, (y - 172) / 26);
}

export function sky(): Picture {
  const picture = new Picture(WIDTH, HEIGHT, (x, y) =>
    dusk(glow(x, y) + noise(x / 9, y, 6) * 0.5 - 0.25, x, y),
  );
  for (const n of range(130)) {
    const [x, y] = [hash(n, 1) * WIDTH, hash(n, 2) * 130];
    if (glow(x, y) < 2.4) picture.dot(x, y, faded(WHITE, 0.2 + hash(n, 3) ** 3 * 0.8));
  }
  picture.ellipse(SUN.x, SUN.y, SUN.radius + 3, SUN.radius + 3, faded(RUST[5], 0.5));
  picture.ellipse(SUN.x, SUN.y, SUN.radius, SUN.radius, (_, y) =>
    y < 150 || (y < 166 && y % 4 > 0) ? STRAW[5] : STRAW[4],
  );
  const cloud = (x: number, y: number): boolean =>
    noise(x / 7, y, 9, 4) * 0.7 + noise(x / 3, y, 4, 5) * 0.3 >
    0.62 + Math.abs(y - 78) / 260 + Math.max(0, 260 - x) / 1100;
  return picture.rect(0, 20, WIDTH, 110, (x, y) =>
    cloud(x, y) ? dusk(Math.round(glow(x, y) + (cloud(x, y + 2) ? -0.9 : 1.4)), x, y) : CLEAR,
  );
}

/** Fills everything under a skyline. */
export function ridge(
  picture: Picture,
  skyline: (x: number) => number,
  paint: (x: number, depth: number) => Colour,
): void {
  for (const x of range(WIDTH)) {
    const top = Math.round(skyline(x));
    picture.rect(x, top, 1, HEIGHT - top, (_, y) => paint(x, y - top));
  }
}

/** Mesas, a plain with a river, and what is left of an aqueduct and its tower. */
export function land(picture: Picture): void {
  const mesa = (x: number, seed: number): number =>
    Math.max(0, Math.min(1, (noise(x, 0, 34, seed) - 0.5) * 7));
  const beside = (x: number): number => Math.min(1, Math.abs(x - SUN.x) / 110) ** 2;
  ridge(
    picture,
    (x) => 178 - mesa(x, 3) * 26 * beside(x) - noise(x, 0, 7) * 4,
    (x, depth) => dusk(Math.min(4.2, glow(x, 170) - 1.1) - depth / 90, x, depth),
  );
  ridge(
    picture,
    (x) => 190 - noise(x, 0, 40, 8) * 8,
    (x, depth) =>
      dusk(Math.min(3.2, glow(x, 170) - 1.5) - depth / 38 + noise(x / 9, depth, 2) * 0.6 - 0.3, x, depth),
  );
  for (const step of range(62)) {
    const [y, width] = [188 + step, 3 + step * 0.7];
    const x = 290 - step * 2.6 + Math.sin(step / 5.5) * (8 + step * 0.5);
    picture.rect(x - width / 2, y, width, 1, (px) =>
      dusk(5.8 - step / 16 + noise(px / 5, y, 1.5) - 0.5, px, y),
    );
  }
  const ruin = new Picture(WIDTH, HEIGHT);
  ruin.polygon(
    [
      436, 200, 439, 112, 436, 110, 436, 100, 441, 100, 441, 104, 445, 104, 445, 99, 450, 102, 452, 114, 457,
      118, 459, 131, 463, 200,
    ],
    VIOLET[1],
  );
  ruin.rect(445, 122, 3, 7, RUST[4]).rect(448, 146, 3, 6, VIOLET[3]);
  for (const [from, to] of [
    [196, 268],
    [460, 480],
  ] as const)
    ruin.rect(from, 150, to - from, 48, (x, y) => {
      const arch = Math.hypot(((x - 196) % 18) - 10.5, Math.max(0, 175 - y)) < 6;
      const crumbled =
        162 + Math.floor(noise(x, 0, 5, 2) * 3) + Math.max(0, x < 300 ? Math.abs(x - 230) - 27 : 0) * 2;
      return arch || y < crumbled ? CLEAR : VIOLET[1];
    });
  picture.stamp(ruin);
  ridge(
    picture,
    (x) => 236 - noise(x, 0, 60, 12) * 16 - noise(x, 0, 3) * 2,
    () => VIOLET[0],
  );
  for (const n of range(26)) {
    const x = hash(n, 9) * 250;
    const [foot, height] = [238 - noise(x, 0, 60, 12) * 16, 8 + hash(n, 4) * 14];
    for (const row of range(Math.floor(height))) {
      const half = Math.floor(row / 4.5 + (row % 3) * 0.5);
      picture.rect(x - half, foot - height + row, half * 2 + 1, 1, VIOLET[0]);
    }
  }
  for (const [x, y] of [
    [296, 98],
    [308, 91],
    [315, 102],
  ] as const)
    picture.line(
      [
        [x - 3, y - 1],
        [x - 1, y - 1],
        [x, y],
        [x + 1, y - 1],
        [x + 3, y - 2],
      ],
      VIOLET[0],
    );
}
