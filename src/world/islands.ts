// The connected parts of one chunk's free ground. A row of cells is a word of bits, the lowest to the west.
import { clamp } from '../geometry/point.ts';
import { CHUNK, FREE_ROWS } from './world.ts';

export interface Island {
  readonly rows: readonly number[];
  /** Its cells along each side of the chunk, from the west or the north. */
  readonly north: number;
  readonly south: number;
  readonly west: number;
  readonly east: number;
}

const LAST = CHUNK - 1;
const known = new WeakMap<Uint32Array, readonly Island[]>();

export function freeRowsOf(chunk: Uint32Array): number[] {
  const rows: number[] = [];
  for (let row = 0; row < CHUNK; row++) rows.push(chunk[FREE_ROWS + row]! | 0);
  return rows;
}

export function islandsOf(chunk: Uint32Array): readonly Island[] {
  let islands = known.get(chunk);
  if (!islands) known.set(chunk, (islands = islandsIn(freeRowsOf(chunk))));
  return islands;
}

/** Which island holds a cell of the map that lies in their chunk; -1 for none. */
export function islandAt(islands: readonly Island[], column: number, row: number): number {
  return islands.findIndex(({ rows }) => (rows[row & LAST]! >>> (column & LAST)) & 1);
}

/** Uses up `free`. Corners may not be cut, so cells join only by their sides. */
export function islandsIn(free: number[]): Island[] {
  const islands: Island[] = [];
  for (let first = 0; first < CHUNK; first++) {
    while (free[first] !== 0) {
      const rows = free.map(() => 0);
      const spread = (row: number, from: number): void => {
        const taken = runsHolding(free[row]!, from);
        if (taken === 0) return;
        rows[row]! |= taken;
        free[row]! &= ~taken;
        if (row > 0) spread(row - 1, taken);
        if (row < LAST) spread(row + 1, taken);
      };
      spread(first, 1 << lowestBit(free[first]!));
      let [west, east] = [0, 0];
      for (let row = 0; row < CHUNK; row++) {
        west |= (rows[row]! & 1) << row;
        east |= (rows[row]! >>> LAST) << row;
      }
      islands.push({ rows, north: rows[0]!, south: rows[LAST]!, west, east });
    }
  }
  return islands;
}

interface Cell {
  readonly column: number;
  readonly row: number;
}

/**
 * How many more steps, none of them diagonal, it takes over the island than over open ground. `to` is on it, or just
 * beyond its chunk's side.
 */
export function detourOn({ rows }: Island, from: Cell, to: Cell): number {
  const [x, y] = [from.column & LAST, from.row & LAST];
  const toX = clamp(x + to.column - from.column, 0, LAST);
  const toY = clamp(y + to.row - from.row, 0, LAST);
  const reached = rows.map((_, row) => (row === y ? 1 << x : 0));
  let steps = 0;
  for (; ((reached[toY]! >>> toX) & 1) === 0; steps++) {
    for (let row = 0, above = 0; row < CHUNK; row++) {
      const here = reached[row]!;
      reached[row] =
        (here | (here << 1) | (here >>> 1) | above | (row < LAST ? reached[row + 1]! : 0)) & rows[row]!;
      above = here;
    }
  }
  return steps - Math.abs(toX - x) - Math.abs(toY - y);
}

/** The unbroken runs of `bits` that hold any of `seeds`. */
function runsHolding(bits: number, seeds: number): number {
  let [held, upward, downward] = [bits & seeds, bits, bits];
  for (let by = 1; by < CHUNK && held !== 0; by *= 2) {
    held |= (upward & (held << by)) | (downward & (held >>> by));
    upward &= upward << by;
    downward &= downward >>> by;
  }
  return held;
}

/** The place of the lowest bit that is set; 32 when none is. */
export function lowestBit(bits: number): number {
  return 32 - Math.clz32(~bits & (bits - 1));
}

/** Visits each unbroken run of bits, from its first place to its last. */
export function forEachRun(bits: number, visit: (first: number, last: number) => void): void {
  while (bits !== 0) {
    const first = lowestBit(bits);
    const end = first + lowestBit(~(bits >>> first));
    visit(first, end - 1);
    bits = end === CHUNK ? 0 : bits & (~0 << end);
  }
}
