import { expect, test } from 'vitest';
import { visibleParts } from '../../src/view/occlusion.ts';
import { box, mapOf, wall } from '../draw-world.ts';

const { world } = mapOf([wall(box(8, 8, 1, 3))]);
const partsAt = (y) =>
  visibleParts(world, { x: 2, y, z: 1.05 }, { x: 14, y, z: 1.05 }).map((part) =>
    part.map(({ x }) => Math.round(x)),
  );

test("a line just north of a wall goes behind the wall's picture", () => {
  expect(partsAt(7.9)).toEqual([
    [2, 8],
    [9, 14],
  ]);
});

test.each([7, 11.1])('a line at y = %f, well north of it or south of it, is whole', (y) => {
  expect(partsAt(y)).toEqual([[2, 14]]);
});
