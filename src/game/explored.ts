import type { Box } from '../geometry/box.ts';
import { type Point, distance } from '../geometry/point.ts';
import { SIGHT_RANGE } from '../rules/perception/sight.ts';
import { horizonFrom, markInView } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';

/** Metres along a side of one remembered square. */
const SQUARE = 0.5;
/** Metres behind the first wall that count as seen, so that the wall itself is. */
export const WALL_DEPTH = 0.45;

/** The ground that one side has seen. It has no effect on the rules. */
export class Explored {
  private readonly squares: Uint8Array;
  private readonly bounds: Box;
  private readonly columns: number;
  private readonly last = new Map<string, { world: World; at: Point }>();

  constructor(bounds: Box) {
    this.bounds = bounds;
    this.columns = (bounds.right - bounds.left) / SQUARE;
    this.squares = new Uint8Array((this.columns * (bounds.bottom - bounds.top)) / SQUARE);
  }

  has(x: number, y: number): boolean {
    const column = Math.floor((x - this.bounds.left) / SQUARE);
    const row = Math.floor((y - this.bounds.top) / SQUARE);
    return column >= 0 && column < this.columns && this.squares[row * this.columns + column] === 1;
  }

  /** Run-length encoded for a save: the number of columns, then the lengths of alternate unseen and seen runs. */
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

    const { left, top } = this.bounds;
    const squares = { left, top, step: SQUARE, columns: this.columns, marks: this.squares };
    markInView(horizonFrom(world, at, SIGHT_RANGE), squares, WALL_DEPTH);
  }
}
