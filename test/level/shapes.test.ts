import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encloses } from '../../src/geometry/outline.ts';
import { box, boxes, corners, map, objects, played, properties, tiles, tileset } from './maps.ts';

const shaped = (type: string, ...list: object[]) => ({ type, objectgroup: { objects: list } });

test('every shape of object is an outline in metres, turned about its anchor and moved by its layer', async () => {
  const list = [
    box('Wall', [4, 2, 2, 1], {}, { rotation: 90 }),
    box('Wall', [1, 1], {}, { polygon: corners([0, 0], [2, 0], [0, 1]), rotation: 180 }),
    box('Wall', [1, 5], {}, { polyline: corners([0, 0], [2, 0], [2, 3]) }),
    box('Wall', [6, 6, 3, 0]),
    box('Wall', [8, 8, 1, 3], {}, { capsule: true }),
    box('Wall', [10, 10, 4, 2], {}, { ellipse: true }),
  ];
  const loaded = await played(map([objects(list, { offsetx: 16, visible: false })]));
  const expected = [
    [4, 2, 5, 4],
    [0, 0, 2, 1],
    [2, 5, 4, 8],
    [7, 6, 10, 6],
    [9, 8, 10, 11],
    [11, 10, 15, 12],
  ];
  expect(boxes(loaded)).toEqual(expected.map((sides) => sides.map((side) => expect.closeTo(side, 2))));
  const outlines = loaded.level.shapes.map(({ outline }) => outline);
  expect(outlines.map(({ closed }) => closed)).toEqual([true, true, false, false, true, true]);
  expect(
    [
      { x: 9.05, y: 8.05 },
      { x: 9.05, y: 8.6 },
    ].map((point) => encloses(outlines[4]!, point)),
  ).toEqual([false, true]);
  expect(encloses(outlines[5]!, { x: 11.1, y: 10.1 })).toBe(false);
});

test('a tile is a metre whatever its size in pixels, even when it is not square', async () => {
  const set = tileset([{ type: 'Wall' }], { tilewidth: 49, tileheight: 10 });
  expect(
    boxes(await played(map([tiles(['..1'])], { tilewidth: 49, tileheight: 10, tilesets: [set] }))),
  ).toEqual([[2, 0, 3, 1]]);
});

test('collision shapes flip with a painted tile, and scale and turn with a tile object', async () => {
  const tilesets = [tileset([shaped('Cover', box('', [0, 0, 0.5, 0.25]))])];
  const flips = tiles(['1111'], { data: [1, 0x8000_0001, 0x4000_0001, 0x2000_0001] });
  const placed = objects([box('', [4, 4, 4, 2], {}, { gid: 0x8000_0001, rotation: 90 })]);
  expect(boxes(await played(map([flips, placed], { tilesets })))).toEqual([
    [0, 0, 0.5, 0.25],
    [1.5, 0, 2, 0.25],
    [2, 0.75, 2.5, 1],
    [3, 0, 3.25, 0.5],
    [5.5, 6, 6, 8],
  ]);
});

test('one tile can be a window with sill, glass and lintel', async () => {
  const place = [0, 0.25, 1, 0.5];
  const glass = box('Cover', place, { material: 'glass', elevation: 0.9, height: 1.1 });
  const window = shaped(
    'Wall',
    box('', place, { height: 0.9 }, { name: 'sill' }),
    glass,
    box('', place, { elevation: 2, height: 1 }),
  );
  const { level, sources } = await played(
    map([objects([box('', [1, 2], {}, { gid: 1 })])], { tilesets: [tileset([window])] }),
  );
  expect(level.shapes.map(({ name, kind, elevation, height }) => [name, kind, elevation, height])).toEqual([
    ['sill', 'wall', 0, 0.9],
    ['glass', 'cover', 0.9, 1.1],
    ['wall', 'wall', 2, 1],
  ]);
  expect(sources).toMatchObject(
    Array.from({ length: 3 }, () => ({ layer: 0, object: { id: 1 }, hasArt: true })),
  );
});

test("other engines' conventions make walls", async () => {
  const set = tileset([true, 'true', false].map((collides) => ({ properties: properties({ collides }) })));
  const traced = objects([box('collision', [5, 5, 1, 1]), box('', [9, 9], {}, { point: true })], {
    name: ' collisions',
  });
  const loaded = await played(
    map([tiles(['1.2.3.4']), tiles(['.', '4'], { name: 'Collision' }), traced], { tilesets: [set] }),
  );
  expect(boxes(loaded)).toEqual([
    [0, 0, 1, 1],
    [2, 0, 3, 1],
    [0, 1, 1, 2],
    [5, 5, 6, 6],
  ]);
  expect(loaded.problems).toEqual([]);
});

