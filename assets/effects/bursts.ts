import { hash, noise, range } from '../draw/noise.ts';
import {
  CLEAR,
  faded,
  LINEN,
  type Ramp,
  RUST,
  STEEL,
  STONE,
  STRAW,
  TEAL,
  tone,
  WHITE,
} from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';

/** A muzzle flash, growing east from the centre and dying into smoke. */
export function flash(frame: number): Picture {
  const picture = new Picture(32, 32);
  if (frame === 2)
    return picture
      .ellipse(22, 15, 4, 3, faded(LINEN[4], 0.55))
      .ellipse(27, 14, 3, 3, faded(LINEN[5], 0.4))
      .dot(29, 18, RUST[4]);
  [RUST[4], STRAW[4], WHITE].forEach((colour, ring) => {
    const size = (frame ? 1 : 0.75) * (1 - ring * 0.27);
    const star = [0, 0, 5, -7, 5, -2.5, 9, -3, 16, 0, 9, 3, 5, 2.5, 5, 7];
    picture.polygon(
      star.map((n) => 16 + n * size),
      colour,
    );
  });
  return picture;
}

/** A sword's arc, bulging east. */
export function slash(frame: number): Picture {
  const [from = 0, to = 0] =
    [
      [-1.3, 0.2],
      [-1.1, 1.2],
      [0.3, 1.4],
    ][frame] ?? [];
  return new Picture(32, 32, (x, y) => {
    const [radius, angle] = [Math.hypot(x - 11.5, y - 15.5), Math.atan2(y - 15.5, x - 11.5)];
    const along = (angle - from) / (to - from);
    if (along < 0 || along > 1 || radius > 15) return CLEAR;
    if (radius < 15 - Math.sin(along ** 2 * Math.PI) * (frame === 1 ? 6 : 3) - 0.6) return CLEAR;
    return faded(radius > 12.5 ? WHITE : STEEL[4], frame === 2 ? 0.6 : 1);
  });
}

/** A conjured bolt in flight, its tail to the west. */
export function bolt(frame: number, ramp: Ramp): Picture {
  const picture = new Picture(32, 32).ellipse(16, 16, 8, 7, faded(ramp[4], 0.25));
  for (const n of range(6)) {
    const radius = 0.8 + n * 0.6;
    picture.ellipse(
      3 + n * 2.4,
      16 + Math.sin(n * 1.3 + frame * 2.1) * (2 - n * 0.35),
      radius,
      radius,
      tone(ramp, 2.4 + n / 3),
    );
  }
  picture.ellipse(17, 16, 3.6, 3.2, ramp[5]).ellipse(17.5, 16, 2.2, 2, WHITE);
  for (const n of range(4)) picture.dot(2 + hash(n, frame) * 16, 9 + hash(n, frame, 1) * 14, ramp[5]);
  return picture;
}

/** A fireball that swells, hollows and drifts off as smoke, in a frame 5 m across. */
export function blast(frame: number): Picture {
  const picture = new Picture(160, 160);
  const reach = [8, 24, 38, 46, 50, 53, 55, 56][frame] ?? 0;
  if (frame < 4) {
    const ring = 30 + frame * 16;
    picture.ellipse(80, 80, ring, ring, (x, y) =>
      faded(STRAW[5], Math.hypot(x - 79.5, y - 79.5) > ring - 2 ? 0.8 - frame * 0.18 : 0.22 - frame * 0.06),
    );
  }
  const cloud = new Picture(160, 160);
  const fire = [RUST[2], RUST[3], RUST[4], STRAW[4], WHITE];
  const puffs = range(46).map((n) => {
    const out = Math.sqrt((n + 0.5) / 46) * (0.85 + hash(n) * 0.25);
    return {
      n,
      out,
      cx: 80 + Math.cos(n * 2.4) * reach * out,
      cy: 80 + Math.sin(n * 2.4) * reach * out * 0.85 - frame * 1.5,
    };
  });
  for (const { n, out, cx, cy } of puffs.toSorted((a, b) => a.cy - b.cy)) {
    if (out < (frame - 3) * 0.16) continue;
    const radius = ([9, 12, 14, 14, 13, 11, 8, 5][frame] ?? 0) * (0.65 + hash(n, 1) * 0.5);
    const heat = 5.6 - frame * 1.05 - out * 2.2 + hash(n, 2);
    cloud.ellipse(cx, cy, radius, radius, (x, y) => {
      const lit =
        0.9 - Math.hypot(x - cx + radius / 3, y - cy + radius / 2) / radius + noise(x, y, 4, frame) * 0.4;
      return heat < 0
        ? tone(STONE, 1.8 + frame * 0.15 + lit * 1.5)
        : (fire[Math.max(0, Math.min(4, Math.round(heat + lit * 1.4)))] ?? WHITE);
    });
  }
  picture.rect(0, 0, 160, 160, (x, y) => cloud.at(x, y) && faded(cloud.at(x, y), 1.55 - frame * 0.18));
  for (const n of range(frame ? 22 : 0)) {
    const far = Math.min(77, reach + 12 + hash(n, 5) * 18);
    picture.rect(80 + Math.cos(n * 1.7) * far, 80 + Math.sin(n * 1.7) * far, frame < 5 ? 2 : 1, 1, STRAW[4]);
  }
  return picture;
}

/** A pane of light that stands on the ground point of a figure's frame. Panes overlap into a barrier. */
export function ward(frame: number): Picture {
  const picture = new Picture(48, 48).ellipse(24, 38, 12, 4, faded(TEAL[4], 0.3));
  picture.polygon([15, 14, 24, 7, 33, 14, 33, 36, 24, 41, 15, 36], (x, y) =>
    faded(TEAL[4], (x + y + frame * 5) % 10 < 2 ? 0.6 : x < 24 ? 0.36 : 0.24),
  );
  picture.line(
    [
      [15, 14],
      [24, 7],
      [32, 14],
      [32, 35],
      [24, 40],
      [15, 35],
      [15, 14],
    ],
    TEAL[4],
  );
  picture.line(
    [
      [24, 18],
      [28, 24],
      [24, 30],
      [20, 24],
      [24, 18],
    ],
    frame ? WHITE : TEAL[5],
  );
  for (const n of range(5)) picture.dot(13 + hash(n, frame) * 22, 4 + hash(n, frame, 2) * 32, WHITE);
  return picture;
}

export function dust(frame: number): Picture {
  const picture = new Picture(16, 16);
  const [radius, apart] = [[2, 3, 3, 2][frame] ?? 0, 1 + frame];
  for (const [dx, dy] of [
    [-1, 0.4],
    [1, 0.5],
    [0, -0.7],
  ] as const)
    picture.ellipse(
      8 + dx * apart,
      8 + dy * apart,
      radius,
      radius,
      faded(LINEN[dy < 0 ? 5 : 4], 0.8 - frame * 0.16),
    );
  return picture;
}
