import type { Model, Skin, Xyz } from '../draw/model.ts';
import { hash, range, wrap } from '../draw/noise.ts';
import { LEAF, LINEN, RUST, STEEL, STRAW, WATER, WOOD } from '../draw/palette.ts';
import { HAY, IRON, plain, planks, rusty, SACKING } from '../draw/skins.ts';
import { stall } from './village.ts';
import { cover, type Props, timber } from './prop.ts';

function crate(model: Model, [cx, cy, base]: Xyz, half: number, height: number): Model {
  const deep = half - 2;
  return model.box([cx - half, cy - deep, base], [half * 2, deep * 2, height], (x, y, z, top) => {
    const [u, v, extent] = [
      x + 0.5 - cx,
      top ? y + 0.5 - cy : z + 0.5 - base - height / 2,
      top ? deep : height / 2,
    ];
    const border = Math.min(half - Math.abs(u), extent - Math.abs(v));
    if (border < 2) return half - Math.abs(u) < 2 && extent - Math.abs(v) < 2 ? [STEEL, 2] : [WOOD, 3.1];
    if (border < 3) return [WOOD, 0.9];
    if (!top && Math.abs(v - (u * (extent - 2)) / (half - 2)) < 1.3) return [WOOD, 3.1];
    return planks(top ? 2.7 : 2, 4, top)(x, y, z, top);
  });
}

function barrel(model: Model, cx: number, cy: number, lid: Skin = planks(2.4, 4)): Model {
  const staves: Skin = (x, _, z, top) =>
    z === 3 || z === 4 || z === 11 || z === 12
      ? [STEEL, 2]
      : [WOOD, !top && wrap(x - cx, 4) === 0 ? 1.6 : 2.7];
  for (const z of range(16)) model.drum([cx, cy, z], z > 2 && z < 13 ? 9.6 : 8.6, 1, staves);
  return model.drum([cx, cy, 15], 6.8, 1).drum([cx, cy, 14], 6.8, 1, lid);
}

/** Black staves, red bands with a yellow mark between them, and a fuse in the lid. */
function keg(model: Model): Model {
  const staves: Skin = (x, y, z) => {
    if (y > 0 && Math.abs(x + 0.5) + Math.abs(z - 6.5) < 3.1) return [STRAW, 4];
    return (z > 0 && z < 4) || (z > 9 && z < 13) ? [RUST, 2.6] : [STEEL, wrap(x, 4) === 0 ? 0.4 : 1.1];
  };
  for (const z of range(14)) model.drum([0, 0, z], z > 2 && z < 11 ? 8.6 : 7.6, 1, staves);
  return model
    .drum([0, 0, 13], 6, 1, plain(RUST, 1.8))
    .drum([0, 0, 14], 2, 1, plain(STEEL, 0))
    .beam([0, 0, 15], [1, 0, 19], 1, plain(LINEN, 5))
    .beam([1, 0, 19], [4, 0, 20], 1, plain(LINEN, 5));
}

function bale(model: Model, [x, y, z]: Xyz): Model {
  const twine: Skin = (px, py, pz, top) =>
    Math.abs(px - x) === 6
      ? [WOOD, 1.6]
      : [STRAW, (top ? 1.7 : 1.2) + hash((px + (py - pz) * 3) / 4, py - pz) * 1.1];
  return model.lump([x, y, z + 6], [14, 9.5, 6.5], twine, 12);
}

/** A sack on its side, tied at the east end. */
function sack(model: Model, x: number, y: number, z = 0): Model {
  const cloth: Skin = (px, py, pz, top) =>
    px === x - 3 || px === x - 1 ? [WOOD, 1.6] : pz <= z ? [LINEN, 1] : SACKING(px, py, pz, top);
  return model
    .lump([x, y, z + 3], [9, 5.5, 4], cloth, 2.8)
    .box([x + 8, y - 1, z + 2], [2, 2, 2], plain(WOOD, 1))
    .box([x + 10, y - 2, z + 1], [2, 4, 3], SACKING);
}

const CHEST: Skin = (x, y, z, top) =>
  Math.abs(Math.abs(x + 0.5) - 7) < 1.1
    ? [STRAW, 2.2]
    : z === 7 && !top
      ? [WOOD, 0]
      : planks(2, 4)(x, y, z, top);

