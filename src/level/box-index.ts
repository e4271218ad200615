import { type Box, boxesMeet } from '../geometry/box.ts';

/** Something that covers more buckets than this is tested on every look-up instead. */
const MOST_BUCKETS = 256;

/** Finds what lies near a place without looking at everything on the map. */
export class BoxIndex<T> {
  readonly #side: number;
  readonly #entries: { readonly item: T; readonly box: Box }[] = [];
  readonly #buckets = new Map<string, number[]>();
  readonly #large: number[] = [];

  /** `side` is that of a bucket, in the boxes' own unit. */
  constructor(side: number) {
    this.#side = side;
  }

  add(item: T, box: Box): void {
    const entry = this.#entries.push({ item, box }) - 1;
    const keys = this.#keys(box);
    if (!keys) this.#large.push(entry);
    for (const key of keys ?? []) {
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(entry);
      else this.#buckets.set(key, [entry]);
    }
  }

  /** In the order in which they were added. */
  meeting(box: Box): T[] {
    const near = this.#keys(box)?.flatMap((key) => this.#buckets.get(key) ?? []);
    const entries = near
      ? [...new Set([...near, ...this.#large])].sort((a, b) => a - b).map((entry) => this.#entries[entry]!)
      : this.#entries;
    return entries.filter((entry) => boxesMeet(entry.box, box)).map(({ item }) => item);
  }

  #keys(box: Box): string[] | undefined {
    const [left, top] = [Math.floor(box.left / this.#side), Math.floor(box.top / this.#side)];
    const columns = Math.floor(box.right / this.#side) - left + 1;
    const count = columns * (Math.floor(box.bottom / this.#side) - top + 1);
    if (!(count <= MOST_BUCKETS)) return undefined;
    return Array.from(
      { length: count },
      (_, n) => `${left + (n % columns)},${top + Math.floor(n / columns)}`,
    );
  }
}
