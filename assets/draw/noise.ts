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

/** Smooth noise from 0 to 1 with bumps `size` pixels apart. It repeats every `period` pixels. */
export function noise(x: number, y: number, size: number, seed = 0, period = 4096): number {
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [u, v] = [ease(x / size - column), ease(y / size - row)];
  const at = (i: number, j: number): number =>
    hash(wrap(column + i, period / size), wrap(row + j, period / size), seed);
  return (at(0, 0) * (1 - u) + at(1, 0) * u) * (1 - v) + (at(0, 1) * (1 - u) + at(1, 1) * u) * v;
}

/** A fixed sequence of numbers from 0 up to 1. */
export function sequence(seed: number): () => number {
  let drawn = 0;
  return () => hash(drawn++, 77, seed);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