function chest(model: Model, open: boolean): Model {
  if (!open)
    return model
      .box([-12, -7, 0], [24, 14, 13], CHEST, (_, y, z) => z < 8 || Math.hypot(y, (z - 7) * 1.3) < 7.4)
      .box([-2, 7, 5], [4, 1, 4], plain(STRAW, 4));
  return model
    .box([-12, -7, 0], [24, 14, 8], CHEST)
    .box([-10, -5, 3], [20, 10, 5])
    .box([-10, -6, 0], [20, 11, 4], plain(WOOD, -1))
    .box([-12, -8, 8], [24, 2, 10], CHEST)
    .box([-10, -6, 9], [20, 1, 7], plain(RUST, 1));
}

export const STORES: Props = {
  crate: { ...cover('crate', 'wood', 1), foot: [26, 22], build: (m) => crate(m, [0, 0, 0], 13, 16) },
  'small-crate': {
    ...cover('small crate', 'wood', 0.7),
    foot: [18, 14],
    build: (m) => crate(m, [0, 0, 0], 9, 11),
  },
  'crate-stack': {
    ...cover('stack of crates', 'wood', 1.8),
    foot: [26, 22],
    build: (m) => crate(crate(m, [0, 0, 0], 13, 16), [1, -2, 16], 11, 13),
  },
  'apple-crate': {
    ...cover('apple crate', 'wood', 0.7),
    foot: [22, 18],
    build: (m) => {
      crate(m, [0, 0, 0], 11, 10).box([-9, -7, 7], [18, 14, 3]);
      for (const n of range(12))
        m.lump([-6.5 + (n % 4) * 4.4, -4.5 + (n >> 2) * 4.4, 9], [2.2, 2, 2], (_, __, z) => [
          n % 5 ? RUST : LEAF,
          z > 9 ? 2 : 0.4,
        ]);
    },
  },
  barrel: { ...cover('barrel', 'wood', 1), foot: [20, 20], round: true, build: (m) => barrel(m, 0, 0) },
  'water-butt': {
    ...cover('water butt', 'wood', 1),
    foot: [20, 20],
    round: true,
    build: (m) => barrel(m, 0, 0, (x, y) => [WATER, y === -1 && x > -3 && x < 2 ? 4 : 1.6]),
  },
  drum: {
    ...cover('steel drum', 'metal', 1),
    foot: [19, 19],
    round: true,
    build: (m) => {
      m.drum([0, 0, 0], 9, 16, rusty(STEEL, 2.2));
      for (const z of [4, 10, 15]) m.drum([0, 0, z], 9.7, 1, plain(STEEL, 2.8));
      m.drum([0, 0, 15], 7.8, 1).drum([3, -2, 15], 1.6, 1, plain(STEEL, 0));
    },
  },
  'hay-bale': {
    ...cover('hay bale', 'hay', 0.8),
    foot: [28, 19],
    remains: 'straw',
    build: (m) => bale(m, [0, 0, 0]),
  },
  'hay-bales': {
    ...cover('hay bales', 'hay', 1.5),
    foot: [56, 19],
    remains: 'straw',
    build: (m) => bale(bale(bale(m, [-14, 0, 0]), [14, 0, 0]), [-2, -1, 12]),
  },
  haystack: {
    ...cover('haystack', 'straw', 1.7, '70%'),
    foot: [44, 36],
    round: true,
    build: (m) => {
      // Each course of thatch hangs over the one below in a ragged hem.
      for (const [base, radius, height] of [
        [0, 21, 12],
        [9, 23, 12],
        [18, 17, 10],
      ] as const) {
        const thatch: Skin = (x, y, z) => {
          const stalk = hash(Math.atan2(x, y) * radius * 0.8, base);
          return [STRAW, z - base < stalk * 2.5 ? 0.4 : (base ? 1.7 : 1) + stalk * 0.9];
        };
        const slope = base ? (base > 9 ? 1.5 : 0.85) : 0.1;
        m.box(
          [-radius, -radius, base],
          [radius * 2, radius * 2, height],
          thatch,
          (x, y, z) =>
            Math.hypot(x, y * 1.2) < radius - (z - base) * slope - hash(Math.atan2(x, y) * 9, base) * 1.6,
        );
      }
      m.box([-1, -1, 26], [2, 2, 10], plain(WOOD, 2));
    },
  },
  sacks: {
    ...cover('grain sacks', 'sandbag', 0.8),
    foot: [26, 20],
    build: (m) => sack(sack(sack(m, -2, -5), 0, 5), -3, -1, 6),
  },
  chest: {
    ...cover('chest', 'wood', 0.7),
    foot: [24, 14],
    build: (m) => chest(m, false),
  },
  'open-chest': { ...cover('chest', 'wood', 0.7), foot: [24, 14], build: (m) => chest(m, true) },
  cart: {
    ...cover('cart', 'wood', 1.1),
    foot: [56, 28],
    build: (m) => {
      m.box([-28, -13, 7], [50, 24, 11], planks(2.7, 4)).box([-26, -11, 10], [48, 20, 8]);
      for (const x of [-28, -5, 19])
        for (const y of [-14, 10]) m.box([x, y, 6], [3, 2, 14], plain(WOOD, 1.8));
      for (const y of [-9, 9]) m.beam([20, y, 8], [31, y, 1], 2, plain(WOOD, 2.6));
      m.lump([-15, -1, 12], [11, 10, 9], HAY);
      sack(sack(m, 6, -5, 10), 8, 4, 10);
      for (const y of [-15, 12]) {
        const rim: Skin = (x, _, z) => (Math.hypot(x + 6.5, z - 8.5) > 8.2 ? [STEEL, 1.4] : [WOOD, 4]);
        m.box([-16, y, 0], [20, 2, 19], rim, (x, _, z) => {
          const [dx, dz] = [Math.abs(x + 6), Math.abs(z - 9)];
          return Math.hypot(dx, dz) < 9.4 && (Math.hypot(dx, dz) > 6.6 || Math.min(dx, dz) < 1 || dx === dz);
        }).box([-7, y, 8], [2, 3, 2], IRON);
      }
    },
  },
  logs: {
    ...timber('log pile', 1),
    foot: [40, 20],
    build: (m) => {
      for (const [cx, cz] of [
        [-15, 4],
        [-5, 4],
        [5, 4],
        [15, 4],
        [-10, 12],
        [0, 12],
        [10, 12],
      ] as const) {
        const end = 9 - Math.floor(hash(cx, cz) * 3);
        const skin: Skin = (x, y, z, top) => {
          const radius = Math.hypot(x + 0.5 - cx, z + 0.5 - cz);
          return !top && radius < 3.8
            ? [WOOD, radius > 1.2 && radius < 2.3 ? 3.8 : 4.8]
            : [WOOD, 0.9 + hash(x, y / 5) * 0.8];
        };
        m.box([cx - 5, -10, cz - 5], [10, end + 11, 10], skin, (x, _, z) => Math.hypot(x - cx, z - cz) < 4.9);
      }
    },
  },
  trough: {
    ...cover('trough', 'wood', 0.6),
    foot: [44, 16],
    build: (m) =>
      m
        .box([-22, -8, 0], [44, 16, 10], planks(2.3, 5))
        .box([-20, -6, 8], [40, 12, 2])
        .box([-20, -6, 7], [40, 12, 1], (x, y) => [WATER, hash(x / 4, y) > 0.88 ? 3.4 : 1.6]),
  },
  stall: {
    ...cover('market stall', 'wood', 1),
    foot: [56, 24],
    build: (m) =>
      range(14).reduce(
        (model, n) =>
          model.lump(
            [-22 + (n % 7) * 7.4, 2 + (n % 2) * 6, 15],
            [3, 3, 3],
            plain([LEAF, STRAW, RUST][n % 3] ?? LEAF, 2.6),
          ),
        stall(m, LEAF),
      ),
  },
  'loot-chest': { type: 'Container', properties: { name: 'chest' }, foot: [24, 14], build: chest },
  'powder-keg': { ...cover('powder keg', 'powder', 0.9), foot: [18, 18], round: true, build: keg },
};
