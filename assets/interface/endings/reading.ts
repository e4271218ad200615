import { hash, noise, range } from '../../draw/noise.ts';
import { EARTH, INK, LINEN, RUST, STONE, STRAW, VIOLET, WHITE, WOOD, shade } from '../../draw/palette.ts';
import type { Picture } from '../../draw/picture.ts';
import { figure } from '../../figures/frames.ts';
import { HIGH, WIDE, blend, glow, hills, house, sky, backlit, tree } from './scenery.ts';

/** Dawn. Mara reads to the town from the rim of its well, and brass plates glint in the pond. */
export function reading(): Picture {
  const picture = sky([VIOLET[1], VIOLET[2], VIOLET[3], VIOLET[4], RUST[4], RUST[5], STRAW[5]], 74, 3);
  glow(picture, 128, 62, 58, STRAW[5], 0.16);
  picture.ellipse(128, 62, 19, 19, WHITE);
  hills(picture, 78, 12, 4, VIOLET[3]);
  hills(picture, 83, 8, 9, VIOLET[2]);
  const lit = (x: number, y: number): number =>
    1 - Math.hypot((x - 128) / 150, (y - 84) / 75) + 0.25 * (noise(x / 3, y, 2) - 0.5);
  picture.rect(0, 86, WIDE, HIGH, blend([VIOLET[0], EARTH[0], EARTH[1], EARTH[2], EARTH[4], RUST[5]], lit));
  tree(picture, 70, 86, 18, [VIOLET[0], VIOLET[1], VIOLET[2]]);
  tree(picture, 243, 84, 28, [VIOLET[0], VIOLET[1], VIOLET[2]]);
  const colours = {
    wall: LINEN[2],
    side: LINEN[0],
    roof: [VIOLET[0], RUST[1]],
    beam: WOOD[0],
    window: STRAW[4],
  } as const;
  for (const [x, y, size] of [
    [58, 88, 14],
    [166, 88, 14],
    [192, 94, 24],
    [-4, 98, 30],
  ] as const)
    house(picture, x, y, size, colours);

  picture.ellipse(220, 130, 50, 17, EARTH[0]);
  picture.ellipse(
    220,
    130,
    47,
    14,
    blend(
      [RUST[4], VIOLET[4], VIOLET[3], VIOLET[2]],
      (x, y) => (y - 116) / 28 + 0.5 * (noise(x / 6, y, 1.5) - 0.5),
    ),
  );
  for (const n of range(9)) {
    const [x, y] = [186 + n * 8, 122 + 16 * hash(n, 3)];
    picture
      .rect(x, y, 5, 2, STRAW[3])
      .rect(x, y + 2, 5, 1, STRAW[1])
      .dot(x + 1, y, WHITE);
    if (n % 3 === 1) picture.rect(x + 1, y - 2, 1, 5, WHITE).rect(x - 1, y, 5, 1, WHITE);
  }

  const stones = (x: number, y: number): number =>
    y % 4 === 0 || (x + (y & 4)) % 8 === 0 ? STONE[0] : STONE[hash((x + (y & 4)) >> 3, y >> 2) > 0.5 ? 1 : 2];
  picture.ellipse(128, 103, 24, 6, shade(0.5)).ellipse(128, 98, 18, 5, stones).rect(110, 85, 36, 13, stones);
  picture.ellipse(128, 85, 18, 4, STONE[4]).ellipse(128, 84, 13, 2, INK);
  picture.stamp(figure('rifleman', 'party', 's', {}), 104, 50);
  picture.rect(121, 73, 14, 7, RUST[1]).rect(122, 72, 12, 1, WHITE).rect(127, 73, 2, 7, RUST[0]);

  // Only shapes, since any of them may have died.
  const crowd = [
    ['hob', 80, 112],
    ['garrity', 168, 110],
    ['henderson', 58, 118],
    ['dot', 98, 122],
    ['dobbs', 152, 124],
    ['noll', 24, 130],
    ['sprat', 46, 138],
    ['anstey', 76, 140],
    ['pip', 118, 136],
    ['ilse', 140, 146],
    ['osier', 8, 152],
    ['villager', 100, 156],
  ] as const;
  for (const [name, x, y] of crowd) {
    picture.ellipse(x, y + 2, 9, 4, shade(0.4));
    picture.stamp(
      backlit(figure(name, 'neutral', 'n', {}), RUST[4], y > 125 ? INK : VIOLET[0]),
      x - 24,
      y - 38,
    );
  }
  return picture;
}
