import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { box, corners, map, objects, played, tiles, tileset } from './maps.ts';

const hero = box('Unit', [1, 1], { side: 'party' }, { name: 'Ada' });

test("a unit stands at its object's centre, whatever the object", async () => {
  const figure = { type: 'Unit', objectgroup: { objects: [box('', [0, 0, 0.25, 0.25])] } };
  const list = [
    hero,
    box('Unit', [2, 2, 2, 1]),
    box('Unit', [6, 2, 2, 1], {}, { rotation: 90 }),
    box('', [8, 8, 1, 2], {}, { gid: 1 }),
  ];
  const { level, scenery } = await played(
    map([objects(list), tiles(['.', '.', '1'])], { tilesets: [tileset([figure])] }),
  );
  expect(level.units.map(({ at }) => `${at.x},${at.y}`)).toEqual([
    '1,1',
    '3,2.5',
    '5.5,3',
    '8.5,7',
    '0.5,2.5',
  ]);
  expect([...scenery.objects.values()]).toMatchObject([{ kind: 'unit' }]);
  expect(level.shapes).toEqual([]);
});

test('names are unique, and a name that was given is never taken by a made-up one', async () => {
  const unit = (name: string, weapon = '') => box('Unit', [5, 5], { weapon }, { name });
  const list = [
    hero,
    unit('ada'),
    unit(''),
    unit(''),
    unit('Rifleman 2'),
    unit(' ', 'staff'),
    unit('', 'pistol'),
    unit('', 'sword'),
  ];
  const { units } = (await played(map([objects(list)]))).level;
  expect(units.map(({ name }) => name)).toEqual([
    'Ada',
    'ada 2',
    'Rifleman',
    'Rifleman 3',
    'Rifleman 2',
    'Wizard',
    'Gunhand',
    'Blade',
  ]);
});

test("a patrol follows a polyline or a polygon, which does not take its layer's class", async () => {
  const points = corners([0, 0], [2, 0], [2, 2]);
  const routes = [
    box('', [4, 4], {}, { polyline: points }),
    box('', [8, 8], {}, { polygon: points, name: 'Round' }),
  ];
  const guards = [box('', [4, 4], { patrol: 1 }), box('', [8, 8], { patrol: 'round' })];
  const { units } = (await played(map([objects([...routes, ...guards, hero], { class: 'Unit' })]))).level;
  expect(units.map(({ patrol }) => patrol)).toEqual([
    {
      loop: false,
      points: [
        { x: 4, y: 4 },
        { x: 6, y: 4 },
        { x: 6, y: 6 },
      ],
    },
    {
      loop: true,
      points: [
        { x: 8, y: 8 },
        { x: 10, y: 8 },
        { x: 10, y: 10 },
      ],
    },
    undefined,
  ]);
});

test('a patrol that leads nowhere and a unit off the map are warnings', async () => {
  const guards = [99, 1, 0].map((patrol) => box('Unit', [4, 4], { patrol }));
  const { problems } = await played(map([objects([hero, ...guards, box('Unit', [40, 4])])]));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/#2: .* object 99, which is not on the map/),
    expect.stringMatching(/#3: .* object 1, which is not a polyline/),
    expect.stringContaining("beyond the map's edge"),
  ]);
});

test('a map with no party gets one, together, in the largest region and away from enemies', async () => {
  const things = [box('Wall', [0, 12, 20, 1]), box('Unit', [2, 2], { kind: 'archer' })];
  const party = (await played(map([objects(things)]))).level.units.filter(({ side }) => side === 'party');
  expect(party.map(({ name, kind }) => `${name}: ${kind}`)).toEqual([
    'Rifleman: rifleman',
    'Archer 2: archer',
    'Blade: blade',
  ]);
  for (const [n, { at }] of party.entries()) {
    const apart = distance(at, party[(n + 1) % 3]!.at);
    expect([at.y < 12, distance(at, { x: 2, y: 2 }) > 15, apart >= 1 && apart <= 2]).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test('a map with a party gets no other', async () => {
  expect((await played(map([objects([hero])]))).level.units).toHaveLength(1);
});
