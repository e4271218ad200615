import type { Skin } from '../draw/model.ts';
import { hash, range, wrap } from '../draw/noise.ts';
import { LEAF, LINEN, RUST, STEEL, STONE, STRAW, VIOLET, WATER, WOOD } from '../draw/palette.ts';
import { FOLIAGE, plain } from '../draw/skins.ts';
import { LAMPLIGHT, wick } from './flame.ts';
import { onLegs } from './furniture.ts';
import { cover, type Props, stone, wall } from './prop.ts';

const BRASS = plain(STRAW, 2);
const MARBLE = plain(LINEN, 3.4);
const PLATE = plain(STEEL, 2.8);

export const MANOR: Props = {
  'marble-column': {
    ...wall('column', 3),
    foot: [18, 18],
    round: true,
    build: (m) =>
      m
        .box([-10, -9, 0], [20, 18, 3], plain(STONE, 3))
        .drum([0, 0, 3], 8.6, 2, BRASS)
        .drum([0, 0, 5], 7.5, 35, (x) => [LINEN, wrap(x, 3) ? 3.8 : 2.8])
        .drum([0, 0, 38], 8.6, 2, BRASS)
        .box([-10, -6, 40], [20, 13, 4], MARBLE),
  },
  'long-table': {
    ...cover('table', 'wood', 0.8, '50%'),
    foot: [92, 26],
    build: (m) => {
      onLegs(m, 46, 13, 13).box([-46, -4, 12], [92, 8, 1], (_, y) =>
        y === -4 || y === 3 ? [STRAW, 1] : [RUST, 0.4],
      );
      for (const n of range(8)) m.drum([-33 + (n >> 1) * 22, n % 2 ? 8 : -8, 13], 3.6, 1, plain(STEEL, 3.4));
      m.lump([0, 0, 14], [6, 3, 3], plain(WOOD, 3.2));
      for (const x of [-22, 22]) m.drum([x, 0, 13], 2, 5, plain(x < 0 ? LEAF : STRAW, 2));
    },
  },
  desk: {
    ...cover('desk', 'wood', 0.8),
    foot: [38, 20],
    build: (m) => {
      const drawers: Skin = (x, _, z) =>
        Math.abs(Math.abs(x) - 13) < 1 && z % 5 === 2 ? [STRAW, 4] : [WOOD, z % 5 ? 2 : 0.6];
      for (const x of [-18, 8]) m.box([x, -9, 0], [10, 18, 11], drawers);
      m.box([-19, -10, 11], [38, 20, 2], (x, y) =>
        Math.abs(x) < 15 && Math.abs(y) < 7 ? [LEAF, 1] : [WOOD, 1.8],
      )
        .box([-6, -3, 13], [9, 8, 1], plain(LINEN, 3.6))
        .drum([9, -3, 13], 2, 2, plain(STEEL, 0))
        .beam([9, -3, 15], [12, -3, 21], 1, plain(LINEN, 5));
    },
  },
  sofa: {
    ...cover('sofa', 'wood', 0.9),
    foot: [44, 20],
    build: (m) => {
      const plush: Skin = (x, _, z) => [VIOLET, wrap(x, 7) === 3 && z % 5 === 2 ? 0.2 : 1.2];
      m.box([-21, -9, 0], [42, 18, 3], plain(WOOD, 1.6)).lump([0, -7, 10], [21, 3.5, 8], plush, 4);
      for (const side of [-1, 1])
        m.lump([side * 9, 2, 5], [9, 8, 3], plain(VIOLET, 1), 5).lump([side * 19, 1, 7], [3, 9, 5], plush, 4);
    },
  },
  candelabra: {
    ...cover('candelabra', 'metal', 1.6, '30%'),
    foot: [8, 8],
    round: true,
    build: (m) => {
      m.drum([0, 0, 0], 4.4, 2, BRASS)
        .box([-1, -1, 2], [2, 2, 22], BRASS)
        .box([-7, -1, 19], [14, 2, 2], BRASS);
      for (const x of [-6, 0, 6]) m.box([x - 1, -1, x ? 21 : 24], [2, 2, 4], plain(LINEN, 4.4));
    },
    burn: (picture, x, y, frame) =>
      [-6, 0, 6].map((dx, n) => wick(picture, x + dx, y - (dx ? 25 : 28), (frame + n) % 4)),
    light: { radius: 4.5, colour: LAMPLIGHT },
  },
  statue: {
    ...stone('statue', 2.4),
    foot: [20, 16],
    build: (m) =>
      m
        .box([-10, -8, 0], [20, 16, 3], plain(STONE, 2.2))
        .box([-8, -6, 3], [16, 12, 7], plain(STONE, 2.6))
        .lump([0, 0, 14], [6, 3.5, 18], (x) => [STONE, wrap(x, 3) ? 3.8 : 3], 2.6)
        .lump([0, 0, 28], [7.5, 3, 3], plain(STONE, 3.8))
        .lump([0, 1, 36], [3.6, 3, 4], (x, _, z) => [STONE, z === 35 && (x === -2 || x === 1) ? 1.6 : 4])
        .box([-1, 4, 10], [2, 1, 17], plain(STONE, 1.6))
        .box([-4, 4, 23], [8, 1, 2], plain(STONE, 1.6)),
  },
  armour: {
    ...cover('suit of armour', 'metal', 1.9),
    foot: [14, 10],
    build: (m) => {
      m.box([-7, -5, 0], [14, 10, 2], plain(WOOD, 1.6));
      for (const side of [-1, 1])
        m.drum([side * 2.5, 0, 2], 2, 11, PLATE).lump([side * 6, 0, 18], [2, 2, 6], plain(STEEL, 2));
      m.lump([0, 0, 18], [5, 3.4, 6], PLATE, 3)
        .lump([0, 0, 28], [4, 3, 4.4], (_, __, z) => [STEEL, z === 27 ? -1 : 3], 3)
        .lump([0, 0, 33], [1.6, 2, 2.6], plain(RUST, 2))
        .box([9, 1, 0], [1, 1, 34], plain(WOOD, 3))
        .box([8, 1, 31], [4, 1, 5], PLATE);
    },
  },
  topiary: {
    ...cover('potted tree', 'hedge', 1.6, '40%'),
    foot: [14, 14],
    round: true,
    build: (m) =>
      m
        .lump([0, 0, 6], [7, 6, 7], MARBLE)
        .box([-8, -8, 9], [16, 16, 5])
        .drum([0, 0, 8], 4.4, 1, plain(WOOD, 0))
        .box([-1, -1, 9], [2, 2, 10], plain(WOOD, 2))
        .lump([0, 0, 24], [9, 6, 7], FOLIAGE),
  },
  fountain: {
    ...stone('fountain', 0.7),
    foot: [58, 58],
    round: true,
    build: (m) => {
      const water: Skin = (x, y) => [WATER, Math.hypot(x, y) % 7 < 1 && hash(x / 3, y / 3) > 0.4 ? 3.4 : 1.6];
      m.drum([0, 0, 0], 29, 10, (x, y, _, top) => [
        STONE,
        top && wrap(Math.atan2(y, x) * 2.55, 1) < 0.07 ? 1.4 : 2.8,
      ])
        .drum([0, 0, 7], 24, 3)
        .drum([0, 0, 6], 24, 1, water)
        .drum([0, 0, 7], 3.6, 14, MARBLE)
        .drum([0, 0, 20], 9, 3, MARBLE)
        .drum([0, 0, 22], 6.6, 1, water)
        .lump([0, 0, 25], [2, 2, 5], plain(WATER, 4.4));
    },
  },
};
