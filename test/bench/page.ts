// Runs in Chromium. `run.ts` sets one row up at a time, and reads the thread's clock round each call of `work`.
import { RIVALS } from './rivals.ts';
import { ALONE, HOVERS, SCALED, SIZES } from './scale.ts';

let works = {};

window.bench = {
  rivals: Object.keys(RIVALS),
  scaled: Object.keys(SCALED),
  alone: Object.keys(ALONE),
  hovers: Object.keys(HOVERS),
  kept: undefined,
  clear() {
    works = {};
    this.kept = undefined;
  },
  /** Answers how many queries one call makes. */
  prepare(row, size) {
    if (row in RIVALS) return (works = RIVALS[row]()).each;
    if (row in ALONE) return ((works = { ours: ALONE[row]() }), 1);
    works[size] = SCALED[row][0](...SIZES[size]);
    return SCALED[row][1];
  },
  /** The frames of five hovers in a row. */
  hover: (row) => Array.from({ length: 5 }, HOVERS[row]()),
  async work(who, times) {
    for (let n = 0; n < times; n++) {
      this.kept = works[who]();
      if (this.kept instanceof Promise) this.kept = await this.kept;
    }
    return typeof this.kept === 'number' ? this.kept : undefined;
  },
};
