import { gzipSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { resolvePath } from '../../src/tiled/files.ts';
import { findTile } from '../../src/tiled/gid.ts';
import type { ObjectLayer, TileLayer } from '../../src/tiled/model.ts';
import { loadMap } from '../../src/level/load-map.ts';
import { box, load, map, objects, played, properties, refusal, tiles, tileset } from '../level/maps.ts';

const GIDS = [1, 0, 0x8000_0002, 4];
const BYTES = new Uint8Array(new Uint32Array(GIDS).buffer);
const base64 = (bytes: ArrayLike<number>) => Buffer.from(Uint8Array.from(bytes)).toString('base64');
/** One frame that holds one raw block. */
const ZSTD = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...BYTES];

const tmx = (inside: string) =>
  `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">${inside}</map>`;
const layer = (data: string) => tmx(`<layer name="Ground" width="2" height="2">${data}</layer>`);

test.each([
  ['XML elements', '<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="4"/></data>'],
  ['CSV', '<data encoding="csv">\r\n1,0,\r\n2147483650,4\r\n</data>'],
  ['CSV with signed numbers', '<data encoding="csv">1,0,-2147483646,4</data>'],
  ['base64', `<data encoding="base64">\n   ${base64(BYTES)}\n  </data>`],
  ['zlib', `<data encoding="base64" compression="zlib">${base64(zlibSync(BYTES))}</data>`],
  ['gzip', `<data encoding="base64" compression="gzip">${base64(gzipSync(BYTES))}</data>`],
  ['zstd', `<data encoding="base64" compression="zstd">${base64(ZSTD)}</data>`],
])('tiles are read from %s', async (_, data) => {
  const [read] = (await played(layer(data))).map.layers as TileLayer[];
  expect([...read!.chunks[0]!.gids]).toEqual(GIDS);
});

test('a byte order mark changes nothing', async () => {
  for (const text of [layer('<data encoding="csv">0,0,0,0</data>'), JSON.stringify(map([]))]) {
    expect((await played(`\uFEFF${text}`)).map).toEqual((await played(text)).map);
  }
});

test.each([
  ['', 'a.tmj: the file is empty.'],
  ['{"type":"map","wid', 'a.tmj: its JSON is broken or cut short'],
  ['<map><layer', 'a.tmj: its XML is broken or cut short'],
  ['<html></html>', 'a.tmj: it is not a Tiled map.'],
  ['[1]', 'a.tmj: it is not a Tiled file'],
  [Buffer.from('\uFEFF<map/>', 'utf16le'), 'a.tmj: it is not UTF-8 text'],
  [{ ...tileset(), type: 'tileset' }, 'a.tmj: it is not a Tiled map but a tileset.'],
  [undefined, 'a.tmj: there is no such file.'],
  [map([], { tilewidth: 0 }), 'a.tmj: the field "tilewidth" is 0, but must be a whole number above 0.'],
  [map([], { width: 0 }), 'so there is no ground'],
  [
    map([objects([{ name: 'gate', x: 'left' }])]),
    'a.tmj, layer "Things", object "gate" #1: the field "x" is "left"',
  ],
  [layer('<data encoding="csv">1,2,3</data>'), 'a.tmj, layer "Ground": it holds 3 tiles, but 2 × 2 needs 4.'],
  [layer('<data encoding="csv">1,2,x,4</data>'), 'the tile at 0, 1 is "x"'],
  [layer('<data encoding="base64">!!</data>'), 'its base64 data is damaged'],
  [layer(`<data encoding="base64" compression="zlib">${base64(BYTES)}</data>`), 'its zlib data is damaged'],
  [layer('<data encoding="base64" compression="lzma">AAAA</data>'), 'the compression "lzma"'],
  [
    map([], { tilesets: [{ firstgid: 1, source: 'art/gone.tsx' }] }),
    'a.tmj: the tileset art/gone.tsx is missing.',
  ],
  [map([], { tilesets: [{ firstgid: 1, source: 'a.tmj' }] }), 'a.tmj is not a Tiled tileset'],
  [map([], { tilesets: [{ firstgid: 1, source: 'D:\\t.tsx' }] }), 'Save it beside the map'],
  [map([objects([{ template: 'gone.tx' }])]), 'layer "Things", object #1: the template gone.tx is missing.'],
])('a bad file gets one message that names the cause (%#)', async (saved, message) => {
  const said = await refusal(saved);
  expect(said).toContain(message);
  expect(said).not.toContain('\n');
});

