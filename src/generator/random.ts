import { rollsFrom } from '../rules/state/dice.ts';

/** Each part of a job or a season has its own stream of rolls, so that a change to one leaves the others as they were. */
const STREAMS = {
  job: 0x51ed_270b,
  terrain: 0x2c1b_3c6d,
  units: 0x297a_2d39,
  properties: 0x9b05_688c,
  clauses: 0x1b87_3593,
  board: 0x6c07_8965,
  names: 0x2545_f491,
  titles: 0x1f83_d9ab,
  recruits: 0x4f6c_dd1d,
  stock: 0x3c6e_f372,
  perks: 0x5be0_cd19,
  fates: 0x510e_527f,
} as const;

/** The dice are linear in their seed, so without this, runs of small seeds would often make the same early choices. */
function scrambled(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 16), 0x85eb_ca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2_ae35);
}

export class Random {
  /** From 0 up to but not including 1. */
  readonly next: () => number;

  /** Each list of `indexes`, such as a week and a person, has rolls of its own. */
  constructor(seed: number, stream: keyof typeof STREAMS, ...indexes: number[]) {
    const start = scrambled(scrambled(seed) + STREAMS[stream]);
    this.next = rollsFrom(indexes.reduce((mixed, index) => scrambled(mixed + index + 1), start));
  }

  real(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  /** Both ends included. */
  whole(least: number, most: number): number {
    return Math.floor(this.real(least, most + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return sortedBy(items, this.next);
  }

  /** Smooth noise from 0 to 1, with bumps `size` metres apart. It is drawn as it is asked for. */
  noise(size: number): (x: number, y: number) => number {
    const bumps = new Map<number, number>();
    const bump = (column: number, row: number): number => {
      const key = row * 4096 + column;
      if (!bumps.has(key)) bumps.set(key, this.next());
      return bumps.get(key)!;
    };
    return (x, y) => {
      const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
      const along = (at: number): number => eased(bump(column, at), bump(column + 1, at), x / size - column);
      return eased(along(row), along(row + 1), y / size - row);
    };
  }
}

/** From `from` to `to` as `t` goes from 0 to 1, level at both ends. */
export function eased(from: number, to: number, t: number): number {
  return from + (to - from) * t * t * (3 - 2 * t);
}

/** Lowest first. Each key is taken once and in order, so it may roll dice whichever way an engine sorts. */
export function sortedBy<T>(items: readonly T[], keyOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
