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

  add(item: T, at: Point): void {
    this.file(item, this.keyAt(at));
  }

  /** Files `item` in every square that the box meets. */
  addBox(item: T, box: Box): void {
    this.forEachKey(box, (key) => this.file(item, key));
  }

  /** For an item that was added at a point. */
  move(item: T, from: Point, to: Point): void {
    if (this.keyAt(from) === this.keyAt(to)) return;
    const items = this.at(from);
    this.squares.set(this.keyAt(from), items.toSpliced(items.indexOf(item), 1));
    this.add(item, to);
  }

  /** What is filed in the square that holds a point, in the order added. */
  at(point: Point): readonly T[] {
    return this.squares.get(this.keyAt(point)) ?? NOTHING;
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

  private file(item: T, key: number): void {
    const items = this.squares.get(key);
    if (items) items.push(item);
    else this.squares.set(key, [item]);
  }

  private keyAt({ x, y }: Point): number {
    return keyOf(this.place(x), this.place(y));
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
  for (const thing of things) buckets.addBox(thing, squareAt(thing.at, metres));
  return (place) => buckets.at(place);
}
