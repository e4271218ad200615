import type { Skin } from '../draw/model.ts';
import { range, wrap } from '../draw/noise.ts';
import { LEAF, LINEN, RUST, STEEL, STRAW, WOOD } from '../draw/palette.ts';
import { BARK, IRON, plain, planks } from '../draw/skins.ts';
import { FIRELIGHT, flame, LAMPLIGHT, wick } from './flame.ts';
import { cover, type Props, timber } from './prop.ts';

export const CAMP: Props = {
  'round-tent': {
    ...cover('tent', 'cloth', 2.2, '60%'),
    foot: [60, 54],
    round: true,
    build: (m) => {
      const canvas: Skin = (x, y, z) => {
        if (y > 0 && z < 17 && Math.abs(x + 0.5) < 8 - z * 0.35) return [WOOD, 0];
        if (z > 17 && z < 22) return [RUST, 0.8];
        return [LINEN, wrap(Math.atan2(x + 0.5, y) * 1.9 + 0.5, 1) < 0.12 ? 1 : 2];
      };
      m.box(
        [-31, -28, 0],
        [62, 56, 42],
        canvas,
        (x, y, z) => Math.hypot(x, y * 1.12) < (z < 18 ? 28 : z < 20 ? 30 : 30 - (z - 20) * 1.4),
      )
        .box([-1, -1, 40], [2, 2, 12], plain(WOOD, 3))
        .box([1, 0, 46], [10, 1, 6], plain(RUST, 2.4), (x, _, z) => Math.abs(z - 49) < (12 - x) / 3.4);
    },
  },
  lantern: {
    ...cover('lantern', 'metal', 0.6, '40%'),
    foot: [8, 8],
    round: true,
    build: (m) =>
      m
        .box([-4, -2, 0], [8, 4, 10], (x, _, z) => (x === -4 || x === 3 || z < 2 ? [STEEL, 1] : [STRAW, 3.8]))
        .lump([0, 0, 10], [5, 3, 2], IRON)
        .box([-1, 0, 12], [2, 1, 3], IRON),
    burn: (picture, x, y, frame) => wick(picture, x, y - 1, frame),
    light: { radius: 4, colour: LAMPLIGHT },
  },
  torch: {
    ...cover('torch', 'metal', 1.7, '30%'),
    foot: [5, 5],
    round: true,
    build: (m) => m.box([-1, -1, 0], [3, 3, 22], BARK).drum([0, 0, 21], 3.6, 4, IRON),
    burn: (picture, x, y, frame) => flame(picture, x, y - 24, frame),
    light: { radius: 5.5, colour: FIRELIGHT },
  },
  stocks: {
    ...cover('stocks', 'wood', 1.1, '60%'),
    foot: [30, 8],
    build: (m) => {
      for (const x of [-15, 11]) m.box([x, -3, 0], [4, 6, 20], plain(WOOD, 2));
      const isHole = (x: number, z: number): boolean =>
        Math.hypot(x, z - 12) < 3.4 || Math.hypot(Math.abs(x) - 7.5, z - 12) < 1.8;
      m.box([-11, 0, 6], [22, 2, 12], (x, _, z) => [
        WOOD,
        isHole(x + 0.5, z + 0.5) ? -1 : z === 12 ? 1 : 3,
      ]).box([12, 3, 10], [3, 1, 4], IRON);
    },
  },
  bedroll: {
    foot: [18, 44],
    build: (m) =>
      m
        .lump([0, 0, 0], [9, 22, 2], plain(LINEN, 1.6), 8)
        .lump([0, 6, 1], [9, 16, 2.6], (_, y) => (wrap(y, 12) === 2 ? [LINEN, 2] : [LEAF, 1.2]), 6)
        .lump([0, -16, 2], [7, 4, 3], plain(LINEN, 3), 3),
  },
  'weapon-rack': {
    ...cover('weapon rack', 'wood', 1.4, '30%'),
    foot: [30, 8],
    build: (m) => {
      for (const x of [-15, 12]) m.box([x, -3, 0], [3, 6, 20], plain(WOOD, 2));
      for (const z of [2, 15]) m.box([-12, -1, z], [24, 2, 2], plain(WOOD, 2.6));
      for (const n of range(4))
        m.box([-9 + n * 6, 1, 1], [1, 1, 22], plain(WOOD, 4)).box(
          [-10 + n * 6, 1, 21],
          [3, 1, 7],
          plain(STEEL, 4),
          (x, _, z) => z < 25 || Math.abs(x + 8.5 - n * 6) < 1,
        );
    },
  },
  'fallen-log': {
    ...timber('log', 0.6),
    foot: [52, 12],
    build: (m) =>
      m
        .box(
          [-26, -6, 0],
          [52, 12, 10],
          (x, y, z, top) => (Math.abs(x + 0.5) > 24 ? [WOOD, 3.8] : BARK(y - z, 0, x, top)),
          (_, y, z) => Math.hypot(y, z - 4) < 6,
        )
        .beam([8, 0, 8], [12, -2, 13], 3, BARK),
  },
  'barricade-ew': {
    ...cover('barricade', 'wood', 1.9),
    foot: [60, 4],
    build: (m) => {
      for (const n of range(10))
        m.box([-30 + n * 6, -2, 0], [6, 3, 27 + ((n * 5) % 4)], planks(2.2, 6, false));
      m.beam([-27, 2, 5], [27, 2, 22], 3, plain(WOOD, 3.2)).beam([-27, 2, 22], [27, 2, 5], 3, plain(WOOD, 3));
    },
  },
  'barricade-ns': {
    ...cover('barricade', 'wood', 1.9),
    foot: [4, 60],
    build: (m) => {
      for (const n of range(10))
        m.box([-2, -30 + n * 6, 0], [5, 6, 27 + ((n * 5) % 4)], plain(WOOD, 1.8 + (n % 3) * 0.4));
      for (const y of [-20, 4, 27])
        for (const side of [-1, 1]) m.beam([side * 10, y, 0], [side * 2, y, 21], 2, plain(WOOD, 3));
    },
  },
  'alarm-bell': {
    ...cover('bell', 'metal', 1.9, '30%'),
    foot: [22, 6],
    alarm: true,
    build: (m) => {
      for (const x of [-11, 8]) m.box([x, -2, 0], [3, 4, 32], plain(WOOD, 2));
      m.box([-13, -2, 31], [26, 4, 3], plain(WOOD, 3))
        .box(
          [-7, -7, 17],
          [14, 14, 14],
          (x, _, z) => [STRAW, z < 19 ? 2 : x < 0 ? 3.8 : 2.8],
          (x, y, z) =>
            Math.hypot(x, y) < (z < 19 ? 6.5 : z < 27 ? 5 - (z - 19) * 0.15 : 3.8 - (z - 27) * 0.7),
        )
        .box([0, 2, 6], [1, 1, 11], plain(LINEN, 3));
    },
  },
};
