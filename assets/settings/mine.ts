import type { Skin } from '../draw/model.ts';
import { cell, hash, range, wrap } from '../draw/noise.ts';
import { RUST, SPOIL, STEEL, STONE, STRAW, TEAL, WOOD } from '../draw/palette.ts';
import { IRON, plain, planks, rusty } from '../draw/skins.ts';
import { LAMPLIGHT, wick } from '../props/flame.ts';
import { facetedRock } from '../props/outdoors.ts';
import { cover, type Props, stone, timber, wall } from '../props/prop.ts';
import { bothWays } from './turned.ts';

const BARE_ROCK: Skin = (x, y, z) => [SPOIL, 1.9 + (hash(x / 2, y - z) > 0.92 ? -0.8 : 0)];
const ORE: Skin = (x, y, z) => {
  const { id, lit } = cell(x, y - z, 4.57, 4, 3);
  return id > 0.8 ? [STRAW, 2.6 + lit] : [STONE, 1.2 + id + lit];
};

export const MINE_PROPS: Props = {
  'pit-prop': {
    ...cover('pit prop', 'pit prop', 2),
    foot: [14, 14],
    remains: 'rock',
    spill: 60,
    build: (m) => {
      m.box([-7, -7, 0], [14, 14, 3], plain(WOOD, 2))
        .box([-4, -4, 3], [8, 8, 30], (x, _, z) =>
          z > 13 && z < 20 ? [RUST, 2.4] : [WOOD, 3.4 + hash(x, z / 7) * 0.9],
        )
        .box([-15, -4, 33], [30, 8, 5], planks(3, 8));
      for (const side of [-1, 1]) m.beam([side * 3, 2, 23], [side * 11, 2, 32], 3, plain(WOOD, 3));
    },
  },
  ...bothWays('mine-cart', { ...cover('cart', 'mine cart', 1), foot: [38, 26] }, (block) => {
    for (const along of [-10, 10])
      for (const across of [-13, 11])
        block(
          [along - 5, across, 0],
          [10, 2, 9],
          plain(STEEL, 1),
          (x, _, z) => Math.hypot(x - along, z - 4) < 4.6,
        );
    const tub = (x: number, y: number, z: number): boolean =>
      Math.abs(x) < 14 + z / 3 && Math.abs(y) < 8 + z / 3;
    block([-19, -13, 4], [38, 26, 11], rusty(STEEL, 2.6), tub);
    block([-19, -13, 15], [38, 26, 2], plain(STEEL, 3.4));
    block([-17, -11, 15], [34, 22, 7], ORE, (x, y, z) => z < 22 - (x * x) / 50 - (y * y) / 22 || z < 17);
  }),
  ...bothWays('rail-stop', { ...timber('buffer stop', 0.6), foot: [10, 28] }, (block) => {
    for (const across of [-11, 7]) block([-5, across, 0], [10, 4, 7], plain(WOOD, 1.8));
    block([-3, -14, 5], [6, 28, 5], plain(WOOD, 3.4));
  }),
  'miners-lamp': {
    ...cover('lamp', 'metal', 1.7, '30%'),
    foot: [6, 6],
    round: true,
    build: (m) =>
      m
        .drum([0, 0, 0], 4, 2, IRON)
        .box([-1, -1, 2], [2, 2, 17], IRON)
        .box([-4, -2, 19], [8, 4, 9], (x, _, z) => [STRAW, x === -4 || x === 3 || z < 21 ? 1 : 4])
        .lump([0, 0, 28], [5, 3, 3], plain(STRAW, 1)),
    burn: (picture, x, y, frame) => wick(picture, x, y - 20, frame),
    light: { radius: 3, colour: LAMPLIGHT },
  },
  'ore-heap': {
    ...stone('ore heap', 1),
    foot: [46, 34],
    round: true,
    build: (m) =>
      m.box([-24, -18, 0], [48, 36, 18], ORE, (x, y, z) => Math.hypot(x / 24, y / 18) + z / 22 < 1),
  },
  'fallen-rock': {
    ...stone('rock', 1),
    foot: [28, 24],
    round: true,
    build: (m) => facetedRock(facetedRock(m, [-1, -1], 14, 17, 2, BARE_ROCK), [9, 8], 6, 6, 4, BARE_ROCK),
  },
  crystals: {
    ...stone('crystals', 1),
    foot: [22, 18],
    round: true,
    build: (m) => {
      facetedRock(m, [0, 0], 11, 6, 1, BARE_ROCK);
      for (const n of range(5))
        m.beam(
          [n * 3 - 6, (n % 2) * 5 - 2, 2],
          [n * 5 - 10, (n % 2) * 6 - 2, 20 - Math.abs(n - 2) * 4],
          3,
          plain(TEAL, 3.2 + (n % 2)),
        );
    },
  },
  'timber-crib': {
    ...timber('timber crib', 1.1),
    foot: [30, 26],
    build: (m) => {
      for (const level of range(4))
        for (const side of [0, 1])
          if (level % 2) m.box([-15, side * 16 - 11, level * 4], [30, 6, 4], plain(WOOD, 2.8));
          else m.box([side * 18 - 12, -13, level * 4], [6, 26, 4], plain(WOOD, 2.2));
    },
  },
  winch: {
    ...wall('winding engine', 2, 'metal'),
    foot: [56, 28],
    build: (m) => {
      const rope: Skin = (x) => [STRAW, wrap(x, 3) ? 1.4 : 0.4];
      m.box([-28, -14, 0], [56, 28, 4], planks(2, 7)).box(
        [-20, -10, 8],
        [40, 20, 20],
        rope,
        (_, y, z) => Math.hypot(y, z - 18) < 9,
      );
      for (const x of [-24, 20])
        m.box([x, -14, 4], [4, 28, 29], rusty(RUST, 1.2), (_, y, z) => Math.hypot(y, z - 18) < 14);
    },
  },
  shaft: {
    type: 'Blocker',
    properties: { name: 'shaft' },
    foot: [60, 60],
    build: (m) => {
      m.box([-30, -30, 0], [60, 60, 4], planks(2.6, 6)).box([-24, -24, 0], [48, 48, 4]);
      m.box([-24, -24, 0], [48, 48, 1], plain(STEEL, -3));
      for (const x of [-8, 4]) m.box([x, -25, 0], [2, 2, 18], plain(WOOD, 3.5));
      for (const z of [4, 9, 14]) m.box([-6, -25, z], [10, 1, 2], plain(WOOD, 3));
    },
  },
};
