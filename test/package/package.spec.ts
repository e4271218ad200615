// The package, installed outside the checkout. PACKAGE may name another source for npm, such as a git URL.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'colyseus.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { unpackArchive } from '../../src/save/map-archive.ts';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { writeReplay } from '../../src/save/replay.ts';

const cwd = mkdtempSync(join(tmpdir(), 'long-odds-'));
const bin = join(cwd, 'node_modules/.bin/long-odds');
const MAP = 'my maps/starter.tmj';
// As a user has it: Vitest's NODE_ENV would make a development build.
const env = { ...process.env, NODE_ENV: undefined };
const npm = (folder, ...words) =>
  execFileSync('npm', words, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
const json = (...words) => JSON.parse(execFileSync(bin, [...words, '--json'], { cwd, encoding: 'utf8' }));

beforeAll(() => {
  const source = process.env.PACKAGE ?? `./${npm('.', 'pack', '--silent', '--pack-destination', cwd).trim()}`;
  writeFileSync(join(cwd, 'package.json'), '{}');
  npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  execFileSync(bin, ['init', 'my maps'], { cwd });
});
afterAll(() => rmSync(cwd, { recursive: true }));

async function play(...words) {
  const server = spawn(bin, ['play', ...words, '--port', '0'], { cwd });
  onTestFinished(() => void server.kill());
  const address = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);
  const get = async (path) => {
    const response = await fetch(new URL(path, address));
    expect(response.status, path).toBe(200);
    return response.text();
  };
  return { get, port: address.port };
}

test('it brings no tools or browser libraries with it, and has the licences of those built in', () => {
  expect(
    readdirSync(join(cwd, 'node_modules')).filter((name) => /vite|phaser|preact|fontsource/.test(name)),
  ).toEqual([]);
  const notices = readFileSync(join(cwd, 'node_modules/long-odds/dist/third-party-licences.md'), 'utf8');
  for (const name of ['jersey-10', 'phaser', 'preact', 'inkjs', 'heap', 'eventemitter3', 'workbox'])
    expect(notices).toMatch(
      new RegExp(`^## .*${name}.*\\n[^#]*(Permission is hereby granted|LICENSE AGREEMENT)`, 'm'),
    );
});

test('check passes the starter, and the campaign with its story', () => {
  for (const map of [MAP, 'node_modules/long-odds/maps/campaign/road.tmj'])
    expect(json('check', map)).toMatchObject({ ok: true, problems: [] });
});

test('sight, path, odds and simulate answer', () => {
  const ends = ['--from', 'Ada', '--to', 'Sentry'];
  expect(json('sight', MAP, ...ends).verdict).not.toBe('wall');
  expect(json('path', MAP, ...ends).length).toBeGreaterThan(15);
  expect(json('odds', MAP, ...ends).hit).toBeGreaterThan(0);
  expect(json('simulate', MAP, '--games', '1')).toMatchObject({ games: 1, unfinished: 0 });
});

test("replay finds the game's own maps", async () => {
  const { scenario } = await loadScenario(join(cwd, 'node_modules/long-odds/maps/skirmish.tmj'), DISK);
  const game = new Game(scenario, 'skirmish', { seed: 1, difficulty: 'normal' });
  game.act({ type: 'end-turn' }, 'party');
  writeFileSync(join(cwd, 'replay.json'), writeReplay(game.replay()));
  expect(json('replay', 'replay.json')).toEqual({ ok: true, commands: 1 });
});

test('play serves the game and a map, and says when its port is taken', async () => {
  const { get, port } = await play(MAP);
  const page = await get('/');
  expect(page).toContain(encodeURIComponent(MAP));
  expect((await get(/<script[^>]* src="([^"]+)"/.exec(page)[1])).length).toBeGreaterThan(10_000);
  expect(JSON.parse(await get('live/file?path=my maps/tilesets/walls.tsj')).name).toBe('walls');
  expect(spawnSync(bin, ['play', '--port', port], { cwd, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
});

test('export writes the game with the starter and its pack, and no path of this machine', () => {
  const { files } = json('export', MAP, 'site');
  const written = readdirSync(join(cwd, 'site'), { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.[\w-]+$/.test(path),
  );
  expect(written).toHaveLength(files);
  const contents = new Map(
    written.flatMap((path) => {
      const bytes = readFileSync(join(cwd, 'site', path));
      return path.endsWith('.bin') ? [...unpackArchive(bytes)] : [[path, bytes]];
    }),
  );
  const paths = [...contents.keys()];
  expect(paths).toEqual(
    expect.arrayContaining(['index.html', 'service-worker.js', 'content.yaml', 'tilesets/walls.png']),
  );
  expect(paths.filter((path) => path.endsWith('.tmj'))).toEqual(['starter.tmj']);
  expect(paths.filter((path) => Buffer.from(contents.get(path)).includes(cwd))).toEqual([]);
});

test('play with no map serves the campaign', async () => {
  const { get } = await play();
  const { campaign } = JSON.parse(await get('maps/game.json'));
  expect(JSON.parse(await get('maps/index.json')).maps).toContain(`${campaign}.tmj`);
  expect(JSON.parse(await get(`maps/${campaign}.tmj`)).type).toBe('map');
});

test("serve has the game with its maps, and a room's worker generates a fight", async () => {
  const server = spawn(bin, ['serve', '--port', '0', '--data', 'rooms'], { cwd });
  onTestFinished(() => server.kill() && once(server, 'exit'));
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const worker = await (await fetch(`${url}service-worker.js`)).text();
  expect((await fetch(url + /assets\/maps\/[^"]+/.exec(worker)[0])).status).toBe(200);
  const host = new RoomClient(new Client(url), { name: '', token: 'host', map: 'generated' });
  await host.connect();
  const guest = new RoomClient(new Client(url), { name: '', token: 'guest', id: host.id });
  await guest.connect();
  for (const player of [host, guest]) player.send({ type: 'ready', ready: true });
  await expect.poll(() => guest.fight?.setup.text, { timeout: 60_000 }).toContain('"tilesets"');
  for (const player of [host, guest]) player.leave();
});

test('Tiled itself opens the starter, with its templates and tilesets', () => {
  const words = ['--embed-tilesets', '--detach-templates', '--export-map', 'json', MAP, 'flat.json'];
  const headless = { ...env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
  expect(spawnSync('tiled', words, { cwd, env: headless }).status, 'Tiled must be installed').toBe(0);
  const { tilesets, layers } = JSON.parse(readFileSync(join(cwd, 'flat.json'), 'utf8'));
  expect(tilesets.map(({ name }) => name)).toEqual(['ground', 'walls', 'units', 'props']);
  expect(layers.find(({ name }) => name === 'Units').objects.filter(({ gid }) => gid > 0)).toHaveLength(6);
});
