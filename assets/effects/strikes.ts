import { hash, noise, range } from '../draw/noise.ts';
import { CLEAR, EARTH, faded, INK, RUST, STRAW, VIOLET, WHITE } from '../draw/palette.ts';
import { Picture, type Xy } from '../draw/picture.ts';

/** A star that flies apart. */
export function hit(frame: number): Picture {
  const picture = new Picture(32, 32);
  const [inner = 0, outer = 0] =
    [
      [0, 7],
      [4, 11],
      [9, 12],
    ][frame] ?? [];
  for (const n of range(8)) {
    const at = (out: number): Xy => [
      15.5 + Math.cos(n * 0.785 + 0.3) * out,
      15.5 + Math.sin(n * 0.785 + 0.3) * out,
    ];
    const reach = n % 2 ? 0.65 : 1;
    picture.line([at(inner * reach), at(outer * reach)], frame === 2 ? STRAW[4] : WHITE);
  }
  return frame ? picture : picture.ellipse(16, 16, 3.5, 3.5, WHITE);
}

/** The ring into which a bolt bursts. */
export function fizzle(frame: number): Picture {
  const radius = [6, 10, 13, 15][frame] ?? 0;
  return new Picture(32, 32, (x, y) => {
    const inside = radius - Math.hypot(x - 15.5, y - 15.5);
    if (inside < 0 || inside > [6, 3, 2, 1][frame]! || noise(x, y, 3, 4) < frame * 0.17) return CLEAR;
    return inside < 1 ? VIOLET[4] : frame ? VIOLET[5] : WHITE;
  });
}

/** A streak that glances off to the east of the centre. */
export function glance(frame: number): Picture {
  const [tail, head] = [48 + frame * 10, 64 + frame * 10];
  return new Picture(96, 3)
    .rect(tail, 1, head - tail, 1, RUST[4])
    .rect(head - 9, 0, 7, 3, faded(STRAW[4], 0.7 - frame * 0.2))
    .rect(head - 10, 1, 10, 1, WHITE);
}

export function scorch(): Picture {
  return new Picture(80, 64, (x, y) => {
    const turn = Math.atan2(y - 32, x - 40);
    const out = Math.hypot(x - 40, (y - 32) * 1.25) / (22 + hash(turn * 7 + 40) * 9 + noise(x, y, 4) * 8);
    return out > 1 ? CLEAR : out > 0.6 ? faded(EARTH[0], 0.3) : faded(INK, out > 0.3 ? 0.35 : 0.5);
  });
}
