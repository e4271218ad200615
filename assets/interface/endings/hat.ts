import { hash, noise, range } from '../../draw/noise.ts';
import {
  CLEAR,
  EARTH,
  INK,
  LEAF,
  LINEN,
  RUST,
  STEEL,
  STRAW,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  shade,
} from '../../draw/palette.ts';
import { Picture } from '../../draw/picture.ts';
import { HIGH, WIDE, blend, glow, hills, house, sky, stars } from './scenery.ts';

/** An office at night: a candle, an open ledger and a hat on a peg. Far farms are lit in the window. */
export function hat(): Picture {
  const lit = (x: number, y: number): number => 1 - Math.hypot(x - 150, (y - 78) * 1.2) / 150;
  const boards = (x: number, y: number): number =>
    lit(x, y) * 0.8 - (x % 18 === 0 ? 0.2 : 0) + 0.12 * (noise(x, y / 9, 2) - 0.5);
  const picture = new Picture(
    WIDE,
    HIGH,
    blend([INK, VIOLET[0], WOOD[0], WOOD[1], WOOD[2], WOOD[3]], boards),
  );

  const night = sky([TEAL[0], TEAL[0], TEAL[1], TEAL[2]], 72, 2);
  stars(night, 55);
  glow(night, 42, 28, 16, TEAL[5], 0.08);
  night.ellipse(42, 28, 6, 6, TEAL[5]);
  hills(night, 68, 12, 2, STEEL[1]);
  hills(night, 80, 8, 7, STEEL[0]);
  for (const [x, y, size] of [
    [26, 68, 5],
    [72, 66, 4],
    [84, 79, 7],
    [40, 82, 6],
  ] as const) {
    house(night, x, y, size, {
      wall: STEEL[2],
      side: STEEL[1],
      roof: [INK, INK],
      beam: INK,
      window: STRAW[4],
    });
    glow(night, x + size, y - 2, 8, STRAW[4], 0.05);
  }
  picture
    .rect(16, 8, 92, 82, WOOD[0])
    .rect(107, 8, 1, 82, WOOD[3])
    .rect(20, 12, 84, 74, (x, y) => night.at(x, y));
  picture
    .rect(61, 12, 3, 74, WOOD[0])
    .rect(20, 44, 84, 2, WOOD[0])
    .rect(12, 87, 100, 4, WOOD[1])
    .rect(12, 87, 100, 1, WOOD[3]);

  picture.rect(176, 24, 68, 6, WOOD[1]).rect(180, 29, 68, 1, WOOD[3]).ellipse(238, 27, 2, 2, STRAW[2]);
  const felt = blend(
    [INK, STEEL[0], STEEL[1], STEEL[2], EARTH[3]],
    (x, y) => (222 - x) / 42 + (y - 40) / 120,
  );
  picture.ellipse(211, 51, 27, 8, shade(0.6)).polygon([194, 23, 222, 23, 220, 39, 196, 39], shade(0.6));
  picture
    .ellipse(204, 48, 26, 7, felt)
    .polygon([188, 18, 220, 18, 217, 47, 191, 47], felt)
    .ellipse(204, 18, 16, 3, STEEL[1]);
  picture.rect(
    191,
    39,
    27,
    6,
    blend([RUST[0], RUST[1], RUST[2], RUST[3]], (x) => (218 - x) / 27),
  );
  picture.polygon([196, 31, 203, 30, 204, 39, 197, 39], LINEN[4]).rect(198, 34, 4, 1, LINEN[1]);

  const grain = (x: number, y: number): number =>
    1 - Math.hypot(x - 150, (y - 110) * 2.4) / 150 + 0.2 * (noise(x / 14, y, 1.5) - 0.5);
  picture
    .rect(0, 102, WIDE, 42, blend([INK, WOOD[0], WOOD[1], WOOD[2], WOOD[3], WOOD[4]], grain))
    .rect(0, 101, WIDE, 1, INK);
  picture
    .polygon([46, 108, 132, 108, 142, 140, 28, 140], shade(0.6))
    .polygon([50, 106, 134, 106, 144, 137, 36, 137], RUST[1]);
  const paper = blend(
    [LINEN[1], LINEN[2], LINEN[3], LINEN[4], LINEN[5]],
    (x) => (x - 20) / 110 - (Math.abs(x - 91) < 4 ? 0.3 : 0),
  );
  picture.polygon(
    [53, 104, 80, 101, 92, 105, 104, 101, 131, 104, 140, 134, 104, 131, 90, 135, 76, 131, 40, 134],
    paper,
  );
  picture
    .line(
      [
        [92, 105],
        [90, 134],
      ],
      LINEN[0],
    )
    .line(
      [
        [91, 134],
        [93, 142],
      ],
      RUST[2],
      2,
    );
  for (const row of range(7))
    for (const left of [56 - row * 1.4, 98])
      picture.rect(left, 108 + row * 3, 28 + row, 1, (x, y) => (hash(x >> 1, y) > 0.25 ? LINEN[0] : CLEAR));
  picture.line(
    [
      [97, 120],
      [133, 120],
    ],
    RUST[2],
  );
  for (const n of range(6)) picture.rect(176 + n * 9, 120 + 16 * hash(n, 8), 7, 3, LINEN[4 - (n >> 1)]!);
  for (const n of range(4))
    picture
      .rect(214 + (n % 2) * 3, 106 - n * 6, 36, 5, [RUST[0], LEAF[1], VIOLET[1], WOOD[1]][n]!)
      .rect(214 + (n % 2) * 3, 107 - n * 6, 26, 3, LINEN[1]);
  picture
    .rect(176, 104, 9, 8, INK)
    .rect(177, 105, 1, 5, STEEL[3])
    .line(
      [
        [181, 104],
        [192, 80],
      ],
      LINEN[3],
    )
    .polygon([184, 96, 186, 84, 196, 73, 193, 88], LINEN[4]);

  picture
    .ellipse(152, 113, 12, 4, STRAW[1])
    .ellipse(152, 112, 10, 3, STRAW[3])
    .rect(149, 86, 7, 26, LINEN[4])
    .rect(149, 86, 7, 5, WHITE)
    .rect(148, 87, 2, 11, LINEN[5]);
  glow(picture, 152, 78, 34, STRAW[4], 0.1);
  picture.polygon([149, 81, 153, 69, 156, 81, 152, 86], RUST[4]).ellipse(152.5, 80, 2, 4, WHITE);
  return picture;
}
