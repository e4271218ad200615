import { hash, noise, range } from '../../draw/noise.ts';
import { INK, RUST, STEEL, STRAW, TEAL, VIOLET, WHITE, WOOD } from '../../draw/palette.ts';
import { Picture } from '../../draw/picture.ts';
import { HIGH, WIDE, backlit, blend, glow, hills, house, sky, stars } from './scenery.ts';

/** Night. An antlered figure with a rifle stands against the moon, above a town with its shutters closed. */
export function antlers(): Picture {
  const picture = sky([INK, VIOLET[0], TEAL[0], TEAL[1], TEAL[2]], 108, 11);
  stars(picture, 80);
  glow(picture, 78, 52, 74, TEAL[4], 0.06);
  picture.ellipse(
    78,
    52,
    40,
    40,
    blend([STEEL[4], STEEL[5], WHITE], (x, y) => 1.5 * noise(x, y, 11, 4) + 0.3 * noise(x, y, 3) - 0.2),
  );
  hills(picture, 104, 16, 6, TEAL[0]);
  hills(
    picture,
    116,
    8,
    2,
    blend([STEEL[1], STEEL[0], INK], (x, y) => (y - 108) / 44 + 0.3 * (noise(x / 5, y, 2) - 0.5)),
  );
  picture
    .rect(204, 90, 8, 28, STEEL[2])
    .polygon([202, 91, 208, 74, 214, 91], VIOLET[0])
    .rect(207, 94, 2, 4, INK);
  const colours = {
    wall: STEEL[2],
    side: STEEL[1],
    roof: [VIOLET[0], TEAL[1]],
    beam: STEEL[0],
    window: WOOD[0],
  } as const;
  for (const [x, y, size] of [
    [156, 118, 8],
    [180, 119, 9],
    [218, 120, 9],
    [238, 125, 10],
    [164, 131, 11],
    [196, 135, 13],
    [228, 142, 14],
  ] as const)
    house(picture, x, y, size, colours);
  picture.rect(202, 128, 1, 3, STRAW[4]);

  const crest = (x: number): number => 92 + ((x - 72) / (x < 72 ? 17 : 13)) ** 2 + 3 * noise(x, 0, 8);
  for (const x of range(180))
    picture
      .rect(x, crest(x) - (hash(x) > 0.7 ? 4 * hash(x, 1) : 0), 1, HIGH, INK)
      .dot(x, crest(x) + 1, hash(x, 2) > 0.4 ? TEAL[1] : INK);
  const raider = new Picture(WIDE, HIGH)
    .ellipse(78, 44, 4.5, 5.5, INK)
    .polygon([80, 42, 87, 47, 80, 49], INK);
  raider.polygon(
    [75, 48, 82, 48, 87, 54, 86, 68, 88, 83, 76, 82, 68, 85, 65, 81, 58, 81, 68, 67, 70, 53],
    INK,
  );
  raider
    .line(
      [
        [74, 80],
        [72, 95],
      ],
      INK,
      4,
    )
    .line(
      [
        [83, 80],
        [85, 95],
      ],
      INK,
      4,
    )
    .line(
      [
        [85, 55],
        [90, 63],
        [96, 60],
      ],
      INK,
      3,
    );
  raider
    .line(
      [
        [98, 42],
        [96, 78],
      ],
      INK,
      2,
    )
    .polygon([94, 72, 98, 72, 99, 95, 92, 95], INK);
  for (const way of [-1, 1]) {
    const at = (x: number, y: number): [number, number] => [78 + way * x, y];
    raider.line([at(2, 40), at(8, 35), at(14, 29), at(16, 21)], INK, 2);
    for (const [x, y, toX, toY] of [
      [6, 36, 4, 28],
      [11, 32, 9, 22],
      [12, 31, 21, 28],
      [15, 25, 21, 20],
      [16, 21, 14, 16],
    ] as const)
      raider.line([at(x, y), at(toX, toY)], INK);
  }
  picture.stamp(backlit(raider, TEAL[0])).rect(80, 43, 2, 1, RUST[4]);
  return picture;
}
