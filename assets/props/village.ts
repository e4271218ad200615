import type { Model, Skin } from '../draw/model.ts';
import { hash, range, wrap } from '../draw/noise.ts';
import { EARTH, LEAF, LINEN, type Ramp, RUST, STRAW, VIOLET, WATER, WOOD } from '../draw/palette.ts';
import { FOLIAGE, plain, planks } from '../draw/skins.ts';
import { cover, type Prop, type Props } from './prop.ts';

/** Striped cloth that slopes down to a scalloped hem at its south edge. */
function canopy(model: Model, stripe: Ramp, hem: number): Model {
  const stripes: Skin = (x) => (wrap(x + 30, 12) < 6 ? [LINEN, 3.8] : [stripe, 2]);
  return model.box([-30, hem - 16, 30], [60, 16, 12], stripes, (x, south, z) => {
    const y = south + 2 - hem;
    return Math.abs(z - 36 + y / 3) < 1 || (y > 1 && z < 36 && z > 31 + Math.abs(wrap(x, 6) - 3));
  });
}

/** A bare counter under its canopy. */
export function stall(model: Model, stripe: Ramp): Model {
  model.box([-28, -12, 0], [56, 24, 14], planks(2.6, 5));
  for (const x of [-28, 26]) model.box([x, -2, 14], [2, 2, 22], plain(WOOD, 2));
  return canopy(model, stripe, 2);
}

function awning(stripe: Ramp): Prop {
  return { type: 'Overhead', foot: [60, 16], build: (m) => canopy(m, stripe, 8) };
}

export const VILLAGE: Props = {
  'cloth-stall': {
    ...cover('market stall', 'wood', 1),
    foot: [56, 24],
    build: (m) => {
      stall(m, VIOLET);
      [VIOLET, LINEN, WATER, RUST, STRAW].forEach((ramp, n) =>
        m.lump([-20 + n * 10, 5, 15], [4, 6, 3], plain(ramp, 2.4), 3),
      );
    },
  },
  'pot-stall': {
    ...cover('market stall', 'wood', 1),
    foot: [56, 24],
    build: (m) => {
      stall(m, STRAW);
      for (const n of range(5))
        m.lump([-20 + n * 10, 5 + (n % 2) * 3, 17], [4, 3, 4], plain(n % 2 ? EARTH : WATER, 3)).drum(
          [-20 + n * 10, 5 + (n % 2) * 3, 20],
          1.8,
          1,
          plain(WOOD, 0),
        );
    },
  },
  'green-awning': awning(LEAF),
  'violet-awning': awning(VIOLET),
  'notice-board': {
    ...cover('notice board', 'wood', 1.9, '60%'),
    foot: [30, 6],
    build: (m) => {
      for (const x of [-15, 12]) m.box([x, -2, 0], [3, 4, 29], plain(WOOD, 2));
      m.box([-12, 0, 10], [24, 1, 17], planks(2, 4)).box([-16, -3, 28], [31, 7, 2], planks(2.4, 3));
      for (const [x, z] of [
        [-10, 14],
        [-2, 12],
        [5, 16],
      ] as const)
        m.box([x, 1, z], [6, 1, 8], (px, _, pz) => [
          LINEN,
          (pz - z) % 2 && px > x && px < x + 5 && pz < z + 6 ? 2 : 4.6,
        ]);
    },
  },
  planter: {
    ...cover('planter', 'wood', 0.6),
    foot: [28, 12],
    build: (m) =>
      m
        .box([-14, -6, 0], [28, 12, 7], planks(2.4, 4))
        .lump(
          [0, 0, 8],
          [13, 5, 5],
          (x, y, z, top) => (hash(x / 2, (y - z) / 2) > 0.78 ? [VIOLET, 3.6] : FOLIAGE(x, y, z + 8, top)),
          3,
        ),
  },
  'washing-line': {
    ...cover('washing', 'cloth', 1.7, '40%'),
    foot: [60, 4],
    build: (m) => {
      for (const x of [-30, 28]) m.box([x, -1, 0], [2, 2, 28], plain(WOOD, 2.4));
      m.box([-28, 0, 25], [56, 1, 1], plain(LINEN, 2));
      for (const [x, width, drop, ramp] of [
        [-24, 18, 17, LINEN],
        [-2, 10, 12, WATER],
        [12, 12, 15, LINEN],
      ] as const)
        m.box([x, 0, 26 - drop], [width, 1, drop], (px) => [ramp, wrap(px, 5) ? 4 : 3]);
    },
  },
};
