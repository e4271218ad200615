import type { Model } from '../draw/model.ts';
import { hash, range, wrap } from '../draw/noise.ts';
import { LEAF, LINEN, RUST, STEEL, STONE, STRAW, VIOLET, WOOD } from '../draw/palette.ts';
import { BARK, IRON, masonry, plain, planks } from '../draw/skins.ts';
import { FIRELIGHT, flame } from './flame.ts';
import { cover, type Props, stone } from './prop.ts';

export function onLegs(model: Model, halfWidth: number, halfDepth: number, height: number): Model {
  for (const x of [1 - halfWidth, halfWidth - 4])
    for (const y of [1 - halfDepth, halfDepth - 4])
      model.box([x, y, 0], [3, 3, height - 2], plain(WOOD, 1.8));
  return model.box([-halfWidth, -halfDepth, height - 3], [halfWidth * 2, halfDepth * 2, 3], planks(2.8, 6));
}

export const FURNITURE: Props = {
  table: {
    ...cover('table', 'wood', 0.8, '50%'),
    foot: [48, 24],
    build: (m) =>
      onLegs(m, 24, 12, 13)
        .drum([-13, 2, 13], 5, 1, plain(LINEN, 4))
        .lump([-13, 2, 14], [3, 2, 2], plain(STRAW, 1.6))
        .drum([13, 4, 13], 4, 1, plain(STEEL, 3))
        .drum([2, -3, 13], 2.4, 6, plain(LEAF, 2))
        .drum([2, -3, 19], 1, 3, plain(LEAF, 2))
        .drum([17, -5, 13], 2, 4, plain(STEEL, 3)),
  },
  bench: { ...cover('bench', 'wood', 0.5, '50%'), foot: [40, 10], build: (m) => onLegs(m, 20, 5, 8) },
  chair: {
    ...cover('chair', 'wood', 0.9, '30%'),
    foot: [14, 12],
    build: (m) =>
      onLegs(m, 7, 6, 8).box(
        [-7, -6, 8],
        [14, 2, 9],
        plain(WOOD, 2.6),
        (x, _, z) => z > 14 || wrap(x + 7, 4) < 2,
      ),
  },
  bed: {
    ...cover('bed', 'wood', 0.6),
    foot: [28, 54],
    build: (m) =>
      m
        .box([-14, -27, 0], [28, 54, 5], plain(WOOD, 2))
        .lump([0, 0, 6], [13, 26, 3], plain(LINEN, 3.4), 8)
        .lump([0, -18, 9], [9, 5, 2.5], plain(LINEN, 4), 3)
        .box([-14, -9, 4], [28, 33, 6], (x, y) =>
          y < -5 ? [LINEN, 3.8] : (Math.floor(x / 7) + Math.floor(y / 7)) % 2 ? [VIOLET, 1] : [VIOLET, 1.9],
        )
        .box([-14, -27, 0], [28, 2, 16], planks(2.6, 4, false))
        .box([-14, 25, 0], [28, 2, 10], planks(2.6, 4, false)),
  },
  shelves: {
    ...cover('shelves', 'wood', 1.8),
    foot: [36, 12],
    build: (m) => {
      m.box([-18, -6, 0], [36, 12, 29], plain(WOOD, 2.4));
      for (const z of [2, 11, 20]) {
        m.box([-16, 3, z], [32, 3, 7]).box([-16, 2, z], [32, 1, 7], plain(WOOD, 0));
        for (const n of range(8).filter((each) => hash(each, z) > 0.25))
          m.box(
            [-15 + n * 4, 4, z],
            [3, 2, 3 + Math.floor(hash(n, z, 1) * 3)],
            plain([LINEN, LEAF, RUST, STRAW, STEEL][(n + z) % 5] ?? LINEN, 2.6),
          );
      }
    },
  },
  cupboard: {
    ...cover('cupboard', 'wood', 1.1),
    foot: [28, 14],
    build: (m) =>
      m
        .box([-14, -7, 0], [28, 14, 17], (x, _, z, top) => {
          const off = Math.abs(x + 0.5);
          if (!top && off > 2 && off < 4 && z === 8) return [STRAW, 4];
          return [WOOD, !top && (off < 1 || (off > 12 && off < 13) || z === 2 || z === 14) ? 1 : 2.4];
        })
        .lump([-6, 0, 20], [4, 4, 4], plain(LINEN, 3.4))
        .box([4, -2, 17], [7, 6, 2], plain(RUST, 1)),
  },
  hearth: {
    ...stone('hearth', 1.6),
    foot: [40, 18],
    build: (m) =>
      m
        .box([-20, -9, 0], [40, 18, 20], (x, _, z, top) => (top ? [STONE, 2] : masonry(x, z)))
        .box([-12, -9, 20], [24, 10, 14], (x, _, z, top) => (top ? [STONE, 0] : masonry(x, z)))
        .box([-11, 8, 0], [22, 1, 15], plain(STONE, -1), (x, _, z) => Math.hypot(x, Math.max(0, z - 5)) < 10)
        .box([-20, 5, 18], [40, 5, 2], plain(WOOD, 2.4)),
    burn: (picture, x, y, frame) => flame(picture, x, y + 8, frame),
    light: { radius: 5, colour: FIRELIGHT, south: 12 },
  },
  stove: {
    ...cover('iron stove', 'metal', 1),
    foot: [20, 16],
    build: (m) =>
      m
        .box([-10, -8, 2], [20, 16, 13], (x, _, z, top) =>
          !top && Math.abs(x + 0.5) < 6 && z > 5 && z < 10 && x % 2 ? [RUST, 4] : [STEEL, 1],
        )
        .box([-9, 5, 0], [3, 3, 2], IRON)
        .box([6, 5, 0], [3, 3, 2], IRON)
        .drum([4, -4, 15], 3, 16, IRON)
        .lump([-4, 2, 17], [4, 4, 3], plain(WOOD, 3.4)),
  },
  anvil: {
    ...cover('anvil', 'metal', 0.9),
    foot: [18, 16],
    round: true,
    build: (m) =>
      m
        .drum([0, 0, 0], 8, 6, BARK)
        .drum([0, 0, 5], 7, 1, plain(WOOD, 3.4))
        .box([-5, -3, 6], [10, 6, 2], IRON)
        .box([-3, -2, 8], [6, 4, 3], IRON)
        .box(
          [-9, -3, 11],
          [22, 6, 4],
          plain(STEEL, 2.2),
          (x, y, z) => x < 5 || (Math.abs(y) < (14 - x) / 3 && z > 9 + x / 3),
        ),
  },
};
