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
const STEPS = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
] as const;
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

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/**
 * The cells after `from` on a way over the island to `to`, which is on it or just beyond its chunk's side. No step is
 * diagonal. Of the shortest such ways, it keeps near the straight line.
 */
export function wayOver({ rows }: Island, from: Cell, to: Cell): Cell[] {
  const [left, top] = [from.column & ~LAST, from.row & ~LAST];
  const [fromX, fromY] = [from.column - left, from.row - top];
  const [toX, toY] = [clamp(to.column - left, 0, LAST), clamp(to.row - top, 0, LAST)];
  // For each number of steps from the far end, the cells within that many.
  const waves = [rows.map((_, row) => (row === toY ? 1 << toX : 0))];
  for (let last = waves[0]!; !holds(last, fromX, fromY); waves.push(last)) last = widened(last, rows);

  const way: Cell[] = [];
  let [x, y] = [fromX, fromY];
  const offLine = ({ dx, dy }: (typeof STEPS)[number]): number =>
    Math.abs((x + dx - fromX) * (toY - fromY) - (y + dy - fromY) * (toX - fromX));
  for (let n = waves.length - 2; n >= 0; n--) {
    let best: (typeof STEPS)[number] | undefined;
    for (const step of STEPS)
      if (holds(waves[n]!, x + step.dx, y + step.dy) && (!best || offLine(step) < offLine(best))) best = step;
    way.push({ column: left + (x += best!.dx), row: top + (y += best!.dy) });
  }
  return left + x === to.column && top + y === to.row ? way : [...way, to];
}

function holds(rows: readonly number[], x: number, y: number): boolean {
  return x >= 0 && x <= LAST && y >= 0 && y <= LAST && ((rows[y]! >>> x) & 1) === 1;
}

/** By one cell to each side, within `room`. */
function widened(cells: readonly number[], room: readonly number[]): number[] {
  const wider = cells.slice();
  for (let row = 0; row < CHUNK; row++) {
    const beside = (row > 0 ? cells[row - 1]! : 0) | (row < LAST ? cells[row + 1]! : 0);
    wider[row] = (cells[row]! | (cells[row]! << 1) | (cells[row]! >>> 1) | beside) & room[row]!;
  }
  return wider;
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
