import { hash, noise, range } from '../../draw/noise.ts';
import {
  CLEAR,
  EARTH,
  GRASS,
  INK,
  LEAF,
  LINEN,
  RUST,
  STEEL,
  STONE,
  STRAW,
  WOOD,
  faded,
  shade,
} from '../../draw/palette.ts';
import { Picture } from '../../draw/picture.ts';
import { figure } from '../../figures/frames.ts';
import { HIGH, backlit, blend, glow, hills, sky, tree } from './scenery.ts';

/** A coach on an empty road, going away from one thin column of smoke. */
export function purse(): Picture {
  const picture = sky([STEEL[1], STEEL[2], STEEL[3], STONE[4], LINEN[4], RUST[5]], 76, 8);
  for (const n of range(70)) {
    const x = 190 + (n * n) / 150 + 5 * (noise(0, n, 9) - 0.5);
    picture.ellipse(x, 70 - n, 1 + n / 14, 1.5, faded(STONE[0], 0.6 - n / 130));
  }
  hills(picture, 76, 8, 21, STEEL[3]);
  glow(picture, 190, 71, 9, RUST[3], 0.22);
  hills(picture, 82, 7, 3, STEEL[2]);
  hills(
    picture,
    88,
    5,
    14,
    blend(
      [GRASS[3], GRASS[1], GRASS[0], LEAF[0]],
      (x, y) => (y - 82) / 66 + 0.45 * (noise(x / 5, y, 2.5) - 0.5),
    ),
  );
  for (let y = 84; y < HIGH; y++) {
    const near = (y - 84) / 60;
    const [middle, half] = [186 - 130 * near + 22 * Math.sin(near * 6), 1 + 58 * near];
    const ruts = (x: number): number =>
      (Math.abs(Math.abs(x - middle) / half - 0.45) < 0.08 ? 0.1 : 0.9 - near * 0.5) +
      0.3 * (noise(x / 4, y, 1.5) - 0.5);
    picture.rect(middle - half, y, 2 * half, 1, blend([EARTH[0], EARTH[1], EARTH[2], EARTH[4]], ruts));
  }
  tree(picture, 232, 104, 20, [LEAF[0], LEAF[1], GRASS[1]]);
  picture
    .rect(196, 106, 3, 28, WOOD[0])
    .polygon([186, 108, 208, 106, 213, 109, 208, 113, 186, 115], LINEN[2])
    .rect(190, 110, 15, 1, LINEN[0]);

  picture.ellipse(86, 131, 62, 4, shade(0.5));
  for (const [x, y, coat] of [
    [30, 106, WOOD[0]],
    [38, 109, WOOD[1]],
  ] as const) {
    picture
      .ellipse(x + 6, y, 15, 7, coat)
      .polygon([x - 9, y, x - 14, y - 15, x - 8, y - 17, x + 2, y - 5], coat);
    picture
      .polygon([x - 10, y - 21, x - 13, y - 17, x - 22, y - 10, x - 19, y - 7, x - 8, y - 12], coat)
      .line(
        [
          [x - 8, y - 17],
          [x + 1, y - 7],
        ],
        INK,
        2,
      );
    for (const [hip, knee, hoof] of [
      [-5, -12, -10],
      [-2, -1, 2],
      [14, 12, 7],
      [17, 21, 25],
    ] as const)
      picture.line(
        [
          [x + hip, y + 3],
          [x + knee, y + 12],
          [x + hoof, y + 20],
        ],
        coat,
        2,
      );
    picture
      .line(
        [
          [x + 20, y - 3],
          [x + 25, y + 6],
        ],
        INK,
        2,
      )
      .rect(x, y - 7, 12, 1, WOOD[3]);
  }
  picture
    .rect(68, 94, 18, 14, WOOD[0])
    .line(
      [
        [48, 110],
        [84, 116],
      ],
      INK,
      2,
    )
    .stamp(figure('coachman', 'neutral', 's', { crouched: true, drop: 6 }), 52, 58);
  picture.line(
    [
      [70, 86],
      [48, 96],
      [24, 99],
    ],
    INK,
  );
  picture.polygon(
    [84, 78, 132, 78, 134, 104, 126, 118, 92, 118, 83, 104],
    blend([RUST[0], RUST[1], RUST[2]], (x, y) => (x - 70) / 80 - (y - 80) / 90),
  );
  picture
    .rect(81, 75, 54, 3, INK)
    .rect(84, 101, 50, 1, STRAW[2])
    .rect(98, 81, 1, 36, RUST[0])
    .rect(119, 81, 1, 36, RUST[0])
    .rect(115, 104, 3, 1, STRAW[4]);
  picture
    .rect(101, 82, 16, 16, STRAW[4])
    .stamp(
      new Picture(16, 16).stamp(backlit(figure('rifleman', 'party', 's', {}), WOOD[1], WOOD[0]), -16, -6),
      101,
      82,
    );
  picture
    .ellipse(112, 67, 13, 9, WOOD[2])
    .ellipse(114, 65, 10, 6, WOOD[4])
    .polygon([107, 53, 118, 52, 114, 60, 110, 60], WOOD[3])
    .rect(109, 58, 7, 2, RUST[2])
    .ellipse(113, 67, 3, 3, STRAW[4]);
  for (const [x, y, radius] of [
    [86, 121, 10],
    [128, 117, 14],
  ] as const) {
    const rim = (px: number, py: number): number =>
      Math.hypot(px + 0.5 - x, py + 0.5 - y) > radius - 2 ? INK : CLEAR;
    for (const n of range(10))
      picture.line(
        [
          [x, y],
          [x + (radius - 1) * Math.cos(n * 0.628), y + (radius - 1) * Math.sin(n * 0.628)],
        ],
        STRAW[2],
      );
    picture.ellipse(x, y, radius, radius, rim).ellipse(x, y, 2, 2, INK);
  }
  for (const n of range(8))
    picture.ellipse(144 + n * 4, 126 - n * 2.4 - 3 * hash(n), 6, 3, faded(LINEN[3], 0.16));
  return picture;
}
