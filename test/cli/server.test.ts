import { once } from 'node:events';
import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { MapRoutes } from '../../src/cli/map-server/map-routes.ts';
import { startServer } from '../../src/cli/map-server/server.ts';
import { map, properties } from '../level/maps.ts';

const SECRET = 'a made-up private key';
const root = mkdtempSync(join(tmpdir(), 'long-odds-'));
const at = (path) => join(root, path);
function write(path, body) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), typeof body === 'string' ? body : JSON.stringify(body));
}
const showing = (...images) =>
  map(
    images.map((image) => ({ type: 'imagelayer', name: '', image })),
    { tilesets: [], properties: properties({ story: 'a.ink' }) },
  );

write('site/index.html', '<head></head>');
write('maps/game.json', { campaign: 'one' });
write('maps/pieces/index.json', ['yard']);
write('maps/one.json', showing());
write('maps/two.tmx', 'half a map');
write('maps/tiles.json', { type: 'tileset' });
write('maps/crate.json', { type: 'template' });
write('.ssh/id_rsa', SECRET);
write('token.json', { token: SECRET });
write('art/sky.gif', 'GIF89a');
write('art/other.gif', 'GIF89a');
write('work/maps/a.ink', 'INCLUDE ../../.ssh/id_rsa\nINCLUDE link.ink');
symlinkSync(at('.ssh/id_rsa'), at('work/maps/link.png'));
symlinkSync(at('.ssh/id_rsa'), at('work/maps/link.ink'));
const NAMED = ['../../art/sky.gif', '../../.ssh/id_rsa', '../../token.json', 'link.png', 'later/new.gif'];
write('work/maps/a.tmj', showing(...NAMED));

const server = await startServer(at('site'), new MapRoutes(at('maps'), at('work/maps/a.tmj')), 0);
const { address, port } = server.address();
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(root, { recursive: true });
});

/** Not `fetch`, which tidies a path and sets its own Host. */
async function open(path, headers = {}) {
  return (await once(get({ host: address, port, path, headers }), 'response'))[0];
}
async function ask(path, headers = {}) {
  const response = await open(path, headers);
  return [response.statusCode, await text(response)];
}
const file = (path) => ask(`/live/file?path=${encodeURIComponent(at(path))}`);

test('it listens on loopback, and answers only to its own name', async () => {
  expect(address).toBe('127.0.0.1');
  expect(await ask('/', { host: `localhost:${port}` })).toEqual([200, expect.stringContaining('a.tmj')]);
  for (const host of ['game.example', `127.0.0.1.example:${port}`])
    expect((await ask('/', { host }))[0]).toBe(403);
});

test('a bad range, or a file that a new build has deleted, is only answered', async () => {
  write('site/assets/old.js', 'the old build');
  expect(await ask('/assets/old.js', { range: 'bytes=9-3' })).toEqual([200, 'the old build']);
  rmSync(at('site/assets/old.js'));
  expect(await ask('/assets/old.js')).toEqual([404, '']);
});

test('the index lists maps, and no other JSON', async () => {
  expect(await ask('/maps/pieces/index.json')).toEqual([200, '["yard"]']);
  expect(JSON.parse((await ask('/maps/index.json'))[1]).maps).toEqual(['one.json', 'two.tmx']);
});

test('it serves what the map refers to, wherever that is, and not its neighbours', async () => {
  expect(await file('art/sky.gif')).toEqual([200, 'GIF89a']);
  expect(await file('art/other.gif')).toEqual([404, '']);
});

test.each(['.ssh/id_rsa', 'token.json', 'work/maps/link.png', 'work/maps/link.ink'])(
  'naming %s in a map does not get it served',
  async (path) => {
    expect(await file(path)).toEqual([403, expect.not.stringContaining(SECRET)]);
  },
);

test.each([
  '/../token.json',
  '/..%2Ftoken.json',
  '/maps/..%2Ftoken.json',
  '/maps/%2e%2e/%2e%2e/token.json',
  '/maps/..%5Ctoken.json',
  '/%',
  '//',
  '/live/file',
])('%s is not found', async (path) => expect(await ask(path)).toEqual([404, '']));

test('it tells of saves in place, by renaming, half written and of a file that was missing', async () => {
  await Promise.all([file('work/maps/a.tmj'), file('work/maps/later/new.gif')]);
  const changes = await open('/live/changes');
  await once(changes, 'data');
  const heard = async () => JSON.parse(String(await once(changes, 'data')).slice('data: '.length));

  write('work/maps/a.tmj', '{ "type": "map", "lay');
  expect(await heard()).toEqual([at('work/maps/a.tmj')]);
  expect(await file('work/maps/a.tmj')).toEqual([200, '{ "type": "map", "lay']);

  for (const images of [NAMED, ['../../art/other.gif']]) {
    write('work/maps/a.tmp', showing(...images));
    renameSync(at('work/maps/a.tmp'), at('work/maps/a.tmj'));
    expect(await heard()).toEqual([at('work/maps/a.tmj')]);
  }
  expect(await file('art/other.gif')).toEqual([200, 'GIF89a']);

  write('work/maps/later/new.gif', 'GIF89a');
  expect(await heard()).toEqual([at('work/maps/later/new.gif')]);
});
