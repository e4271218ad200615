import { expect, test } from 'vitest';
import { boxHolds } from '../../src/geometry/box.ts';
import { surroundPainter } from '../../src/view/map/surround.ts';

const BOUNDS = { left: 0, top: 0, right: 6, bottom: 5 };

/** A tile on each square, whose opacity is its number. */
const ground = ({ left, top, right, bottom }) =>
  Array.from({ length: 30 }, (_, n) => ({ x: n % 6, y: Math.floor(n / 6), n }))
    .filter(({ x, y }) => x + 1 > left && x < right && y + 1 > top && y < bottom)
    .map(({ x, y, n }) => ({
      box: { left: x, top: y, right: x + 1, bottom: y + 1 },
      opacity: n,
      paint() {},
    }));

test("the map's last tile runs on beyond its edge, mirrored back and forth, and the map is left alone", () => {
  const strokes = surroundPainter(BOUNDS, [ground])({ left: -8, top: -8, right: 16, bottom: 16 });
  const tilesAt = (x, y) =>
    strokes.flatMap(({ box, opacity }) => (boxHolds(box, { x: x + 0.5, y: y + 0.5 }) ? (opacity ?? []) : []));
  expect([-5, -4, -3, -2, -1, 0, 5, 6, 7, 8, 9].map((x) => tilesAt(x, 2))).toEqual([
    [12],
    [12],
    [12],
    [12],
    [12],
    [],
    [],
    [17],
    [17],
    [17],
    [17],
  ]);
  expect([tilesAt(-1, -1), tilesAt(3, 6)]).toEqual([[0], [27]]);

  const signAt = (x) => {
    let sign;
    strokes
      .find(({ box }) => boxHolds(box, { x: x + 0.5, y: 2.5 }))
      .paint({ transform: (across) => (sign = across) });
    return sign;
  };
  expect([-3, -2, -1, 6, 7, 8].map(signAt)).toEqual([-1, 1, -1, -1, 1, -1]);
});
