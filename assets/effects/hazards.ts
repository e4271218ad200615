// What is thrown, and what it leaves on the ground.
import { grid } from '../draw/grid.ts';
import { hash, range } from '../draw/noise.ts';
import { faded, RUST, STONE, STRAW, tone, WHITE } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { centred, outlined, recoloured } from '../draw/transform.ts';

const THROWN = {
  dynamite: `
    .......y..
    ......yWy.
    .....c.y..
    ....c.....
    fRrfRr....
    fRrfRr....
    wwcwwc....
    fRrfRr....
    fRrfRr....
    RrqRrq....`,
  bottle: `
    ...f.
    ..fyR
    ..wW.
    ..V..
    ..V..
    .xVv.
    XxVVv
    XVVVv
    xVVvv
    .vvv.`,
  pot: `
    .....wc.
    ...wc...
    ..gGgP..
    ...gP...
    .GHGggP.
    GHGGggPP
    wwwcccuu
    GGggggPP
    .gggPPP.`,
};

/** Each is centred in its frame, so that it can tumble. */
export function thrown(): [name: string, picture: Picture][] {
  return Object.entries(THROWN).map(([name, text]) => [`thrown-${name}`, outlined(centred(grid(text), 12))]);
}

export const FIRE_FRAMES = 4;

/** Each tongue of a fire: its middle, half width and height in pixels, and the frame in which it is lowest. */
const TONGUES = [
  [4, 3, 10, 1],
  [12, 3, 11, 3],
  [8, 4.5, 16, 0],
] as const;

/** A fire on the ground, with its foot at the bottom of the frame. The frames loop. */
export function fire(frame: number): Picture {
  const picture = new Picture(16, 20).ellipse(8, 17, 8, 3, faded(RUST[4], 0.3));
  [RUST[2], RUST[3], RUST[4], STRAW[4], WHITE].forEach((colour, ring) => {
    for (const [middle, half, height, lowest] of TONGUES) {
      const phase = ((frame - lowest) * 2 * Math.PI) / FIRE_FRAMES;
      const tall = height - Math.cos(phase) * 2;
      for (const row of range(Math.max(0, Math.round(tall * (1 - ring * 0.17) - ring * 0.5)))) {
        const up = row / (tall * (1 - ring * 0.17));
        const wide = (half - ring * 0.8) * Math.min(0.7 + up * 1.5, (1 - up) * 1.4);
        const x = middle + Math.sin((row / tall) * 5 - phase) * (row / tall) * 1.6;
        const [left, right] = [Math.round(x - wide), Math.round(x + wide)];
        picture.rect(left, 18 - row - (ring > 1 ? 1 : 0), right - left, 1, colour);
      }
    }
  });
  return picture.dot([5, 11, 3, 12][frame] ?? 0, [2, 4, 3, 1][frame] ?? 0, STRAW[4]);
}

/** A puff of smoke. The frames are three shapes, to be mixed in a bank of it. */
export function cloud(frame: number): Picture {
  const picture = new Picture(48, 48);
  const lobes = range(11).map((n) => {
    const [out, turn] = [Math.sqrt(n / 10), n * 2.4 + frame * 2];
    return {
      cx: 24 + Math.cos(turn) * out * 15,
      cy: 24 + Math.sin(turn) * out * 12,
      radius: 10 - out * 5 + hash(n, frame) * 3,
    };
  });
  for (const { cx, cy, radius } of lobes.toSorted((a, b) => a.cy - b.cy))
    picture.ellipse(cx, cy, radius, radius, (x, y) => {
      const shaded = Math.hypot(x - cx + radius / 3, y - cy + radius / 2) / radius;
      // Dithered, or it would look as hard as a boulder.
      return tone(STONE, 5.6 - shaded * 0.9 - y / 70 + ((x + y) % 2) * 0.25);
    });
  const isWithin = (x: number, y: number, by: number): boolean =>
    [-by, by].every((step) => picture.isSolid(x + step, y) && picture.isSolid(x, y + step));
  // It thins in steps towards its edge.
  return recoloured(picture, (colour, x, y) =>
    faded(colour, isWithin(x, y, 4) ? 0.85 : isWithin(x, y, 2) ? 0.6 : 0.35),
  );
}