test('a wall with no size is a warning', async () => {
  const { level, problems } = await played(map([objects([box('Wall', [3, 4], {}, { point: true })])]));
  expect(level.shapes).toEqual([]);
  expect(problems).toEqual([
    { severity: 'warning', message: expect.stringContaining('no size'), at: { x: 3, y: 4 } },
  ]);
});

test('equal wall tiles merge, but cover and doors stay one to a cell', async () => {
  const set = tileset([
    { type: 'Wall' },
    { type: 'wall', properties: properties({ height: 3 }) },
    { type: 'Cover' },
    { type: 'Door', properties: properties({ open: true }) },
  ]);
  const loaded = await played(map([tiles(['121', '211', '33.', '44.'])], { tilesets: [set] }));
  expect(loaded.level.shapes.map(({ name }) => name)).toEqual(['cover', 'cover', 'door', 'door', 'wall']);
  expect(boxes(loaded).at(-1)).toEqual([0, 0, 3, 2]);
  expect(loaded.level.doors).toEqual([
    { shape: 2, open: true },
    { shape: 3, open: true },
  ]);
  expect(loaded.sources[1]).toEqual({ layer: 0, cell: { x: 1, y: 2 }, hasArt: true });
});

test('merging never changes what is where', async () => {
  const set = tileset([
    { type: 'Wall' },
    { type: 'Wall', properties: properties({ height: 1 }) },
    shaped('Wall', box('', [0, 0, 1, 0.5])),
  ]);
  const row = fc.string({ unit: fc.constantFrom('.', '1', '1', '2', '3'), minLength: 6, maxLength: 6 });
  const law = fc.asyncProperty(fc.array(row, { minLength: 6, maxLength: 6 }), async (rows) => {
    const { shapes } = (await played(map([tiles(rows)], { tilesets: [set] }))).level;
    const heightsAt = (x: number, y: number) =>
      shapes
        .filter(({ outline }) => encloses(outline, { x, y }))
        .map(({ height }) => height)
        .join();
    const seen = rows.map((cells, y) =>
      cells.replace(
        /./g,
        (_, x: number) => `(${heightsAt(x + 0.5, y + 0.25)}|${heightsAt(x + 0.5, y + 0.75)})`,
      ),
    );
    expect(seen).toEqual(
      rows.map((cells) =>
        cells.replace(/./g, (cell) => ({ 1: '(3|3)', 2: '(1|1)', 3: '(3|)' })[cell] ?? '(|)'),
      ),
    );
  });
  await fc.assert(law, { seed: 1 });
});

test('the largest map, all wall, is one shape', async () => {
  const solid = tiles(['1'], {
    class: 'Wall',
    width: 1024,
    height: 1024,
    data: Array.from({ length: 1024 * 1024 }, () => 1),
  });
  const loaded = await played(map([solid], { width: 1024, height: 1024 }));
  expect(boxes(loaded)).toEqual([[0, 0, 1024, 1024]]);
  expect(loaded.problems[0]!.message).toContain('no open ground');
});

test("the view is told which art stands, and a tile's other pictures", async () => {
  const crate = {
    ...shaped('Cover', box('', [0, 0.25, 1, 0.5])),
    properties: properties({ broken: 3, name: 'crate' }),
  };
  const door = { type: 'Door', properties: properties({ opened: 9 }) };
  const doorway = shaped('Wall', box('', [0, 0.25, 1, 0.5], { elevation: 2 }));
  const set = tileset([crate, door, { type: 'Overhead' }, {}, doorway]);
  const { level, scenery, problems } = await played(
    map([tiles(['12345'], { data: [0x8000_0001, 2, 3, 4, 5] })], { tilesets: [set] }),
  );
  expect(level.shapes[0]!.name).toBe('crate');
  expect([...scenery.tiles.get(0)!]).toMatchObject([
    [0x8000_0001, { kind: 'standing', foot: 0.75, broken: 0x8000_0004 }],
    [2, { kind: 'standing', foot: 1, opened: undefined }],
    [3, { kind: 'overhead' }],
    [5, { kind: 'standing', foot: 0.25 }],
  ]);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('"opened" is 9')]);
});
