import { describe, expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { reviewMap } from '../../src/level/design/review.ts';
import { box, corners, map, objects, played, properties, tileset } from './maps.ts';

const unit = (name, x, y, values = {}) => box('Unit', [x, y], values, { name, point: true });
const hero = (x = 2, y = 2) => unit('Hero', x, y, { side: 'party' });
const wall = (place, values = {}, more = {}) => box('Wall', place, values, more);
const line = (...points) => box('Wall', [0, 0], {}, { polyline: corners(...points) });
/** A wall right across the map at y = 10, but for a gap from x = 9. */
const parted = (gap, thick = 0.3) => [wall([0, 10, 9, thick]), wall([9 + gap, 10, 11 - gap, thick])];

async function review(list, more = {}) {
  return reviewMap(await played(map([objects(list)], more)));
}
const messages = async (list, more = {}) => (await review(list, more)).map(({ message }) => message);
const only = (pattern) => [expect.stringMatching(pattern)];

describe('footing', () => {
  test.each(['Wall', 'Cover', 'Blocker'])('a unit inside a %s is found, with its place', async (type) => {
    expect(await review([hero(5.5, 5.5), box(type, [5, 5, 1, 1])])).toEqual([
      {
        severity: 'warning',
        message: expect.stringMatching(/"Hero", at 5.5, 5.5, is inside/),
        at: { x: 5.5, y: 5.5 },
      },
    ]);
  });

  test('so is a Start, and someone with no room to stand', async () => {
    expect(await messages([box('Start', [5.5, 5.5]), wall([5, 5, 1, 1])])).toEqual(
      only(/the Start, .* inside a wall/),
    );
    expect(await messages([hero(10, 10.25), wall([5, 8, 10, 2]), wall([5, 10.5, 10, 2])])).toEqual(
      only(/no room/),
    );
  });

  test.each([
    ['against a wall', wall([5.6, 5, 1, 1])],
    ['under a lintel', wall([5, 5, 1, 1], { elevation: 2 })],
    ['in an open door', box('Door', [5, 5, 1, 1], { open: true })],
    ['where something may be instead', wall([5, 5, 1, 1], { when: 'collapsed' })],
  ])('a unit %s is no mistake', async (_, thing) => {
    expect(await messages([hero(5.5, 5.5), thing])).toEqual([]);
  });
});

describe('reach', () => {
  const beyond = [
    unit('Guard', 15, 15),
    box('Exit', [0, 19, 3, 1], { map: 'b.tmj' }, { name: 'South' }),
    box('Trigger', [5, 15, 1, 1], { knot: 'trap' }),
  ];

  test('an enemy, an exit and a trigger behind a wall are found', async () => {
    expect(await messages([hero(), wall([0, 10, 20, 1]), ...beyond])).toEqual([
      expect.stringMatching(/the enemy "Guard", at 15, 15, cannot be reached/),
      expect.stringMatching(/the Exit "South", .* cannot be reached/),
      expect.stringMatching(/the Trigger for "trap", .* cannot be reached/),
    ]);
  });

  test.each([
    ['reach', 1],
    ['hold', 1],
    ['fetch', 1],
    ['survive', 0],
  ])('so is the area of a %s, %i times', async (goal, count) => {
    const objective = box('Objective', [5, 15, 3, 3], { goal, rounds: 2 });
    const found = await messages([hero(), wall([0, 10, 20, 1]), objective]);
    expect(found.filter((message) => message.includes('cannot be reached'))).toHaveLength(count);
  });

  test.each([
    ['a locked door', box('Door', [9, 10, 1, 0.3], { key: 'iron key' })],
    ['a wall that the story removes', wall([9, 10, 1, 0.3], { when: 'not blasted' })],
  ])('%s is a way through', async (_, thing) => {
    expect(await messages([hero(), ...parted(1), thing, ...beyond])).toEqual([]);
  });

  test('an exit too thin to stand in, along the edge, is found', async () => {
    expect(await messages([hero(), box('Exit', [0, 0, 0.2, 20], { map: 'b.tmj' })])).toEqual(only(/Exit/));
  });

  test('a second Start opens the far side', async () => {
    expect(await messages([hero(), box('Start', [1, 12]), wall([0, 10, 20, 1]), ...beyond])).toEqual([]);
  });

  test('a patrol through a wall is found', async () => {
    const round = box('', [0, 0], {}, { name: 'round', polyline: corners([18, 5], [18, 15]) });
    expect(
      await messages([hero(), wall([0, 10, 20, 1]), unit('Guard', 18, 5, { patrol: 'round' }), round]),
    ).toEqual(only(/cannot reach the point of its patrol at 18, 15/));
  });
});

describe('doorways', () => {
  const slanted = (gap) => [
    line([0, 20], [9, 11]),
    line([9 + gap / Math.SQRT2, 11 - gap / Math.SQRT2], [20, 0]),
  ];

  test.each([
    ['in a thin wall', parted(0.6)],
    ['in a thick wall', parted(0.5, 1)],
    ['with a door in it', [...parted(0.6), box('Door', [9, 10, 0.6, 0.3])]],
    ['beside a corner', [wall([0, 10, 9, 0.3]), wall([9.6, 5, 0.3, 10])]],
    ['on a slant', slanted(0.8)],
  ])('a narrow one %s is found once', async (_, walls) => {
    expect(await messages([hero(), ...walls])).toEqual(
      only(/layer "Things", object #\d: the doorway at .* too narrow/),
    );
  });

  test.each([
    ['a metre', parted(1)],
    ['1.4 m on a slant', slanted(1.401)],
    ['a loophole', parted(0.2)],
    ['a window', [...parted(0.6), wall([9, 10, 0.6, 0.3], { height: 0.9 })]],
    ['two crates', [box('Cover', [5, 5, 1, 1]), box('Cover', [6.5, 5, 1, 1])]],
    [
      'two trunks',
      [wall([5, 5, 0.5, 0.5], {}, { ellipse: true }), wall([6, 5, 0.5, 0.5], {}, { ellipse: true })],
    ],
    ['a niche', [...parted(0.6), wall([8, 10.3, 3, 0.3])]],
  ])('%s is not one', async (_, things) => {
    expect(await messages([hero(), ...things])).toEqual([]);
  });
});

describe('cracks', () => {
  test.each([
    ['end to end', parted(0.002), /crack of 2 mm between two walls at 9, 10/],
    ['of one pixel in a thick wall', parted(1 / 16, 1), /crack of 63 mm/],
    [
      'where one wall stops short of another',
      [wall([5, 5, 10, 0.3]), wall([9, 5.32, 0.3, 5])],
      /crack of 20 mm/,
    ],
    ['corner to corner', [wall([5, 5, 1, 1]), wall([6.01, 6.01, 1, 1])], /crack of 14 mm/],
    [
      'in a line that nearly closes',
      [line([8, 5], [12, 5], [12, 9], [5, 9], [5, 5], [7.97, 5])],
      /crack of 30 mm/,
    ],
  ])('one %s is found once', async (_, walls, pattern) => {
    expect(await messages([hero(), ...walls])).toEqual(only(pattern));
  });

  test.each([
    ['touch', parted(0)],
    ['miss by less than the seal', parted(0.00009)],
    ['have a third over the join', [...parted(0.01), wall([8.5, 10.1, 1, 0.1])]],
    ['meet at a fine angle', [line([2, 10], [18, 10]), line([2, 10], [3, 10.02], [18, 12])]],
    [
      'are a round tower set in a wall',
      [wall([0, 10, 20, 0.3]), wall([8, 6.05, 4, 4], {}, { ellipse: true })],
    ],
  ])('walls that %s have none', async (_, walls) => {
    expect(await messages([hero(), ...walls])).toEqual([]);
  });

  test('a cupboard beside a wall has none', async () => {
    const cupboard = box('', [5, 9.98, 1, 1], {}, { gid: 1, name: 'cupboard' });
    const tilesets = [tileset([{ type: 'Wall' }])];
    expect(await messages([hero(), wall([0, 10, 20, 0.3]), cupboard], { tilesets })).toEqual([]);
  });

  test('a map full of them lists twenty', async () => {
    const bricks = Array.from({ length: 81 }, (_, n) =>
      wall([(n % 9) * 2, 2 + 2 * Math.floor(n / 9), 1.99, 0.3]),
    );
    const found = await messages([hero(1, 1), ...bricks]);
    expect([found.length, found.at(-1)]).toEqual([21, expect.stringMatching(/only the first 20/)]);
  });
});

describe('starting under fire', () => {
  const watched = (values = {}) => [
    hero(),
    unit('Friend', 2, 3, { side: 'party' }),
    unit('Guard', 10, 2, values),
  ];

  test('is told once for the party, and for each Start', async () => {
    expect(await messages([...watched(), box('Start', [4, 4], {}, { name: 'gate' })])).toEqual([
      expect.stringMatching(/under fire: the enemy "Guard" sees the unit "Hero"/),
      expect.stringMatching(/sees the Start "gate"/),
    ]);
  });

  test('is not told for a Start that is only a mark', async () => {
    expect(await messages([...watched(), box('Start', [4, 4], { mark: true }, { name: 'gate' })])).toEqual([
      expect.stringMatching(/sees the unit "Hero"/),
    ]);
  });

  test('is not, when the guard looks away or may not be there, or an ambush is meant', async () => {
    expect(await messages(watched({ facing: 'east' }))).toEqual([]);
    expect(await messages(watched({ when: 'alarm' }))).toEqual([]);
    expect(await messages(watched(), { properties: properties({ ' Ambush': 'yes' }) })).toEqual([]);
  });
});

test("a piece's markers are no party under fire", async () => {
  const loaded = await openMap('maps/pieces/farmland/barnyard.tmj');
  const elsewhere = { ...loaded, map: { ...loaded.map, path: 'maps/barnyard.tmj' } };
  const underFire = (one) => reviewMap(one).some(({ message }) => message.includes('under fire'));
  expect([loaded, elsewhere].map(underFire)).toEqual([false, true]);
});
