// Ways in which engines misread Tiled. Those whose answer is a picture are also in browser/pictures.spec.ts.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boxAround, cornersOf } from '../../src/geometry/box.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { forEachCell } from '../../src/tiled/chunks.ts';
import { findTile, type FoundTile } from '../../src/tiled/gid.ts';
import type { ObjectLayer, TileLayer } from '../../src/tiled/model.ts';
import {
  chained,
  type Matrix,
  shift,
  tileInCell,
  tileInObject,
  transformed,
} from '../../src/tiled/placement.ts';
import { disk, PITFALLS } from './sources.ts';

/** An object's properties as Tiled's panel shows them: its own, then its template's, tile's and class's. */
function shownProperties(map, object) {
  const tile = object.form.kind === 'tile' ? findTile(map, object.form.gid)?.tile : undefined;
  const defaults = map.classes.get(object.className || (tile?.className ?? ''));
  const weakestFirst = [defaults, tile?.properties, object.template?.properties, object.properties];
  return new Map(weakestFirst.flatMap((properties) => [...(properties ?? [])]));
}

function covered({ size }: FoundTile, matrix: Matrix) {
  const corners = cornersOf({ left: 0, top: 0, right: size.width, bottom: size.height });
  return Object.values(boxAround(corners.map((corner) => transformed(matrix, corner))));
}

describe.each(['tmj', 'tmx'])('as .%s', (format) => {
  async function open(name: string) {
    const loaded = await loadMap(`${PITFALLS}/${name}.${format}`, disk);
    if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
    const layer = loaded.map.layers[0]!;
    const cells: { gid: number; x: number; y: number }[] = [];
    if (layer.kind === 'tiles') forEachCell(layer, (gid, x, y) => cells.push({ gid, x, y }));
    return { ...loaded, layer: layer as TileLayer, cells, object: (layer as ObjectLayer).objects?.[0] };
  }

  test.each([
    ['tile-object', [16, 16, 32, 32]],
    ['object-alignment', [16, 32, 32, 48]],
    ['rotated-object', [32, 16, 48, 48]],
  ])('%s covers %j', async (name, expected) => {
    const { map, object } = await open(name);
    const tile = findTile(map, 1)!;
    expect(covered(tile, tileInObject(tile, 1, object!))).toEqual(expected);
  });

  test.each([
    ['tall-tile', [16, 0, 32, 32]],
    ['tile-offset', [24, 24, 40, 40]],
    ['sparse-collection', [16, 0, 32, 32]],
  ])('the tile in %s covers %j', async (name, expected) => {
    const { map, cells } = await open(name);
    const { gid, x, y } = cells[0]!;
    const tile = findTile(map, gid)!;
    expect(covered(tile, chained(tileInCell(tile, gid, map.tileSize), shift(x * 16, y * 16)))).toEqual(
      expected,
    );
  });

  test('all eight flips move a point where Tiled moves it', async () => {
    const { map, cells } = await open('control-flips');
    const moved = cells.map(({ gid }) =>
      transformed(tileInCell(findTile(map, gid)!, gid, map.tileSize), { x: 1, y: 4 }),
    );
    expect(moved.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('1,4 4,1 1,12 4,15 15,4 12,1 15,12 12,15');
  });

  test('layers keep their visibility, opacity and tint, and an image its transparent colour', async () => {
    expect((await open('hidden-tile-layer')).layer.visible).toBe(false);
    expect((await open('hidden-object-layer')).layer.visible).toBe(false);
    expect((await open('object-layer-opacity')).layer.opacity).toBe(0.3);
    expect((await open('tint')).layer.tint).toEqual([64 / 255, 64 / 255, 64 / 255, 1]);
    expect((await open('transparent-color')).map.tilesets[0]!.image!.transparent).toEqual([1, 0, 1, 1]);
    expect((await open('margin')).map.tilesets[0]!.margin).toBe(2);
  });

  test('`class` means what `type` does', async () => {
    expect((await open('class-1.9')).level.doors).toEqual([{ id: '#1', shape: 0, open: false }]);
  });

  test("defaults come from the project's classes", async () => {
    const { map, object } = await open('class-defaults');
    expect(Object.fromEntries(shownProperties(map, object!))).toEqual({
      sight: 6,
      stats: new Map([['hp', 10]]),
    });
  });

  test('a property never overwrites a field', async () => {
    const { object } = await open('property-named-x');
    expect([object!.x, object!.properties.get('x')]).toEqual([16, 56]);
  });

  test.each([
    ['negative-chunk', [-16, -16, 0, 0], -1],
    ['chunk-size-32', [0, 0, 32, 32], 16],
  ])('the extent of %s comes from its chunks', async (name, bounds, at) => {
    const { level, cells } = await open(name);
    expect(Object.values(level.bounds)).toEqual(bounds);
    expect(cells).toEqual([{ gid: 1, x: at, y: at }]);
  });

  test.each([
    ['external-tileset', 't.png'],
    ['tileset-in-other-folder', 'sets/art/t2.png'],
    ['backslash-path', 'sets/art/t2.png'],
    ['zlib', 't.png'],
  ])('%s loads, with its image at %s', async (name, image) => {
    const { map, cells } = await open(name);
    expect(cells).toEqual([{ gid: 1, x: 1, y: 1 }]);
    expect(map.tilesets[0]!.image!.path).toBe(`${PITFALLS}/${image}`);
  });

  test("a template's tile is renumbered, and every file is listed", async () => {
    const { object, files } = await open('template-gid');
    expect(object).toMatchObject({ name: 'chest', className: 'Chest', x: 16, form: { gid: 5 } });
    const others = format === 'tmj' ? ['chest.tj', 'sets/t2.tsj'] : ['chest.tx', 'sets/t2.tsx'];
    const expected = [`template-gid.${format}`, 'repro.tiled-project', 't.png', 'sets/art/t2.png', ...others];
    expect(files.toSorted()).toEqual(expected.map((file) => `${PITFALLS}/${file}`).toSorted());
  });

  test("gaps in a collection's ids are kept", async () => {
    const { map } = await open('sparse-collection');
    expect([1, 2, 8].map((gid) => findTile(map, gid)?.tile?.picture?.image.path)).toEqual([
      `${PITFALLS}/t.png`,
      undefined,
      `${PITFALLS}/tall.png`,
    ]);
  });

  test('an absolute path is a warning that says what to do, and is never opened', async () => {
    const { problems, files } = await open('absolute-path');
    expect(problems).toEqual([
      { severity: 'warning', message: expect.stringMatching(/C:\/Users\/me\/t\.png.*beside the map/) },
    ]);
    expect(files.join()).not.toContain('Users/me');
  });

  test('no other has any problem', async () => {
    const names = readdirSync(PITFALLS).filter(
      (file) => file.endsWith(format) && !file.startsWith('absolute'),
    );
    expect(names).toHaveLength(24);
    for (const name of names) expect((await open(name.slice(0, -4))).problems).toEqual([]);
  });
});
