import { expect, test } from 'vitest';
import { polyline } from '../../src/geometry/outline.ts';
import { moved } from '../../src/geometry/point.ts';
import { DIRECTIONS, horizonFrom, inView } from '../../src/visibility/horizon.ts';
import { castRay } from '../../src/visibility/ray.ts';
import { Chance, at, box, mapOf, seeds, wall } from '../draw-world.ts';
import { eyeLineIsFree } from '../oracle.ts';

const RADIUS = 12;

test('each bearing ends where a ray along it would first cross a wall', () => {
  const wrong = [];
  for (const seed of seeds(6)) {
    const chance = new Chance(seed);
    const { world, shapes } = mapOf(Array.from({ length: 18 }, () => chance.walls(chance.place())).flat());
    const from = chance.freePlace(world);
    horizonFrom(world, from, RADIUS).metres.forEach((metres, bearing) => {
      const out = (by) => moved(from, DIRECTIONS[bearing], by);
      const free = eyeLineIsFree(shapes, from, out(metres - 0.001), 0);
      const ends =
        metres === RADIUS ||
        castRay(world, from, out(metres + 0.001)) === 'stopped' ||
        !eyeLineIsFree(shapes, out(metres), out(metres), 0.0002);
      if (!free || !ends) wrong.push(`seed ${seed}, bearing ${bearing}`);
    });
  }
  expect(wrong).toEqual([]);
});

test.each([
  ['a hairline crack', [box(8, 2, 1, 5.99996), box(8, 8.00004, 1, 6)], at(12, 8)],
  ['two corners that meet', [box(5, 10, 1, 1), box(6, 9, 1, 1)], at(8, 12)],
  ['a thin wall seen end on', [polyline([at(10, 8), at(7, 8)])], at(8, 8)],
])('no light gets through %s', (_, outlines, beyond) => {
  const horizon = horizonFrom(mapOf(outlines.map((outline) => wall(outline))).world, at(4, 8), RADIUS);
  expect([inView(horizon, beyond), inView(horizon, beyond, 5), inView(horizon, at(4, 2))]).toEqual([
    false,
    true,
    true,
  ]);
});
