import type { Model, Skin } from '../draw/model.ts';
import { cell, hash, noise, range, wrap } from '../draw/noise.ts';
import { EARTH, LINEN, STEEL, STONE, STRAW, VIOLET, WATER, WOOD } from '../draw/palette.ts';
import {
  BARK,
  FIELDSTONE,
  FOLIAGE,
  HAY,
  IRON,
  masonry,
  mossy,
  plain,
  planks,
  rusty,
  SACKING,
} from '../draw/skins.ts';
import { FIRELIGHT, flame, LAMPLIGHT, wick } from './flame.ts';
import { cover, type Props, stone, timber, wall } from './prop.ts';

const ROCK: Skin = (x, y, z) => [STONE, 2.2 + (hash(x / 2, y - z) > 0.94 ? -0.8 : 0)];

/** A lump cut by flat planes, for facets. */
export function facetedRock(
  model: Model,
  [cx, cy]: readonly [number, number],
  radius: number,
  height: number,
  seed: number,
  skin = mossy(ROCK, 0.2, seed),
): Model {
  const planes = range(13).map((n) => {
    const [turn, up] = [n * 2.4 + seed, 0.08 + (n / 12) * 0.9];
    const flat = Math.sqrt(1 - up * up);
    return [Math.cos(turn) * flat, Math.sin(turn) * flat, up, 0.8 + hash(n, seed) * 0.18] as const;
  });
  return model.box([cx - radius, cy - radius, 0], [radius * 2, radius * 2, height + 2], skin, (x, y, z) =>
    planes.every(
      ([a, b, c, d]) => (a * (x - cx)) / radius + (b * (y - cy)) / (radius * 0.85) + (c * z) / height < d,
    ),
  );
}

function bush(model: Model, radius: number, height: number, berries?: Skin): Model {
  const skin: Skin = (x, y, z, top) => {
    const { id, offset } = cell(x, y - z, 5.33, 5.33, 8);
    return berries && id > 0.45 && Math.hypot(...offset) < 1.1
      ? berries(x, y, z, top)
      : FOLIAGE(x, y, z + 6, top);
  };
  return model.box(
    [-radius - 2, -radius - 2, 0],
    [radius * 2 + 4, radius * 2 + 4, height + 3],
    skin,
    (x, y, z) =>
      Math.hypot(x / radius, y / radius / 0.85, (z - height * 0.4) / (height * 0.6)) <
      0.8 + noise(x + z + 64, y - z + 64, 4, radius) * 0.34,
  );
}

function column(model: Model, height: number): Model {
  const fluted: Skin = (x, _, __, top) => [STONE, top || wrap(x, 3) ? 3.2 : 2.4];
  return model
    .drum([0, 0, 0], 10.5, 4, mossy(plain(STONE, 2.4), 0.3))
    .drum([0, 0, 4], 7.5, height - 4, fluted);
}

const RINGS: Skin = (x, y) => [WOOD, 3.6 - (Math.floor(Math.hypot(x + 0.5, y + 0.5) / 1.5) % 2) * 0.9];

