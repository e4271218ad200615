import type { Skin } from '../draw/model.ts';
import { cell, range, wrap } from '../draw/noise.ts';
import { LEAF, LINEN, type Ramp, RUST, STEEL, STRAW, WOOD } from '../draw/palette.ts';
import { IRON, plain, planks, rusty } from '../draw/skins.ts';
import { wick } from '../props/flame.ts';
import { cover, type Props, stone, timber, wall } from '../props/prop.ts';
import { type Block, bothWays } from './turned.ts';

const COAL: Skin = (x, y, z) => [STEEL, cell(x, y - z, 4.57, 4, 3).lit * 1.8 + 0.3];
const WAGON_FOOT = [116, 56] as const;

/** Wheels, frame and buffers. Its deck is 11 pixels up. */
function chassis(block: Block): void {
  for (const along of [-34, 34])
    for (const across of [-27, 24])
      block(
        [along - 7, across, 0],
        [14, 3, 12],
        plain(STEEL, 1.8),
        (x, _, z) => Math.hypot(x - along, z - 5) < 6.5,
      );
  block([-57, -25, 7], [114, 50, 4], plain(STEEL, 0.8));
  for (const across of [-19, 14]) block([-62, across, 7], [124, 5, 4], plain(STEEL, 2.4));
}

function van(ramp: Ramp, step: number): (block: Block) => void {
  return (block) => {
    chassis(block);
    block([-56, -26, 11], [112, 52, 22], planks(step, 5, false, ramp));
    block([-14, -27, 12], [28, 54, 19], planks(step + 0.9, 4, true, ramp));
    for (const along of [-57, -16, 14, 55]) block([along, -27, 11], [2, 54, 22], IRON);
    const arched = (_: number, y: number, z: number): boolean => z < 39 - (y * y) / 170;
    block([-58, -28, 33], [116, 56, 6], plain(ramp, step - 0.2), arched);
    for (const n of range(5))
      block([n * 28 - 57, -28, 34], [2, 56, 6], plain(ramp, step - 0.8), (x, y, z) => arched(x, y, z - 1));
  };
}

function boiler(block: Block, from: number, length: number, radius: number, skin: Skin): void {
  const inside = (_: number, y: number, z: number): boolean => Math.hypot(y, (z - 24) * 1.5) < radius;
  block([from, -radius, 11], [length, 2 * radius, 30], skin, inside);
}

function funnel(block: Block, along: number, radius: number, top: number, skin: Skin): void {
  const inside = (x: number, y: number): boolean => Math.hypot(x - along, y) < radius;
  block([along - radius, -radius, 30], [2 * radius, 2 * radius, top - 30], skin, inside);
}

