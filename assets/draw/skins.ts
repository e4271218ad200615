import type { Skin } from './model.ts';
import { cell, hash, noise, wrap } from './noise.ts';
import { GRASS, LEAF, LINEN, type Ramp, STEEL, STONE, STRAW, WOOD } from './palette.ts';

export function plain(ramp: Ramp, step: number): Skin {
  return () => [ramp, step];
}

/** Boards `width` pixels wide that run east to west, or else upright and north to south. */
export function planks(step: number, width: number, across = true, ramp = WOOD): Skin {
  return (x, y, z, top) => {
    const [along, side] = across ? [x, top ? y : z] : [top ? y : z, x];
    const board = Math.floor(wrap(side, 32) / width);
    if (wrap(side, width) === 0) return [ramp, step - 1.1];
    return [
      ramp,
      step +
        (hash(board, 3) - 0.5) * 0.5 -
        (hash(wrap(along + side * 7, 32) / 4, wrap(side, 32)) > 0.9 ? 0.7 : 0),
    ];
  };
}

/** Squared stones in courses. */
export function masonry(x: number, z: number, seed = 0): readonly [Ramp, number] {
  const course = Math.floor(z / 5);
  const along = wrap(x + course * 5 + (course % 2) * 2, 32);
  const [stone, within] = [Math.floor(along / 10.67), along % 10.67];
  if (z % 5 === 0 || within < 1) return [STONE, 1.3];
  return [STONE, 2.2 + hash(stone, course, seed) * 0.9 + (z % 5 === 4 ? 0.7 : 0)];
}

/** Unshaped stones, laid dry. */
export const FIELDSTONE: Skin = (x, y, z, top) => {
  const { id, lit, edge } = top ? cell(x, y, 8, 6.4, 4) : cell(x, -z, 8, 4.57, 9);
  return edge < 0.8 ? [STONE, top ? 0.9 : 1] : [STONE, 2 + id * 0.8 + lit * 0.6];
};

export function mossy(skin: Skin, share: number, seed = 0): Skin {
  return (x, y, z, top) => {
    const growth = noise(x, y - z, 5.33, seed, 32) + hash(wrap(x, 32), wrap(y - z, 32)) * 0.15;
    return growth > 1.05 - share ? [GRASS, 1.6 + (growth > 1.15 - share ? 1 : 0)] : skin(x, y, z, top);
  };
}

export const FOLIAGE: Skin = (x, y, z) => {
  const { id, lit } = cell(x, y - z, 6.4, 5.33, 2);
  return [LEAF, 0.9 + Math.min(z, 20) / 20 + lit * 0.9 + id * 0.5];
};

export const HAY: Skin = (x, y, z) => [STRAW, 1.2 + hash(x, (y - z + hash(x) * 9) / 4) * 1.1];
export const BARK: Skin = (x, _, z) => [WOOD, 1.1 + hash(x, (z + hash(x) * 9) / 6) * 1.2];
export const IRON = plain(STEEL, 1.6);
export const SACKING: Skin = (x, y, z) => [LINEN, 2 + (hash(wrap(x, 32), wrap(y - z, 32)) > 0.92 ? -0.7 : 0)];

export function rusty(ramp: Ramp, step: number): Skin {
  return (x, y, z) =>
    noise(x + 64, (y - z + 64) / 2, 4, 7) + hash(x, y - z) * 0.15 > 0.74 ? [WOOD, 1.7] : [ramp, step];
}