export const OUTDOORS: Props = {
  well: {
    ...stone('well', 0.9),
    foot: [38, 38],
    round: true,
    build: (m) => {
      const cap: Skin = (x, y, z, top) =>
        top ? [STONE, wrap(Math.atan2(y + 0.5, x + 0.5) * 1.9, 1) < 0.12 ? 1 : 2.9] : masonry(x, z);
      m.drum([0, 0, 0], 19, 14, cap)
        .drum([0, 0, 1], 13, 13)
        .drum([0, 0, 0], 13, 2, (x, y) => [WATER, hash(x / 3, y) > 0.9 ? 3 : 0.4]);
      for (const x of [-18, 15]) m.box([x, -2, 14], [3, 4, 22], plain(WOOD, 2.2));
      m.box([-20, -1, 31], [42, 3, 3], plain(WOOD, 2.8)).box([-5, -2, 30], [9, 5, 5], (x) => [
        LINEN,
        x % 2 ? 3.4 : 2,
      ]);
      m.box([-1, 2, 20], [1, 1, 10], plain(LINEN, 4))
        .drum([0, 2, 14], 3.5, 6, planks(3, 3))
        .box([21, 0, 26], [2, 2, 7], IRON);
    },
  },
  column: {
    ...wall('column', 3),
    foot: [18, 18],
    round: true,
    build: (m) =>
      column(m, 44).box([-10, -6, 41], [20, 13, 5], plain(STONE, 2.7), (x, y, z) => x - y + z < 56),
  },
  'broken-column': {
    ...stone('broken column', 1.2),
    foot: [18, 18],
    round: true,
    build: (m) =>
      column(m, 24).box(
        [-9, -9, 10],
        [18, 18, 15],
        undefined,
        (x, y, z) => z > 18 - x * 0.5 - y * 0.2 + hash(x / 3, y / 3) * 2,
      ),
  },
  rock: {
    ...stone('rock', 0.9),
    foot: [26, 22],
    round: true,
    build: (m) => facetedRock(m, [0, 0], 14, 15, 1),
  },
  'small-rock': {
    ...stone('rock', 0.5),
    foot: [20, 14],
    round: true,
    build: (m) => facetedRock(facetedRock(m, [-2, -1], 9, 9, 4), [7, 4], 5, 5, 2),
  },
  boulder: {
    ...wall('boulder', 1.9),
    foot: [46, 38],
    round: true,
    build: (m) => facetedRock(facetedRock(m, [-1, -1], 24, 31, 3), [15, 12], 9, 9, 5),
  },
  rubble: {
    ...stone('rubble', 0.5),
    foot: [28, 22],
    round: true,
    build: (m) => {
      for (const [x, y, z, width] of [
        [-13, -6, 0, 10],
        [0, -10, 0, 11],
        [5, 0, 0, 9],
        [-9, 4, 0, 11],
        [-6, -5, 4, 10],
      ] as const) {
        const block: Skin = (px, py, pz, top) =>
          px === x + width - 1 || (!top && pz === z) ? [STONE, 0.6] : mossy(ROCK, 0.15)(px, py, pz, top);
        m.box([x, y, z], [width, 6, 4], block);
      }
    },
  },
  stump: {
    ...timber('stump', 0.5),
    foot: [18, 18],
    round: true,
    build: (m) => {
      for (const n of range(5))
        m.beam([0, 0, 4], [Math.cos(n * 1.3) * 10, Math.sin(n * 1.3) * 9, 0], 3, BARK);
      m.drum([0, 0, 0], 8, 8, BARK).drum([0, 0, 7], 6.8, 1, RINGS);
    },
  },
  bush: { ...cover('bush', 'hedge', 1.1), foot: [28, 24], round: true, build: (m) => bush(m, 14, 18) },
  'berry-bush': {
    ...cover('bush', 'hedge', 1),
    foot: [26, 22],
    round: true,
    build: (m) => bush(m, 13, 16, plain(VIOLET, 3.8)),
  },
  'large-bush': {
    ...cover('bush', 'hedge', 1.5),
    foot: [42, 36],
    round: true,
    build: (m) => bush(m, 21, 24, plain(LINEN, 4.4)),
  },
  tent: {
    ...cover('tent', 'cloth', 1.7, '60%'),
    foot: [54, 48],
    build: (m) => {
      const canvas: Skin = (x, y, z) => {
        if (y === 23 && Math.abs(x + 0.5) < (22 - z) * 0.45) return [WOOD, 0];
        return x > -18 && x < -9 && y > -6 && y < 3
          ? [EARTH, 2.4]
          : [LINEN, wrap(y, 12) === 0 || Math.abs(x + 0.5) < 1 ? 1.8 : 2.8];
      };
      m.box([-27, -24, 0], [54, 48, 28], canvas, (x, _, z) => z < 28 - Math.abs(x));
      for (const y of [-25, 24]) m.box([-1, y, 0], [2, 1, 32], plain(WOOD, 3));
    },
  },
  campfire: {
    type: 'Blocker',
    properties: { name: 'campfire' },
    foot: [22, 20],
    round: true,
    build: (m) => {
      m.drum([0, 0, 0], 9, 1, plain(STONE, -1))
        .beam([-6, -3, 1], [6, 4, 2], 3, BARK)
        .beam([-5, 4, 1], [6, -3, 2], 3, BARK);
      for (const n of range(9))
        m.lump(
          [Math.cos(n * 0.7) * 10.5, Math.sin(n * 0.7) * 9, 1],
          [3, 2.6, 2.8],
          plain(STONE, 2 + hash(n)),
        );
    },
    burn: (picture, x, y, frame) => flame(picture, x, y + 1, frame),
    light: { radius: 7, colour: FIRELIGHT },
  },
  'lamp-post': {
    ...cover('lamp post', 'metal', 2.7),
    foot: [6, 6],
    round: true,
    build: (m) =>
      m
        .drum([0, 0, 0], 3.4, 4, IRON)
        .box([-1, -1, 4], [2, 2, 30], IRON)
        .box([-4, -2, 33], [8, 4, 9], (x, _, z) =>
          x === -4 || x === 3 || z === 33 ? [STEEL, 1] : [STRAW, z < 39 && Math.abs(x + 0.5) < 2 ? 5 : 3.8],
        )
        .lump([0, 0, 42], [5, 3, 2], IRON),
    burn: (picture, x, y, frame) => wick(picture, x, y - 33, frame),
    light: { radius: 6, colour: LAMPLIGHT },
  },
  gravestone: {
    ...stone('gravestone', 1),
    foot: [16, 8],
    build: (m) =>
      m.box([-9, -4, 0], [18, 8, 2], mossy(plain(STONE, 2), 0.4)).box(
        [-7, -2, 2],
        [14, 4, 15],
        (x, _, z, top) => [
          STONE,
          !top && ((Math.abs(x + 0.5) < 1 && z > 4 && z < 14) || (z === 11 && Math.abs(x + 0.5) < 4)) ? 1 : 3,
        ],
        (x, _, z) => Math.hypot(x, Math.max(0, z - 10)) < 7.2,
      ),
  },
  signpost: {
    ...cover('signpost', 'wood', 1.8, '30%'),
    foot: [6, 6],
    build: (m) => {
      const board: Skin = (x, _, z, top) => [
        WOOD,
        !top && z % 9 === 6 && Math.abs(x) < 8 && hash(x, z) > 0.3 ? 1 : 3.8,
      ];
      m.box([-2, -2, 0], [4, 3, 30], plain(WOOD, 2));
      m.box([-10, 1, 21], [24, 1, 7], board, (x, _, z) => x < 14 - Math.abs(z - 24.5)).box(
        [-13, 1, 13],
        [22, 1, 5],
        board,
        (x, _, z) => x > Math.abs(z - 15.5) - 13,
      );
    },
  },
  scarecrow: {
    ...cover('scarecrow', 'straw', 1.9),
    foot: [8, 6],
    build: (m) =>
      m
        .box([-1, -1, 0], [2, 2, 24], plain(WOOD, 2))
        .box([-14, -1, 19], [28, 2, 2], HAY)
        .box([-4, 0, 7], [8, 2, 4], HAY)
        .box(
          [-11, -1, 9],
          [22, 3, 13],
          plain(VIOLET, 1.8),
          (x, _, z) => z > 17 || (Math.abs(x) < 5 && z > 9 + hash(x) * 4),
        )
        .lump([0, 1, 25], [4, 2, 4], (x, y, z, top) =>
          z === 25 && (x === -2 || x === 1) ? [WOOD, 0] : SACKING(x, y, z, top),
        )
        .box([-7, -2, 29], [14, 4, 1], plain(WOOD, 1.6))
        .box([-3, -1, 30], [6, 2, 4], plain(WOOD, 1.6)),
  },
  boiler: {
    ...cover('wrecked boiler', 'metal', 1.4),
    foot: [52, 24],
    build: (m) => {
      const plates: Skin = (x, y, z, top) =>
        wrap(x, 12) === 0 ? [STEEL, (y + z) % 3 ? 0.8 : 3.4] : rusty(STEEL, 1.2)(x, y, z, top);
      m.lump([0, 0, 10], [26, 12, 12], plates, 3)
        .drum([-15, 0, 18], 4, 14, plates)
        .drum([-15, 0, 31], 5, 2, IRON)
        .drum([-15, 0, 32], 3.4, 1, plain(STEEL, -2));
      m.lump([7, 0, 21], [5, 5, 5], plain(STRAW, 1.6))
        .box([-22, 8, 0], [8, 5, 4], FIELDSTONE)
        .box([13, 8, 0], [8, 5, 4], FIELDSTONE);
    },
  },
};