test('a reader that fails is an error, not an exception', async () => {
  const { problems } = await loadMap('a.tmj', { read: () => Promise.reject(new Error('permission denied')) });
  expect(problems).toEqual([
    { severity: 'error', message: 'a.tmj: could not be opened (permission denied).' },
  ]);
});

test('a missing image is a warning, and is listed so that it can be watched for', async () => {
  const { ok, problems, files } = await load(map([]), { 't.png': undefined });
  expect([ok, files]).toEqual([true, ['a.tmj', 't.png']]);
  expect(problems).toEqual([{ severity: 'warning', message: expect.stringContaining('t.png is missing') }]);
});

test('a tile that no tileset has is a warning at its place', async () => {
  const { problems } = await played(map([tiles(['.9'])]));
  expect(problems).toEqual([
    { severity: 'warning', message: expect.stringContaining('tile number 9'), at: { x: 1.5, y: 0.5 } },
  ]);
});

test('groups pass on their offset, opacity, tint, parallax and visibility', async () => {
  const look = { offsetx: 3, opacity: 0.5, tintcolor: '#ff0000', parallaxx: 0.5 };
  const inner = tiles(['1'], { ...look, tintcolor: '#33ffff' });
  const { layers } = (await played(map([{ type: 'group', ...look, visible: false, layers: [inner] }]))).map;
  expect(layers).toMatchObject([
    { offset: { x: 6 }, opacity: 0.25, tint: [0.2, 0, 0, 1], parallax: { x: 0.25 }, visible: false },
  ]);
});

test('the map keeps its class and properties of every type, in XML as in JSON', async () => {
  const xml = tmx(`<properties>
    <property name="story">two\nlines</property><property name="dark" type="bool" value="true"/>
    <property name="loot" type="list"><item type="int" value="3"/><item value="key"/></property>
    <property name="wind" type="class"><properties><property name="speed" type="float" value="1.5"/></properties></property>
  </properties>`).replace('<map', '<map class="Cave"');
  const loot = {
    name: 'loot',
    type: 'list',
    value: [
      { type: 'int', value: 3 },
      { type: 'string', value: 'key' },
    ],
  };
  const wind = { name: 'wind', type: 'class', value: { speed: 1.5 } };
  const json = map([], {
    class: 'Cave',
    properties: [...properties({ story: 'two\nlines', dark: true }), loot, wind],
  });
  for (const saved of [xml, json]) {
    const read = (await played(saved)).map;
    expect(read.className).toBe('Cave');
    expect(Object.fromEntries(read.properties)).toEqual({
      story: 'two\nlines',
      dark: true,
      loot: [3, 'key'],
      wind: new Map([['speed', 1.5]]),
    });
  }
});

test('JSON from before Tiled 1.2 keeps its tile properties', async () => {
  const old = tileset([], {
    tiles: { 1: { type: 'Cover' } },
    tileproperties: { 0: { collides: true }, 1: { height: 2 } },
  });
  const { level } = await played(map([tiles(['12'])], { tilesets: [old] }));
  expect(level.shapes.map(({ kind, height }) => `${kind} ${height}`).toSorted()).toEqual([
    'cover 2',
    'wall 3',
  ]);
});

test('a template brings its own tileset, keeps its flip, and yields to the instance', async () => {
  const template = {
    type: 'template',
    tileset: { firstgid: 1, source: '../props.tsj' },
    object: { ...box('Cover', [0, 0, 1, 1]), gid: 0x8000_0002 },
  };
  const loaded = await played(map([objects([{ template: 'kit/crate.tj', x: 16, y: 16, width: 32 }])]), {
    'kit/crate.tj': template,
    'props.tsj': tileset([], { name: 'props' }),
  });
  const { form, width, height } = (loaded.map.layers[0] as ObjectLayer).objects[0]!;
  const { gid } = form as { gid: number };
  expect([width, height, gid >>> 28]).toEqual([32, 16, 8]);
  expect(findTile(loaded.map, gid)).toMatchObject({ id: 1, tileset: { name: 'props' } });
});

test.each([
  ['maps/a.tmx', '../art/./t.png', 'art/t.png'],
  ['a.tmx', '../../t.png', '../../t.png'],
  ['/home/a.tmx', 'sets\\t.tsx', '/home/sets/t.tsx'],
  ['./a.tmx', '../t.png', './../t.png'],
])('from %s, %s is %s', (namer, written, path) => {
  expect(resolvePath(namer, written)).toBe(path);
});
