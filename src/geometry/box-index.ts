import { type Box, boxesMeet } from './box.ts';
import { Buckets } from './buckets.ts';

/** Something that covers more squares than this is tested on every look-up instead of being filed. */
const MOST_SQUARES = 256;

/** A spatial index of boxes that do not move. Unlike `Buckets`, a look-up gives exactly those that meet a box. */
export class BoxIndex<T> {
  readonly #side: number;
  readonly #entries: { readonly item: T; readonly box: Box }[] = [];
  readonly #filed: Buckets<number>;
  readonly #large: number[] = [];

  /** `side` is that of a square, in the boxes' own unit. */
  constructor(side: number) {
    this.#side = side;
    this.#filed = new Buckets(side);
  }

  add(item: T, box: Box): void {
    const entry = this.#entries.push({ item, box }) - 1;
    if (this.#isLarge(box)) this.#large.push(entry);
    else this.#filed.addBox(entry, box);
  }

  /** In the order in which they were added. */
  meeting(box: Box): T[] {
    const near = this.#isLarge(box)
      ? this.#entries.keys()
      : new Set([...this.#filed.inBox(box), ...this.#large]);
    return [...near]
      .sort((a, b) => a - b)
      .flatMap((entry) => (boxesMeet(this.#entries[entry]!.box, box) ? [this.#entries[entry]!.item] : []));
  }

  #isLarge({ left, top, right, bottom }: Box): boolean {
    return !(((right - left) / this.#side + 1) * ((bottom - top) / this.#side + 1) <= MOST_SQUARES);
  }
}
