import { hash, noise, range } from '../draw/noise.ts';
import { faded, INK, RUST, STEEL, TEAL, VIOLET, WHITE, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { recoloured } from '../draw/transform.ts';
import { HEIGHT, land, ridge, sky, SUN, WIDTH } from './title-land.ts';

// The four stand with their backs to us, each on a 56 by 80 canvas with the feet at (28, 78).

function legs(): Picture {
  return new Picture(56, 80)
    .polygon([22, 48, 29, 48, 26, 64, 24, 79, 17, 79, 20, 75, 21, 62], INK)
    .polygon([28, 48, 35, 48, 36, 63, 37, 75, 40, 79, 33, 79, 31, 64], INK);
}

function rifleman(): Picture {
  return legs()
    .line(
      [
        [43, 35],
        [17, 24],
        [3, 18],
      ],
      STEEL[0],
      2,
    )
    .polygon([38, 31, 49, 35, 48, 40, 38, 35], WOOD[0])
    .line(
      [
        [35, 31],
        [41, 41],
        [42, 34],
      ],
      TEAL[0],
      4,
    )
    .line(
      [
        [21, 32],
        [17, 42],
        [19, 50],
      ],
      TEAL[0],
      4,
    )
    .polygon(
      [25, 26, 32, 26, 37, 30, 34, 44, 38, 66, 30, 67, 28, 56, 25, 68, 12, 64, 19, 54, 22, 44, 19, 30],
      TEAL[0],
    )
    .polygon([25, 30, 29, 30, 27, 44, 22, 64, 17, 63, 24, 45], TEAL[1])
    .rect(22, 44, 12, 2, WOOD[0])
    .ellipse(28.5, 22, 4, 5, WOOD[0])
    .line(
      [
        [28, 25],
        [27, 31],
        [24, 37],
      ],
      RUST[1],
      2,
    )
    .polygon(
      [16, 15, 20, 17, 23, 17, 25, 10, 28, 11, 32, 10, 34, 17, 37, 17, 41, 15, 39, 20, 28, 22, 18, 20],
      INK,
    )
    .rect(23, 16, 11, 1, TEAL[2]);
}

function archer(): Picture {
  return legs()
    .line(
      [
        [41, 24],
        [44, 31],
        [46, 40],
        [46, 52],
        [44, 62],
        [40, 70],
      ],
      WOOD[0],
      2,
    )
    .line(
      [
        [41, 24],
        [40, 70],
      ],
      VIOLET[0],
    )
    .line(
      [
        [34, 34],
        [38, 43],
        [45, 46],
      ],
      INK,
      3,
    )
    .polygon(
      [
        26, 15, 32, 19, 34, 25, 32, 29, 37, 33, 36, 46, 35, 57, 28, 55, 21, 59, 13, 54, 19, 43, 20, 33, 24,
        29, 23, 23,
      ],
      TEAL[0],
    )
    .polygon([26, 18, 29, 21, 28, 30, 25, 27], TEAL[1])
    .polygon([23, 34, 26, 34, 22, 55, 18, 53], TEAL[1])
    .line(
      [
        [20, 29],
        [31, 47],
      ],
      WOOD[0],
      4,
    )
    .line(
      [
        [15, 23],
        [19, 28],
        [18, 21],
      ],
      INK,
    )
    .rect(14, 21, 2, 3, VIOLET[4])
    .rect(17, 19, 2, 3, VIOLET[4]);
}

function blade(): Picture {
  return legs()
    .line(
      [
        [37, 31],
        [42, 41],
        [46, 45],
      ],
      STEEL[0],
      5,
    )
    .polygon([45, 51, 49, 51, 49, 74, 47, 80, 45, 74], STEEL[2])
    .rect(42, 49, 10, 2, INK)
    .rect(46, 40, 2, 9, INK)
    .ellipse(19, 30, 5, 4.5, STEEL[0])
    .ellipse(38, 30, 5, 4.5, STEEL[0])
    .polygon([21, 26, 35, 26, 37, 44, 36, 67, 30, 64, 26, 69, 21, 65, 15, 68, 8, 62, 16, 46], TEAL[0])
    .polygon([23, 29, 26, 29, 22, 50, 16, 65, 13, 62, 20, 47], TEAL[1])
    .polygon([30, 30, 31, 30, 30, 62, 26, 66], TEAL[1])
    .ellipse(28.5, 20, 5, 6, STEEL[0])
    .rect(23, 22, 11, 4, STEEL[0])
    .polygon([30, 15, 29, 10, 24, 8, 18, 11, 14, 18, 20, 14, 25, 13], TEAL[1]);
}

function wizard(): Picture {
  return new Picture(56, 80)
    .line(
      [
        [46, 79],
        [45, 40],
        [46, 22],
        [43, 17],
      ],
      INK,
      2,
    )
    .line(
      [
        [46, 22],
        [50, 17],
      ],
      INK,
    )
    .polygon([33, 30, 40, 37, 47, 36, 47, 40, 42, 42, 41, 52, 33, 44], TEAL[0])
    .polygon([24, 28, 32, 28, 36, 33, 35, 48, 39, 79, 11, 79, 15, 70, 20, 50, 17, 46, 20, 33], TEAL[0])
    .polygon([24, 34, 27, 34, 25, 52, 20, 76, 16, 76, 23, 51], TEAL[1])
    .polygon([30, 52, 31, 52, 32, 76, 28, 76], TEAL[1])
    .rect(21, 48, 14, 1, WOOD[2])
    .polygon([24, 23, 33, 23, 32, 31, 27, 34, 22, 32], STEEL[2])
    .polygon([14, 24, 22, 20, 24, 12, 22, 8, 16, 9, 21, 4, 27, 6, 34, 20, 42, 23, 28, 26], TEAL[0])
    .ellipse(47, 14, 7, 7, faded(TEAL[4], 0.3))
    .ellipse(47, 14, 3, 3.5, TEAL[4])
    .rect(46, 13, 2, 2, WHITE);
}

/** The party on a bluff at dusk. The left half is quiet, for the menu. */
export function title(): Picture {
  const picture = sky();
  land(picture);
  const bluff = (x: number): number =>
    200 + Math.max(0, 292 - x) ** 1.25 * 0.3 + Math.max(0, x - 420) * 0.18 + noise(x, 0, 14, 6) * 4;
  const skyline = (x: number): number => Math.min(bluff(x), 262 - noise(x, 0, 30) * 8);
  const party = [
    [archer(), 300],
    [rifleman(), 342],
    [blade(), 381],
    [wizard(), 420],
  ] as const;
  for (const [figure, x] of party) {
    const sunward = x < SUN.x ? 1 : -1;
    const lit = recoloured(figure, (colour, px, py) =>
      figure.isSolid(px, py) && !figure.at(px + sunward, py) && figure.isSolid(px - sunward * 2, py)
        ? RUST[3]
        : colour,
    );
    picture.stamp(lit, x - 28, bluff(x) - 77);
  }
  ridge(picture, skyline, (x, depth) => {
    const shadowed = party.some(([, at]) => Math.abs(x - at - ((at - SUN.x) * depth) / 55) < 10 + depth / 7);
    const light = noise(x / 5, depth, 2.5, 3) + 0.45 - depth / 42 - Math.abs(x - SUN.x) / 330;
    if (shadowed || light < 0.3) return INK;
    return depth < 1 ? RUST[3] : light > 0.85 ? RUST[1] : light > 0.55 ? RUST[0] : VIOLET[0];
  });
  for (const n of range(150)) {
    const x = hash(n, 21) * WIDTH;
    picture.line(
      [
        [x, Math.min(HEIGHT, skyline(x))],
        [x - hash(n, 22) * 3, skyline(x) - 1 - hash(n, 23) * 5],
      ],
      INK,
    );
  }
  return picture;
}
