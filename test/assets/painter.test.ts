import { describe, expect, test } from 'vitest';
import { Catalogue, FIRST_GIDS } from '../../assets/painter/catalogue.ts';
import { paint } from '../../assets/painter/paint.ts';
import { readPlan } from '../../assets/painter/plan.ts';
import { DISK } from '../../src/cli/disk.ts';
import { openLevel } from '../../src/cli/places.ts';
import { type LoadedMap, loadMap } from '../../src/level/load-map.ts';
import { glance } from '../../src/visibility/glance.ts';
import { findRoute } from '../../src/world/route.ts';
import { isFree, type World } from '../../src/world/world.ts';

const tiles = new Catalogue();

/** Reads a map that is not on disk, with the committed tilesets. */
async function load(map: object): Promise<LoadedMap> {
  const bytes = new TextEncoder().encode(JSON.stringify(map));
  const read = async (path: string) => (path === 'maps/draft.tmj' ? bytes : DISK.read(path));
  const loaded = await loadMap('maps/draft.tmj', { read });
  if (!loaded.ok) throw new Error(loaded.problems.map(({ message }) => message).join('\n'));
  return loaded;
}

function draft(plan: string): Promise<LoadedMap> {
  return load(paint(readPlan(plan), tiles, 'tilesets'));
}

function walks(world: World, [x1, y1]: [number, number], [x2, y2]: [number, number]): boolean {
  return findRoute({ world, bodies: [] }, { x: x1, y: y1 }, { x: x2, y: y2 }) !== undefined;
}

const LAWN = `[ground]\n${'........\n'.repeat(8)}`;

describe.each(['#', 'T'])('a room of %s', (wall) => {
  test.each([
    { letter: wall, seen: false, walked: false, walkedOnceOpen: false },
    { letter: 'w', seen: true, walked: false, walkedOnceOpen: false },
    { letter: 'u', seen: true, walked: false, walkedOnceOpen: false },
    { letter: 'o', seen: true, walked: true, walkedOnceOpen: true },
    { letter: 'D', seen: false, walked: false, walkedOnceOpen: true },
  ])('with $letter in its north or west wall', async ({ letter, ...expected }) => {
    for (const [north, west, outside] of [
      [letter, wall, [3.5, 0.5]],
      [wall, letter, [0.5, 3.5]],
    ] as const) {
      const rows = ['.......', '.##N##.', '.#...#.', '.W...#.', '.#...#.', '.#####.'].join('\n');
      const { level } = await draft(
        `${LAWN}[walls]\n${rows.replaceAll('#', wall).replace('N', north).replace('W', west)}`,
      );
      const { world, walkways } = openLevel(level);
      expect({
        seen: glance(world, { x: outside[0], y: outside[1] }, { x: 3.5, y: 3.5 }),
        walked: walks(world, [...outside], [3.5, 3.5]),
        walkedOnceOpen: walks(walkways, [...outside], [3.5, 3.5]),
      }).toEqual(expected);
    }
  });
});

test('a stream is crossed only by its bridge, and can be walked beside', async () => {
  const stream = `[ground]\n${'...~~...\n'.repeat(5)}`;
  const { world } = openLevel((await draft(stream)).level);
  expect(walks(world, [0.5, 2], [6.5, 2])).toBe(false);
  expect([2.05, 2.45].map((x) => isFree(world, { x, y: 2 }))).toEqual([true, false]);

  const bridged = await draft(`${stream}[decals]\n.......\n..===..\n..===..`);
  expect(walks(openLevel(bridged.level).world, [0.5, 2], [6.5, 2])).toBe(true);
});

test('a prop, a tree and a unit stand where the plan says', async () => {
  const { level } = await draft(
    `${LAWN}[objects]\ncart 2 1.5\noak 5 5\narcher 1 4 name=Tam side=party skill=70`,
  );
  const centres = level.shapes.map(({ name, outline: { box } }) => [
    name,
    (box.left + box.right) / 2,
    (box.top + box.bottom) / 2,
  ]);
  expect(centres).toEqual([
    ['cart', expect.closeTo(2), expect.closeTo(1.5)],
    ['tree', expect.closeTo(5), expect.closeTo(5)],
  ]);
  expect(level.units).toMatchObject([
    { name: 'Tam', kind: 'archer', side: 'party', skill: 70, at: { x: 1, y: 4 } },
  ]);
});

test('every wall and prop loads without a warning, and is named in plain words', async () => {
  const standing = tiles.all.filter(({ id, type }) => id >= FIRST_GIDS.walls && type && type !== 'Overhead');
  const objects = standing.map(({ id, picture: { width, height } }, n) => ({
    id: n + 1,
    gid: id,
    x: 128 * (n % 20),
    y: 128 * (2 + Math.floor(n / 20)),
    width,
    height,
  }));
  const base = paint(readPlan(LAWN), tiles, 'tilesets');
  const { level, problems } = await load({
    ...base,
    width: 90,
    height: 60,
    layers: [{ id: 1, type: 'objectgroup', name: 'All', objects }],
  });
  expect(problems.filter(({ message }) => !message.includes('party'))).toEqual([]);
  expect(level.shapes.length).toBeGreaterThanOrEqual(standing.length);
  expect(level.shapes.map(({ name }) => name).filter((name) => !/^[a-z ]+$/.test(name))).toEqual([]);
});

test.each([
  ['[walls]\n###', 'needs a [ground] section'],
  ['[ground]\n...\n..', 'Row 2 of [ground] must have 3 letters'],
  ['[ground]\n.Q\n..', 'unknown letter "Q" at 1, 0'],
  [`${LAWN}[walls]\n..D....`, 'The door at 2, 0 has no stone or timber wall beside it'],
  [`${LAWN}[objects]\npiano 1 1`, 'No tile is called "piano"'],
  [`${LAWN}[objects]\ncrate 1`, 'needs a label, then x and y'],
])('a faulty plan is refused with its cause (%#)', (plan, cause) => {
  expect(() => paint(readPlan(plan), tiles, 'tilesets')).toThrow(cause);
});
