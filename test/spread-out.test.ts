import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesMeet, grown } from '../src/geometry/box.ts';
import { spreadOut } from '../src/geometry/spread-out.ts';

const ROOM = { left: 0, top: 0, right: 340, bottom: 480 };
const label = (left, top, width = 80) => ({ left, top, right: left + width, bottom: top + 48 });

function faultsOf(boxes) {
  const placed = spreadOut(boxes, ROOM).map(({ x, y }, n) =>
    grown(label(boxes[n].left + x, boxes[n].top + y, boxes[n].right - boxes[n].left), -0.01),
  );
  return placed.filter(
    (box, n) =>
      Math.min(box.left, box.top, ROOM.right - box.right, ROOM.bottom - box.bottom) < 0 ||
      placed.slice(0, n).some((other) => boxesMeet(box, other)),
  );
}

test('boxes that are clear stay where they are', () => {
  expect(spreadOut([label(0, 0), label(100, 20)], ROOM)).toEqual([
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]);
});

test('a dozen labels are parted within a phone, from one spot, one row or anywhere', () => {
  const dozen = (make) => Array.from({ length: 12 }, (_, n) => make(n));
  expect(faultsOf(dozen(() => label(130, 200)))).toEqual([]);
  expect(faultsOf(dozen((n) => label(24 * n, 200)))).toEqual([]);
  const anywhere = fc.tuple(
    fc.integer({ min: -20, max: 320 }),
    fc.nat(460),
    fc.integer({ min: 44, max: 95 }),
  );
  fc.assert(
    fc.property(fc.array(anywhere, { maxLength: 12 }), (all) => {
      expect(faultsOf(all.map((one) => label(...one)))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
