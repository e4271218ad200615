import type { Point } from './point.ts';
import { type Box, squareAt } from './box.ts';

/** Up to this many things, a plain scan is quicker than an index. */
const FEW = 8;
const NOTHING: readonly never[] = [];

/** A spatial hash: things are stored by grid square, so that finding those nearby does not look at all of them. */
export class Buckets<T> {
  private readonly side: number;
  private readonly squares = new Map<number, T[]>();

  constructor(side: number) {
    this.side = side;
  }

  /** Files `item` in every square that comes within `reach` of `at`, in x and y. */
  add(item: T, at: Point, reach = 0): void {
    this.addBox(item, squareAt(at, reach));
  }

  addBox(item: T, box: Box): void {
    this.forEachKey(box, (key) => {
      const items = this.squares.get(key);
      if (items) items.push(item);
      else this.squares.set(key, [item]);
    });
  }

  /** For an item that was added with no reach. */
  move(item: T, from: Point, to: Point): void {
    const items = this.at(from);
    if (items === this.at(to)) return;
    this.forEachKey(squareAt(from, 0), (key) =>
      this.squares.set(key, items.toSpliced(items.indexOf(item), 1)),
    );
    this.add(item, to);
  }

  /** What is filed in the square that holds a point, in the order added. */
  at({ x, y }: Point): readonly T[] {
    return this.squares.get(keyOf(this.place(x), this.place(y))) ?? NOTHING;
  }

  /** Everything within `reach` of a point. It may include things that are a little farther. */
  around(at: Point, reach: number): T[] {
    return this.inBox(squareAt(at, reach));
  }

  inBox(box: Box): T[] {
    const found: T[] = [];
    this.forEachKey(box, (key) => {
      for (const item of this.squares.get(key) ?? NOTHING) found.push(item);
    });
    return found;
  }

  private place(along: number): number {
    return Math.floor(along / this.side) | 0;
  }

  private forEachKey({ left, top, right, bottom }: Box, visit: (key: number) => void): void {
    for (let row = this.place(top); row <= this.place(bottom); row++) {
      for (let column = this.place(left); column <= this.place(right); column++) visit(keyOf(column, row));
    }
  }
}

/** Squares that are very far apart may share a key, which only adds to what is found. */
function keyOf(column: number, row: number): number {
  return ((row & 0x7fff) << 15) | (column & 0x7fff);
}

/** Gives a look-up of the things that may be within `metres` of a place, in their original order. */
export function withinReach<T extends { readonly at: Point }>(
  things: readonly T[],
  metres: number,
): (place: Point) => readonly T[] {
  if (things.length <= FEW) return () => things;
  const buckets = new Buckets<T>(metres);
  for (const thing of things) buckets.add(thing, thing.at, metres);
  return (place) => buckets.at(place);
}
