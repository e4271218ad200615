import { hash, noise, range } from '../../draw/noise.ts';
import { EARTH, INK, LEAF, LINEN, RUST, STRAW, WATER, WHITE, WOOD, shade } from '../../draw/palette.ts';
import type { Picture } from '../../draw/picture.ts';
import { figure } from '../../figures/frames.ts';
import { HIGH, blend, glow, hills, sky, tree } from './scenery.ts';

/** A golden evening. Carts wait at the open doors of the granary, on which a chart is nailed. */
export function granary(): Picture {
  const picture = sky([WATER[3], WATER[4], WATER[5], STRAW[5], STRAW[4], RUST[4]], 74, 6);
  glow(picture, 40, 56, 48, WHITE, 0.14);
  picture.ellipse(40, 56, 11, 11, WHITE);
  hills(picture, 74, 14, 12, WATER[4]);
  const fields = (x: number, y: number): number => {
    const plot = hash(Math.floor((x + y * 3) / 46), Math.floor((y + x / 14) / 9), 2);
    return (plot > 0.6 ? STRAW : LEAF)[plot > 0.3 && (x + y * 3) % 5 > 0 ? 4 : 3];
  };
  const top = hills(picture, 82, 10, 5, fields);
  for (const x of [12, 70, 82, 116]) tree(picture, x, top(x) + 3, 5, [LEAF[2], LEAF[3], LEAF[4]]);
  hills(
    picture,
    108,
    6,
    1,
    blend([LEAF[4], LEAF[3], LEAF[2]], (x, y) => (y - 100) / 50 + 0.5 * (noise(x / 2, y, 2) - 0.5)),
  );
  picture.polygon(
    [0, 112, 160, 110, 206, 112, 196, 124, 120, 132, 0, 138],
    blend([EARTH[3], EARTH[4], EARTH[5]], (x, y) => noise(x / 9, y, 2)),
  );
  tree(picture, 246, 108, 34, [LEAF[1], LEAF[2], LEAF[3], LEAF[5]]);

  const planks = blend([WOOD[1], WOOD[2], WOOD[3], WOOD[4], WOOD[5]], (x, y) =>
    x % 5 === 0 ? 0.2 : 0.9 - (x - 138) / 190 + 0.2 * (hash(Math.floor(x / 5), y >> 5) - 0.5),
  );
  picture.polygon([226, 112, 226, 104, 256, 108, 256, 122], shade(0.35));
  picture.polygon([138, 113, 138, 58, 182, 22, 226, 58, 226, 113], planks);
  picture
    .line(
      [
        [134, 66],
        [182, 26],
        [230, 66],
      ],
      shade(0.4),
      4,
    )
    .line(
      [
        [132, 62],
        [182, 20],
        [232, 62],
      ],
      RUST[1],
      5,
    )
    .line(
      [
        [131, 60],
        [182, 18],
      ],
      RUST[3],
      2,
    );
  picture
    .rect(176, 40, 12, 13, WOOD[0])
    .rect(176, 49, 12, 4, STRAW[3])
    .rect(156, 64, 52, 3, WOOD[1])
    .rect(162, 67, 40, 46, WOOD[0]);
  picture.polygon(
    [162, 113, 162, 98, 182, 80, 202, 96, 202, 113],
    blend([STRAW[2], STRAW[3], STRAW[4], STRAW[5]], (x, y) => (205 - x) / 50 + 0.5 * (hash(x, y) - 0.5)),
  );
  for (const x of [143, 202])
    picture
      .rect(x, 67, 19, 48, (px) => RUST[px % 4 === 0 ? 1 : 2])
      .rect(x, 70, 19, 2, RUST[0])
      .rect(x, 108, 19, 2, RUST[0]);
  picture.rect(144, 75, 17, 22, WHITE).rect(146, 94, 13, 1, INK).dot(152, 76, INK);
  [10, 12, 3, 11].forEach((height, n) =>
    picture.rect(147 + n * 3, 94 - height, 2, height, height < 5 ? RUST[3] : LEAF[3]),
  );

  for (const [x, y] of [
    [2, 124],
    [52, 123],
    [102, 121],
  ] as const) {
    picture.ellipse(x + 22, y + 5, 22, 2, shade(0.35));
    for (const n of range(5))
      picture
        .ellipse(x + 5 + (n % 3) * 9 + (n > 2 ? 4 : 0), y - (n > 2 ? 18 : 13), 5, 4, LINEN[2])
        .ellipse(x + 4 + (n % 3) * 9 + (n > 2 ? 4 : 0), y - (n > 2 ? 19 : 14), 4, 3, LINEN[5]);
    picture
      .rect(x - 1, y - 12, 30, 9, (_, py) => WOOD[py % 3 === 0 ? 1 : 3])
      .line(
        [
          [x + 28, y - 6],
          [x + 40, y - 9],
        ],
        WOOD[1],
      );
    picture
      .ellipse(x + 13, y - 1, 7, 7, WOOD[0])
      .ellipse(x + 13, y - 1, 5, 5, WOOD[4])
      .rect(x + 7, y - 1, 12, 1, WOOD[0])
      .rect(x + 13, y - 7, 1, 12, WOOD[0]);
  }
  for (const [name, x, y, facing] of [
    ['villager', 40, 131, 'e'],
    ['villager', 90, 130, 'e'],
    ['villager', 212, 126, 's'],
  ] as const)
    picture.ellipse(x + 6, y, 11, 2, shade(0.35)).stamp(figure(name, 'neutral', facing, {}), x - 24, y - 38);
  for (const n of range(130)) {
    const [x, y] = [n * 2, 141 - 6 * hash(n, 4)];
    picture
      .line(
        [
          [x, HIGH],
          [x + 1, y],
        ],
        STRAW[2],
      )
      .rect(x + 1, y - 3, 2, 4, STRAW[3 + (n % 3)]!);
  }
  return picture;
}
