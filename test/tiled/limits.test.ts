import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { box, type Json, load, map, objects, played, refusal, tiles, tileset } from '../level/maps.ts';

const MB = 1024 * 1024;
const party = objects([box('Unit', [0.5, 0.5], { side: 'party' })]);

function packed(compression: string, data: Uint8Array, side = 1): Json {
  return tiles(['1'], {
    width: side,
    height: side,
    encoding: 'base64',
    compression,
    data: Buffer.from(data).toString('base64'),
  });
}

function nested(depth: number): Json[] {
  return depth === 0 ? [] : [{ type: 'group', layers: nested(depth - 1) }];
}

test('1024 tiles across is the most', async () => {
  expect((await load(map([party], { width: 1024, height: 1024 }))).ok).toBe(true);
  expect(await refusal(map([], { width: 1025 }))).toBe(
    'a.tmj: it spans 1025 × 20 tiles; the limit is 1024 × 1024.',
  );
  expect(await refusal(map([tiles(['1'], { width: 1e9, height: 1e9 })]))).toContain(
    'the limit is 1024 × 1024',
  );
});

test('an infinite map is measured by its chunks and objects, not its header', async () => {
  const chunk = (x: number) => ({ x, y: 0, width: 1, height: 1, data: [1] });
  const infinite = (layers: Json[]) => map(layers, { infinite: true, width: 5000 });
  const near = tiles(['1'], { chunks: [chunk(-9), chunk(9)] });
  expect((await played(infinite([near, objects([box('Wall', [20, 2, 1, 1])])]))).level.bounds).toEqual({
    left: -9,
    top: 0,
    right: 21,
    bottom: 3,
  });
  expect(await refusal(infinite([tiles(['1'], { chunks: [chunk(0), chunk(1e6)] })]))).toContain(
    '1000001 × 1 tiles',
  );
  expect(await refusal(infinite([near, objects([box('Wall', [5000, 0, 1, 1])])]))).toContain(
    'the limit is 1024',
  );
});

test('50,000 objects and 2,000 units are the most', async () => {
  const many = (count: number, type: string) =>
    map([objects(Array.from({ length: count - 1 }, () => box(type, [1, 1]))), party]);
  expect((await load(many(50_000, ''))).counts?.objects).toBe(50_000);
  expect(await refusal(many(50_001, ''))).toContain('the limit of 50,000 objects');
  expect(new Set((await played(many(2000, 'Unit'))).level.units.map(({ name }) => name)).size).toBe(2000);
  expect(await refusal(many(2001, 'Unit'))).toContain('the limit of 2,000 units');
});

test('groups go 64 deep, and no depth overflows the stack', async () => {
  const xml = (depth: number) =>
    `<map width="3" height="3" tilewidth="8" tileheight="8">${'<group>'.repeat(depth)}${'</group>'.repeat(depth)}</map>`;
  const json = (depth: number) =>
    JSON.stringify(map([])).replace(
      '"layers":[',
      `$&${'{"type":"group","layers":['.repeat(depth)}${']}'.repeat(depth)}`,
    );
  expect((await load(map(nested(64)))).ok).toBe(true);
  expect((await load(xml(64))).ok).toBe(true);
  for (const saved of [map(nested(65)), xml(65), xml(100_000), json(100_000)]) {
    expect(await refusal(saved)).toContain('the limit of 64 deep');
  }
});

test('a file over 64 MB is refused, packed or unpacked', async () => {
  const zeros = new Uint8Array(65 * MB);
  // Blocks of 128 KB of one repeated byte; then a frame that asks for a gigabyte at once.
  const zstd = [
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0,
    0x38,
    ...Array.from({ length: 8000 }, () => [2, 0, 0x10, 0]).flat(),
  ];
  const greedy = [0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x40, 1, 0, 0];
  const fullLayer = packed('zlib', deflateSync(zeros.subarray(0, 4 * MB)), 1024);
  for (const saved of [
    zeros,
    map([packed('zlib', deflateSync(zeros))]),
    map([packed('gzip', gzipSync(zeros))]),
    map([packed('zstd', Uint8Array.from(zstd))]),
    map([packed('zstd', Uint8Array.from(greedy))]),
    map(Array.from({ length: 17 }, () => fullLayer)),
  ]) {
    expect(await refusal(saved)).toContain('the limit of 64 MB');
  }
});

test('a map painted full of round cover is refused before it fills the memory', async () => {
  const barrel = { type: 'Cover', objectgroup: { objects: [{ ...box('', [0, 0, 1, 1]), ellipse: true }] } };
  const full = packed('zlib', deflateSync(new Uint32Array(MB).fill(1)), 1024);
  expect(await refusal(map([full], { tilesets: [tileset([barrel])] }))).toContain(
    'the limit of 4,000,000 corners',
  );
});

test('XML entities are not expanded', async () => {
  expect(await refusal('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map class="&b;"/>')).toContain(
    'XML is broken',
  );
});

test('files that refer to each other in a ring end', async () => {
  const user = map([objects([{ template: 'a.tj' }])]);
  expect(await refusal(user, { 'a.tj': { type: 'template', object: { template: 'a.tj' } } })).toContain(
    'cannot itself use a template',
  );

  const template = { type: 'template', tileset: { firstgid: 1, source: 'a.tsj' }, object: { gid: 1 } };
  const set = tileset([{ objectgroup: { objects: [{ template: 'a.tj' }] } }]);
  expect((await load(user, { 'a.tj': template, 'a.tsj': set })).ok).toBe(true);

  const selfish = {
    name: 'Knot',
    type: 'class',
    members: [{ name: 'next', type: 'class', propertyType: 'Knot', value: {} }],
  };
  expect((await load(map([]), { 'a.tiled-project': { propertyTypes: [selfish] } })).ok).toBe(true);
});

test('a slip repeated a thousand times gives a list of bounded length', async () => {
  const { problems } = await load(
    map([objects(Array.from({ length: 1000 }, () => box('Cover', [1, 1, 1, 1], { cover: 'lots' })))]),
  );
  expect(problems).toHaveLength(101);
  expect(problems.at(-1)!.message).toBe('There are 900 more errors.');
});
