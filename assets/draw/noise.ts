/** A fixed number from 0 up to 1 for a place, so that every build draws the same pixels. */
export function hash(x: number, y = 0, seed = 0): number {
  let h = Math.imul(Math.floor(x), 0x27d4eb2d) ^ Math.imul(Math.floor(y), 0x165667b1);
  h ^= Math.imul(seed + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

/** Smooth noise from 0 to 1 with bumps `size` pixels apart. It repeats every `period` pixels. */
export function noise(x: number, y: number, size: number, seed = 0, period = 4096): number {
  const bumps = Math.round(period / size);
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [u, v] = [ease(x / size - column), ease(y / size - row)];
  const [west, east] = [wrap(column, bumps), wrap(column + 1, bumps)];
  const [north, south] = [wrap(row, bumps), wrap(row + 1, bumps)];
  const upper = hash(west, north, seed) * (1 - u) + hash(east, north, seed) * u;
  const lower = hash(west, south, seed) * (1 - u) + hash(east, south, seed) * u;
  return upper * (1 - v) + lower * v;
}

/** A fixed sequence of numbers from 0 up to 1. */
export function sequence(seed: number): () => number {
  let drawn = 0;
  return () => hash(drawn++, 77, seed);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export interface Cell {
  /** From 0 to 1, the same all over the cell. */
  readonly id: number;
  /** How much the spot faces the light from the upper left, about -1 to 1. */
  readonly lit: number;
  /** Roughly the pixels to the next cell. */
  readonly edge: number;
  /** Pixels from the cell's middle. */
  readonly offset: readonly [x: number, y: number];
}

/** Breaks the plane into pebble-like cells about `width` by `height`. It repeats every `period` pixels. */
export function cell(x: number, y: number, width: number, height: number, seed = 0, period = 32): Cell {
  let [nearest, second, id, u, v] = [Infinity, Infinity, 0, 0, 0];
  for (let row = Math.floor(y / height) - 1; row <= y / height + 1; row++)
    for (let column = Math.floor(x / width) - 1; column <= x / width + 1; column++) {
      const [i, j] = [wrap(column, Math.round(period / width)), wrap(row, Math.round(period / height))];
      const dx = (x + 0.5) / width - column - 0.2 - hash(i, j, seed) * 0.6 - (j % 2) * 0.3;
      const dy = (y + 0.5) / height - row - 0.2 - hash(i, j, seed + 1) * 0.6;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance < nearest) [second, nearest, id, u, v] = [nearest, distance, hash(i, j, seed + 2), dx, dy];
      else second = Math.min(second, distance);
    }
  return {
    id,
    lit: -u - v * 1.7,
    edge: (second - nearest) * Math.min(width, height),
    offset: [u * width, v * height],
  };
}
