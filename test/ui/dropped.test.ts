import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { filesOf, unpacked } from '../../src/ui/authoring/dropped.ts';

const open = (bytes) => unpacked(new Map([['maps.zip', new Blob([bytes])]]));

test('a zip gives its files, without clutter, with either slash', async () => {
  const names = ['a/b.tmj', 'a\\c.png', '__MACOSX/a/._b.tmj', 'a/.git/x'];
  const files = await open(zipSync(Object.fromEntries(names.map((name) => [name, strToU8(name)]))));
  expect([...files.keys()]).toEqual(['a/b.tmj', 'a/c.png']);
  expect(await files.get('a/b.tmj').text()).toBe('a/b.tmj');
});

test('a zip that swells is refused, even if it lies about its size', async () => {
  const bomb = zipSync({ 'a.tmj': new Uint8Array(65 << 20) }, { level: 1 });
  new DataView(bomb.buffer).setUint32(22, 10, true);
  await expect(open(bomb)).rejects.toThrow(/maps.zip: "a.tmj" is larger than the limit of 64 MB/);
});

test('so is one with too many files, one cut short, and something else', async () => {
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${n}/`, new Uint8Array()]));
  await expect(open(zipSync(many, { level: 0 }))).rejects.toThrow(/more than 10,000 files/);
  await expect(open(zipSync({ 'a.tmj': strToU8('some words') }).subarray(0, 40))).rejects.toThrow(/damaged/);
  await expect(open(strToU8('some words'))).rejects.toThrow(/not a zip/);
});

test('files are found although they were dropped without their folders, or named in another case', async () => {
  const names = [
    'ground.png',
    'tilesets/Walls.tsj',
    'a/x.png',
    'x.png',
    'p.tiled-project',
    'a/q.tiled-project',
  ];
  const { read, findProject } = filesOf(new Map(names.map((name) => [name, new Blob([name])])));
  const found = await Promise.all(
    ['art/ground.png', '../tilesets/walls.tsj', 'a/x.png', 'a/y.png'].map(read),
  );
  expect(found.map((bytes) => bytes && new TextDecoder().decode(bytes))).toEqual([
    ...names.slice(0, 3),
    undefined,
  ]);
  expect(await Promise.all(['a/b/m.tmj', 'm.tmj'].map(findProject))).toEqual([
    'a/q.tiled-project',
    'p.tiled-project',
  ]);
});

test('a zip whose directory understates a size is refused', async () => {
  const zip = Buffer.from(zipSync({ 'a.tmj': new Uint8Array(1 << 20) }));
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(open(zip)).rejects.toThrow(/damaged/);
});

test.each([
  ['macOS, in unmarked UTF-8 with its accents apart', Buffer.from('forêt/café.tmj'.normalize('NFD'))],
  ['Windows, in code page 437', Buffer.from('for\x88t/caf\x82.tmj', 'latin1')],
])('accented names are read from a zip made on %s', async (_, name) => {
  // An ASCII name of the same length leaves the UTF-8 flag unset.
  const plain = 'x'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [plain]: strToU8('the map') }));
  for (const at of [zip.indexOf(plain), zip.lastIndexOf(plain)]) name.copy(zip, at);
  const files = await open(zip);
  expect([...files.keys()]).toEqual(['forêt/café.tmj']);
  expect(new TextDecoder().decode(await filesOf(files).read('forêt/café.tmj'))).toBe('the map');
});
