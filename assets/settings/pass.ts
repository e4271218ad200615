import type { Skin } from '../draw/model.ts';
import { hash, noise, range } from '../draw/noise.ts';
import { CLEAR, LEAF, LINEN, RUST, SNOW, STEEL, STONE, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { BARK, HAY, plain, planks, SACKING } from '../draw/skins.ts';
import { facetedRock } from '../props/outdoors.ts';
import { cover, type Props, stone, wall } from '../props/prop.ts';
import { roofPieces } from '../props/roofs.ts';
import { pineCrown } from '../props/trees.ts';

/** Snow lies on whatever is higher than about `above` pixels. */
function snowy(skin: Skin, above: number): Skin {
  return (x, y, z, top) => (z + noise(x + 64, y + 64, 5) * 6 - 3 > above ? [SNOW, 3.9] : skin(x, y, z, top));
}

const SLATE: Skin = (x, y, z) => [STEEL, 1.7 + (hash(x / 2, y - z) > 0.92 ? -0.8 : 0)];

export const PASS_PROPS: Props = {
  cairn: {
    ...stone('cairn', 1.3),
    foot: [24, 22],
    round: true,
    build: (m) => {
      for (const n of range(5))
        m.lump(
          [(n % 2) * 2 - 1, 0, 2 + n * 5],
          [13 - n * 2.2, 11 - n * 2, 3],
          plain(STONE, 1.4 + (n % 2)),
          3,
        );
      m.box([0, 0, 22], [1, 1, 16], plain(WOOD, 2)).box([1, 0, 32], [9, 1, 5], plain(RUST, 2.6));
    },
  },
  sledge: {
    ...cover('sledge', 'wood', 1),
    foot: [58, 24],
    build: (m) => {
      for (const y of [-11, 10])
        m.beam([-28, y, 1], [22, y, 1], 2, plain(RUST, 1.6)).beam(
          [22, y, 1],
          [29, y, 10],
          2,
          plain(RUST, 1.6),
        );
      m.box([-26, -11, 3], [46, 22, 4], planks(2.6, 5))
        .box([-23, -9, 7], [18, 18, 11], snowy(planks(2.4, 4), 17))
        .lump([7, 0, 10], [11, 9, 6], SACKING, 3);
    },
  },
  'snowy-rock': {
    ...stone('rock', 1),
    foot: [28, 24],
    round: true,
    build: (m) => facetedRock(m, [0, 0], 15, 17, 2, snowy(SLATE, 12)),
  },
  'snowy-boulder': {
    ...wall('boulder', 1.9),
    foot: [46, 38],
    round: true,
    build: (m) =>
      facetedRock(facetedRock(m, [-1, -1], 24, 31, 3, snowy(SLATE, 23)), [15, 12], 9, 9, 5, SLATE),
  },
  woodpile: {
    ...cover('woodpile', 'wood', 1),
    foot: [44, 20],
    build: (m) => {
      const log: Skin = (x, y, z, top) => (y === 9 && !top ? [WOOD, 3.8] : snowy(BARK, 16)(x, y, z, top));
      for (const n of range(12)) {
        const row = n < 5 ? 0 : n < 9 ? 1 : 2;
        const [cx, cz] = [(n - [2, 6.5, 10][row]!) * 9, 3 + row * 6];
        m.box([cx - 4, -10, cz - 4], [9, 20, 8], log, (x, _, z) => Math.hypot(x - cx, z - cz) < 4.2);
      }
    },
  },
  fodder: {
    ...cover('fodder', 'hay', 1.3),
    foot: [40, 34],
    round: true,
    remains: 'straw',
    build: (m) => m.lump([0, 0, 4], [20, 17, 20], snowy(HAY, 20), 2.4).box([-1, -1, 22], [2, 2, 9], BARK),
  },
  juniper: {
    ...cover('juniper', 'hedge', 1),
    foot: [26, 22],
    round: true,
    build: (m) => {
      const needles: Skin = (x, y, z) => [LEAF, 0.6 + hash(x, (y - z) / 2) * 1.4];
      for (const n of range(4))
        m.lump([n * 5 - 8, (n % 2) * 8 - 4, 4], [7, 7, 9 + ((n * 3) % 5)], snowy(needles, 13));
    },
  },
  'toll-bar': {
    ...cover('toll bar', 'wood', 1, '30%'),
    foot: [62, 6],
    build: (m) => {
      for (const x of [-31, 26]) m.box([x, -3, 0], [5, 6, 19], snowy(BARK, 18));
      m.box([-27, -1, 12], [54, 3, 4], (x) => ((x + 32) % 16 < 8 ? [RUST, 2.4] : [LINEN, 4.4]));
    },
  },
};

/** Snow lies on the upper part of each tier, under the dark hem of the one above. */
export function snowyPineCrown(): Picture {
  const green = pineCrown();
  return new Picture(green.width, green.height, (x, y) => {
    const step = LEAF.indexOf(green.at(x, y));
    if (step < 2) return step < 0 ? CLEAR : green.at(x, y);
    return noise(x, y, 4, 6) > 0.68 ? LEAF[2] : SNOW[step > 2 ? 5 : x < green.width / 2 ? 4 : 2];
  });
}

export function snowyRoof(): [label: string, picture: Picture][] {
  return roofPieces('snowy-roof', [SNOW[0], SNOW[2], SNOW[3], SNOW[5], SNOW[5], SNOW[5]]);
}
