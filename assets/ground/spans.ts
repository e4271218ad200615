import { hash, range } from '../draw/noise.ts';
import { EARTH, LINEN, type Ramp, shade, STRAW, tone, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';

// Pictures that span several tiles.

/** Three tiles long and two wide. The middle pair repeats for a longer bridge. */
export function bridge(eastward: boolean): Picture {
  const picture = new Picture(eastward ? 96 : 64, eastward ? 64 : 96);
  const rect = (
    along: number,
    across: number,
    length: number,
    width: number,
    paint: (a: number, b: number) => number,
  ): void => {
    if (eastward) picture.rect(along, across, length, width, paint);
    else picture.rect(across, along, width, length, (x, y) => paint(y, x));
  };
  rect(3, 8, 92, 56, () => shade(0.42));
  for (const plank of range(14)) {
    const [from, to] = [Math.round((plank + 0.5) * 6.4), Math.round((plank + 1.5) * 6.4)];
    const [ragged, step] = [Math.floor(hash(plank % 5) * 3), 3 + (hash(plank % 5, 2) > 0.6 ? 1 : 0)];
    rect(from, 2 + ragged, to - from, 56, (along, across) => {
      if (along === to - 1 || across > 55 + ragged) return WOOD[1];
      if ((across === 14 || across === 46) && along === from + 2) return WOOD[1];
      return tone(
        plank % 5 === 1 ? WOOD : EARTH,
        step -
          (plank % 5 === 1 && step > 3 ? 1 : 0) -
          (hash(along % 32, (across + (along % 32) * 5) / 8) > 0.8 ? 1 : 0),
      );
    });
  }
  for (const side of [5, 50]) {
    rect(
      2,
      side,
      92,
      6,
      (_, across) => [WOOD[1], WOOD[5], WOOD[4], WOOD[2], WOOD[0], shade(0.3)][across - side] ?? 0,
    );
    for (const post of [8, 48, 84]) {
      const [x, y] = eastward ? [post, side] : [side, post];
      picture
        .rect(x - 1, y - 5, 7, 11, WOOD[0])
        .rect(x, y - 4, 5, 9, WOOD[2])
        .rect(x, y - 4, 2, 9, WOOD[3])
        .rect(x, y - 4, 5, 3, WOOD[5]);
    }
  }
  return picture;
}

/** Two tiles each way. */
export function rug(ramp: Ramp): Picture {
  const picture = new Picture(64, 64).rect(6, 13, 54, 40, shade(0.3));
  picture.rect(2, 13, 60, 38, (_, y) => (y % 2 ? LINEN[3] : 0));
  return picture.rect(5, 12, 54, 40, (x, y) => {
    const [dx, dy] = [Math.abs(x - 31.5), Math.abs(y - 31.5)];
    const border = Math.min(27 - dx, 20 - dy);
    if (border < 2) return ramp[0];
    if (border < 6)
      return border > 3 && border < 5 && (Math.floor(dx) + Math.floor(dy)) % 4 < 2 ? STRAW[2] : ramp[1];
    const diamond = Math.floor(dx / 3) + Math.floor(dy / 2);
    return (
      [LINEN[3], ramp[1], ramp[0], STRAW[1], ramp[1], LINEN[2]][diamond] ??
      (diamond === 8 ? ramp[0] : ramp[1])
    );
  });
}
