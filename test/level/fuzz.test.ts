// However a file is damaged, the answer is a sound level or a message of our own.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type LoadedMap, loadMap, type RefusedMap } from '../../src/level/load-map.ts';
import { disk, PITFALLS } from '../tiled/sources.ts';
import { box, corners, load, map, objects, properties, tiles, tileset } from './maps.ts';

const ODD = [
  null,
  true,
  -1,
  0,
  0.5,
  1e8,
  1e300,
  4294967295,
  '',
  'x',
  'NaN',
  '__proto__',
  'Wall',
  'Floor',
  'Unit',
  [],
  [[]],
  [null],
  {},
  { x: {} },
];

function expectSound(loaded: LoadedMap | RefusedMap) {
  // This wording is kept for exceptions that the reader did not foresee.
  expect(loaded.problems.filter(({ message }) => /could not be read|\n/.test(message))).toEqual([]);
  expect(loaded.ok).toBe(loaded.problems.every(({ severity }) => severity === 'warning'));
  if (!loaded.ok) return;
  const { bounds, shapes, units } = loaded.level;
  expect(Object.values(bounds).every(Number.isInteger)).toBe(true);
  expect(shapes.every(({ id, name, cover }, n) => id === n && name && cover >= 0 && cover <= 1)).toBe(true);
  expect(loaded.sources).toHaveLength(shapes.length);
  const points = [...shapes.flatMap(({ outline }) => outline.points), ...units.map(({ at }) => at)];
  expect(points.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
}

function slots(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [value as Record<string, unknown>, key],
    ...slots(inner),
  ]);
}

test('any field of a map, tileset, template or project may be wrong or missing', async () => {
  const window = {
    type: 'Wall',
    objectgroup: { objects: [box('Cover', [0, 0, 1, 0.5], { material: 'glass', broken: 1 })] },
  };
  const things = objects([
    box('Floor', [1, 0, 1, 3], {}, { rotation: 20, ellipse: true }),
    box('', [1, 1], {}, { polyline: corners([0, 0], [2, 2]) }),
    box('Unit', [4, 4], { patrol: 2, weapon: 'bow' }),
    { template: 'a.tj', x: 9, y: 9 },
    { text: { text: 'Hello', color: '#123456' } },
  ]);
  const chunked = tiles(['1'], {
    class: 'Blocker',
    chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [1, 2] }],
  });
  const files = JSON.stringify({
    'a.tmj': map([chunked, { type: 'group', offsetx: 2, layers: [things] }], {
      width: 8,
      height: 8,
      infinite: false,
      tilesets: [{ firstgid: 1, source: 'a.tsj' }],
    }),
    'a.tsj': tileset([window, { animation: [{ tileid: 0, duration: 100 }] }]),
    'a.tj': {
      type: 'template',
      tileset: { firstgid: 1, source: 'a.tsj' },
      object: box('Door', [0, 0, 1, 1], { open: true }, { gid: 2 }),
    },
    'a.tiled-project': {
      propertyTypes: [{ name: 'Door', type: 'class', members: properties({ height: 2 }) }],
    },
  });
  const verdicts = new Set<boolean>();
  const change = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(undefined, ...ODD));
  const law = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
    const damaged = JSON.parse(files) as Record<string, unknown>;
    const places = slots(damaged);
    for (const [pick, value] of changes) {
      const [owner, key] = places[pick % places.length]!;
      owner[key] = value;
    }
    const loaded = await load(undefined, damaged);
    expectSound(loaded);
    verdicts.add(loaded.ok);
  });
  await fc.assert(law, { seed: 1, numRuns: 3000 });
  expect(verdicts.size).toBe(2);
});

test('any stretch of a saved file may be cut out or overwritten', async () => {
  const names = readdirSync(PITFALLS).filter((name) => /\.tm[jx]$/.test(name));
  const verdicts = new Set<boolean>();
  const filler = fc.constantFrom('', '0', '-', '9999', '"', '<', '&', ',', 'A', '\0');
  const law = fc.asyncProperty(
    fc.constantFrom(...names),
    fc.noBias(fc.nat()),
    fc.nat(6),
    filler,
    async (name, pick, length, text) => {
      const path = `${PITFALLS}/${name}`;
      const saved = readFileSync(path, 'utf8');
      const at = pick % saved.length;
      const damaged = Buffer.from(saved.slice(0, at) + text + saved.slice(at + length));
      const loaded = await loadMap(path, {
        read: async (file) => (file === path ? damaged : disk.read(file)),
      });
      expectSound(loaded);
      verdicts.add(loaded.ok);
    },
  );
  await fc.assert(law, { seed: 1, numRuns: 2000 });
  expect(verdicts.size).toBe(2);
});
