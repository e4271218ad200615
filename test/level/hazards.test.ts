// What `check` says of trains, carts, ice and darkness.
import { expect, test } from 'vitest';
import { reviewMap } from '../../src/level/design/review.ts';
import { cart, DARK, line, mapWith, person } from '../places.ts';
import { box, played, refusal } from './maps.ts';

const hero = person('A', 2, 2);
const warnings = async (list, values) =>
  reviewMap(await played(mapWith([hero, ...list], values))).map(({ message }) => message);
const goal = box('Objective', [15, 15, 3, 3], {}, { name: 'Cross' });

test('a place that is put together well has no warning', async () => {
  expect(
    await warnings([line(), cart(15, 5), box('Ice', [2, 10, 4, 4]), goal], { ...DARK, wind: 'North-West' }),
  ).toEqual([]);
});

test.each([
  [[line({ every: 1 })], {}, /comes every round/],
  [[box('Train', [9, 0, 0.5, 20])], {}, /is 0.5 m wide/],
  [[box('Train', [40, 0, 2.4, 20])], {}, /beyond the map's edge/],
  [[line(), person('B', 10, 5)], {}, /"B", at 10, 5, stands on the line/],
  [[line(), box('Cover', [10, 5, 1, 1], {}, { name: 'crate' })], {}, /runs through the crate at 10.5, 5.5/],
  [[cart(5, 10), box('Wall', [3, 9, 1.2, 2]), box('Wall', [5.8, 9, 1, 2])], {}, /no room to roll/],
  [[], { environment: 'pitch dark' }, /has no "darkness"/],
  [[box('Ice', [0, 8, 20, 3]), goal], {}, /ice/],
])('warning %#', async (list, values, pattern) => {
  expect(await warnings(list, values)).toEqual([expect.stringMatching(pattern)]);
});

test.each([
  [[line({ facing: 'east' })], {}, /can run north or south/],
  [[{ ...line(), rotation: 20 }], {}, /one upright rectangle/],
  [[line({ ability: 'trian' })], {}, /"train"/],
])('error %#', async (list, values, pattern) => {
  expect(await refusal(mapWith(list, values))).toMatch(pattern);
});

test.each([
  [{ environment: 'sno' }, /"snow"/],
  [{ wind: 'strong' }, /"wind"/],
])('%o, which another game may have meant, is a warning', async (values, pattern) => {
  const { problems } = await played(mapWith([hero], values));
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringMatching(pattern) }]);
});