export const RAILWAY_PROPS: Props = {
  ...bothWays('red-van', { ...wall('wagon', 2.5, 'wood'), foot: WAGON_FOOT }, van(RUST, 1)),
  ...bothWays('brown-van', { ...wall('wagon', 2.5, 'wood'), foot: WAGON_FOOT }, van(WOOD, 2)),
  ...bothWays('coal-wagon', { ...stone('coal wagon', 1.4), foot: WAGON_FOOT }, (block) => {
    chassis(block);
    block([-56, -26, 11], [112, 52, 12], planks(2.4, 4, true, STEEL));
    block([-53, -23, 20], [106, 46, 9], COAL, (x, y, z) => z < 23 || z < 29 - (x * x) / 420 - (y * y) / 80);
  }),
  ...bothWays('tank-wagon', { ...wall('tank wagon', 2.4, 'metal'), foot: WAGON_FOOT }, (block) => {
    chassis(block);
    boiler(block, -54, 108, 24, rusty(LINEN, 2.6));
    for (const along of [-36, 33]) boiler(block, along, 3, 25, IRON);
    funnel(block, 0, 8, 44, plain(STEEL, 2));
  }),
  ...bothWays('engine', { ...wall('engine', 2.8, 'metal'), foot: WAGON_FOOT }, (block) => {
    chassis(block);
    block([-58, -27, 9], [116, 54, 3], plain(RUST, 1.6));
    boiler(block, -22, 74, 19, plain(LEAF, 2));
    for (const along of [-8, 12, 32]) boiler(block, along, 2, 20, plain(STRAW, 2.6));
    boiler(block, 38, 16, 20, plain(STEEL, 0.6));
    funnel(block, 45, 6, 54, plain(STEEL, 0.6));
    funnel(block, 3, 7, 43, plain(STRAW, 2.6));
    block([-55, -24, 12], [33, 48, 30], plain(LEAF, 2));
    block([-49, -24, 27], [20, 48, 11], plain(STEEL, 0));
    block([-57, -26, 42], [37, 52, 3], plain(STEEL, 1));
  }),
  ...bothWays('buffer-stop', { ...timber('buffer stop', 1), foot: [16, 56] }, (block) => {
    for (const across of [-23, 18])
      block([-8, across, 0], [16, 5, 14], IRON, (x, _, z) => Math.abs(x) < 9 - z / 2);
    block([-4, -28, 10], [8, 56, 7], plain(RUST, 2));
    block([-4, -7, 10], [8, 14, 7], plain(LINEN, 4));
  }),
  'water-tower': {
    ...wall('water tower', 4, 'metal'),
    foot: [44, 44],
    build: (m) => {
      const staves: Skin = (x, _, z) => (wrap(z, 9) === 0 ? [STEEL, 1] : [WOOD, wrap(x, 5) ? 2.4 : 1.4]);
      m.box([-22, -22, 0], [44, 44, 30], planks(1.3, 4, true, RUST))
        .box([-6, 21, 0], [12, 1, 19], plain(WOOD, 0.5))
        .drum([0, 0, 30], 29, 26, staves)
        .box([-30, -30, 56], [60, 60, 8], rusty(STEEL, 2), (x, y, z) => Math.hypot(x, y) < 30 - (z - 56) * 4)
        .beam([24, 16, 34], [34, 22, 22], 4, IRON);
    },
  },
  'coal-heap': {
    ...stone('coal', 1.1),
    foot: [56, 42],
    round: true,
    build: (m) =>
      m.box([-30, -23, 0], [60, 46, 20], COAL, (x, y, z) => Math.hypot(x / 30, y / 23) + z / 24 < 1),
  },
  sleepers: {
    ...timber('sleepers', 0.9),
    foot: [54, 22],
    build: (m) => {
      for (const n of range(8))
        m.box(
          [-27 + (n % 2) * 2, -11 + (n % 3) * 8, Math.floor(n / 3) * 5],
          [52, 6, 4],
          plain(WOOD, 1.6 + (n % 4) * 0.4),
        );
    },
  },
  signal: {
    ...cover('signal', 'metal', 3, '40%'),
    foot: [6, 6],
    round: true,
    build: (m) =>
      m
        .box([-2, -1, 0], [4, 3, 54], (_, __, z) => (z < 12 ? [STEEL, 1] : [LINEN, 4]))
        .box([-15, 2, 46], [17, 1, 5], (x) => (x > -13 && x < -9 ? [LINEN, 5] : [RUST, 2.6]))
        .box([-3, 2, 33], [7, 2, 8], (x, _, z) =>
          x === -3 || x === 3 || z === 33 ? [STEEL, 1] : [STRAW, 4],
        ),
    burn: (picture, x, y, frame) => wick(picture, x, y - 31, frame),
    light: { radius: 6, colour: '#e4f0c8' },
  },
  trunks: {
    ...cover('luggage', 'wood', 0.9),
    foot: [30, 18],
    build: (m) => {
      const strapped =
        (ramp: Ramp): Skin =>
        (x) =>
          Math.abs(x) === 7 ? [STRAW, 2.5] : [ramp, 1.8];
      m.box([-15, -9, 0], [30, 18, 9], strapped(LEAF)).box([-11, -7, 9], [20, 13, 6], strapped(RUST));
    },
  },
};
