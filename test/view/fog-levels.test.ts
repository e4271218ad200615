import { expect, test } from 'vitest';
import { fogLevels } from '../../src/view/fog-levels.ts';

// A map of 3 by 2 m in the middle of a view of 13 by 12. Its west column is in sight, and its middle one was.
const map = { left: 0, top: 0, right: 3, bottom: 2 };
const marks = Uint8Array.from({ length: 13 * 12 }, (_, n) => (n % 13 === 5 ? 1 : 0));
const levels = fogLevels({ left: -5, top: -5, step: 1, columns: 13, marks }, { has: (x) => x < 2 }, map);
const row = (n) => Array.from(levels.subarray(13 * n, 13 * (n + 1)));

test('ground is clear, remembered or unknown, and the fog evens out beyond the edge', () => {
  expect(row(5)).toEqual([96, 96, 72, 48, 24, 0, 96, 200, 174, 148, 122, 96, 96]);
  expect(row(6)).toEqual(row(5));
});

test('neither light nor shadow runs on as a band, or fills a corner', () => {
  for (const n of [0, 1, 10, 11]) expect(new Set(row(n))).toEqual(new Set([96]));
});
