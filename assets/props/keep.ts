import type { Model, Skin } from '../draw/model.ts';
import { hash, range, wrap } from '../draw/noise.ts';
import { type Ramp, RUST, STONE, STRAW, VIOLET, WOOD } from '../draw/palette.ts';
import { FIELDSTONE, IRON, masonry, mossy, plain } from '../draw/skins.ts';
import { FIRELIGHT, flame } from './flame.ts';
import { cover, type Prop, type Props, stone } from './prop.ts';

const GILT = plain(STRAW, 2.6);

function banner(ramp: Ramp, torn: boolean): Prop {
  const cloth: Skin = (x, _, z) => {
    const off = Math.abs(x + 0.5);
    const diamond = off + Math.abs(z - 28) * 0.8;
    return (off > 5 && off < 6) || (diamond > 2 && diamond < 4) ? [STRAW, 3] : [ramp, wrap(x, 5) ? 2 : 1.4];
  };
  return {
    ...cover('banner', 'cloth', 2.6, '30%'),
    foot: [8, 6],
    build: (m) =>
      m
        .drum([0, 0, 0], 4, 3, plain(STONE, 2))
        .box([-1, -1, 3], [2, 2, 40], plain(WOOD, 2))
        .box([-10, 0, 38], [20, 2, 2], GILT)
        .lump([0, 0, 44], [2, 2, 2], GILT)
        .box(
          [-8, 1, 10],
          [16, 1, 28],
          cloth,
          (x, _, z) => z > (torn ? 11 + hash(x / 2, 3) * 13 : 18 - Math.abs(x)),
        ),
  };
}

function heap(model: Model, count: number, spread: number): void {
  for (const n of range(count)) {
    const out = 1 - n / count;
    const [x, y] = [Math.cos(n * 2.4) * out * spread, Math.sin(n * 2.4) * out * spread * 0.65];
    model.lump(
      [x, y, (1 - out) * spread * 0.55],
      [5 + hash(n) * 2, 4, 3.6],
      mossy(plain(STONE, 1.6 + hash(n, 1) * 1.3), 0.12),
      5,
    );
  }
}

export const KEEP: Props = {
  'red-banner': banner(RUST, false),
  'torn-banner': banner(RUST, true),
  'violet-banner': banner(VIOLET, false),
  brazier: {
    ...cover('brazier', 'metal', 1),
    foot: [16, 16],
    round: true,
    build: (m) => {
      for (const turn of [0.5, 2.6, 4.7])
        m.beam([Math.cos(turn) * 7, Math.sin(turn) * 6, 0], [0, 0, 10], 2, IRON);
      m.lump([0, 0, 15], [9, 7, 6], IRON)
        .box([-10, -8, 15], [20, 16, 7])
        .lump([0, 0, 14], [6.5, 4.6, 1.6], (x, y) => [RUST, hash(x / 2, y) * 3]);
    },
    burn: (picture, x, y, frame) => flame(picture, x, y - 14, frame),
    light: { radius: 6, colour: FIRELIGHT },
  },
  throne: {
    ...stone('throne', 1.2),
    foot: [28, 22],
    build: (m) => {
      m.box([-14, -11, 0], [28, 22, 3], plain(STONE, 2))
        .box([-10, -8, 3], [20, 15, 6], plain(STONE, 2.6))
        .box([-11, -10, 3], [22, 4, 36], plain(STONE, 2.4), (x, _, z) => z < 39 - Math.abs(x) * 0.8)
        .box([-7, -6, 9], [14, 1, 22], plain(RUST, 1.8), (x, _, z) => z < 31 - Math.abs(x) * 0.7)
        .box([-7, -6, 9], [14, 13, 2], plain(RUST, 1.4))
        .lump([0, -6, 34], [2, 1, 2], GILT);
      for (const side of [-1, 1])
        m.box([side * 9.5 - 2, -7, 3], [4, 14, 12], plain(STONE, 2.8))
          .lump([side * 9.5, 5, 16], [2.4, 2.4, 2.4], GILT)
          .lump([side * 10, -8, 32], [2, 2, 2], GILT);
    },
  },
  'rubble-heap': { ...stone('rubble', 1.1), foot: [52, 36], round: true, build: (m) => heap(m, 30, 22) },
  'loose-stones': {
    foot: [28, 24],
    build: (m) =>
      range(7).map((n) =>
        m.lump(
          [Math.cos(n * 2.4) * (3 + n * 1.4), Math.sin(n * 2.4) * (3 + n), 0],
          [2 + hash(n) * 2, 2, 2],
          plain(STONE, 2.2),
          3,
        ),
      ),
  },
  'fallen-column': {
    ...stone('fallen column', 0.9),
    foot: [58, 16],
    build: (m) => {
      const fluted = mossy((_, y, z) => [STONE, wrap(y - z, 4) ? 2.7 : 1.8], 0.15);
      m.box(
        [-29, -8, 0],
        [34, 16, 14],
        fluted,
        (x, y, z) => Math.hypot(y + 1, z - 6.5) < 7 && x < 4 - hash(y / 3, z / 3) * 4,
      )
        .box([7, -8, 0], [18, 16, 14], fluted, (_, y, z) => Math.hypot(y - 1, z - 6.5) < 7)
        .box([24, -8, 0], [5, 16, 16], plain(STONE, 2.6));
    },
  },
  tomb: {
    ...stone('tomb', 0.9),
    foot: [54, 24],
    build: (m) =>
      m
        .box([-25, -10, 0], [50, 20, 10], (x, _, z) => masonry(x, z))
        .box([-27, -12, 10], [54, 24, 4], mossy(plain(STONE, 2.4), 0.14))
        .box([-17, -1, 14], [36, 3, 1], plain(STONE, 3.2))
        .box([-11, -6, 14], [3, 13, 1], plain(STONE, 3.2)),
  },
  'gate-pillar': {
    type: 'Wall',
    properties: { name: 'pillar', height: 3 },
    foot: [20, 20],
    build: (m) =>
      m
        .box(
          [-10, -10, 0],
          [20, 20, 32],
          mossy((x, _, z) => masonry(x, z), 0.1),
        )
        .box([-11, -11, 32], [22, 22, 3], plain(STONE, 2.4))
        .lump([0, 0, 37], [5, 5, 5], FIELDSTONE),
  },
};
