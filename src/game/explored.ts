import type { Box } from '../geometry/box.ts';
import { type Point, distance } from '../geometry/point.ts';
import { SIGHT_RANGE } from '../rules/perception.ts';
import { horizonFrom, inView } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';

/** Metres along a side of one remembered square. */
const SQUARE = 0.5;
/** Metres behind the first wall that count as seen, so that the wall itself is. */
export const WALL_DEPTH = 0.45;

/** The ground that the party has seen. It has no effect on the rules. */
export class Explored {
  private readonly squares: Uint8Array;
  private readonly bounds: Box;
  private readonly columns: number;
  private readonly rows: number;
  private readonly last = new Map<string, { world: World; at: Point }>();

  constructor(bounds: Box) {
    this.bounds = bounds;
    this.columns = (bounds.right - bounds.left) / SQUARE;
    this.rows = (bounds.bottom - bounds.top) / SQUARE;
    this.squares = new Uint8Array(this.columns * this.rows);
  }

  has(x: number, y: number): boolean {
    const column = Math.floor((x - this.bounds.left) / SQUARE);
    const row = Math.floor((y - this.bounds.top) / SQUARE);
    return column >= 0 && column < this.columns && this.squares[row * this.columns + column] === 1;
  }

  /** The lengths of alternate unseen and seen runs of squares, after the number of columns. */
  runs(): number[] {
    const runs = [this.columns];
    for (let at = 0, seen = 0; at < this.squares.length; seen = 1 - seen) {
      const next = this.squares.indexOf(1 - seen, at);
      const end = next < 0 ? this.squares.length : next;
      runs.push(end - at);
      at = end;
    }
    return runs;
  }

  /** A map that has been made wider or narrower since is explored afresh. */
  restore([columns, ...runs]: readonly number[]): void {
    let at = 0;
    if (columns === this.columns) runs.forEach((length, n) => this.squares.fill(n % 2, at, (at += length)));
  }

  /** Remembers all that someone sees from `at`. Cheap to call often: it waits until they have moved. */
  look(world: World, who: string, at: Point): void {
    const last = this.last.get(who);
    if (last?.world === world && distance(last.at, at) < SQUARE) return;
    this.last.set(who, { world, at });

    const horizon = horizonFrom(world, at, SIGHT_RANGE);
    const { left, top } = this.bounds;
    const range = (middle: number, count: number): [number, number] => [
      Math.max(0, Math.floor((middle - SIGHT_RANGE) / SQUARE)),
      Math.min(count - 1, Math.ceil((middle + SIGHT_RANGE) / SQUARE)),
    ];
    const [firstColumn, lastColumn] = range(at.x - left, this.columns);
    const [firstRow, lastRow] = range(at.y - top, this.rows);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const square = row * this.columns + column;
        if (this.squares[square] === 1) continue;
        if (inView(horizon, { x: left + (column + 0.5) * SQUARE, y: top + (row + 0.5) * SQUARE }, WALL_DEPTH))
          this.squares[square] = 1;
      }
    }
  }
}
