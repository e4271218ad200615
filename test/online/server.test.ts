// Rooms over real connections. test/browser/online-crashes.spec.ts runs the command itself, and Redis.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { Client } from 'colyseus.js';
import { afterAll, expect, test, vi } from 'vitest';
import { RoomClient } from '../../src/online/client/room-client.ts';
import { ONLINE_LIMITS } from '../../src/online/limits.ts';
import { CLOSE_CODES } from '../../src/online/messages.ts';
import { CHANNEL, ROOM_NAME } from '../../src/online/requests.ts';
import { RoomServer } from '../../src/online/server/room-server.ts';
import { folderStore } from '../../src/online/server/store.ts';
import { RULES_VERSION } from '../../src/rules/version.ts';
import { SERVICES, latest, moveTo } from './rooms.ts';

const folder = mkdtempSync(join(tmpdir(), 'long-odds-'));
const options = {
  services: SERVICES,
  store: await folderStore(folder),
  address: () => undefined,
  site: (_, response) => response.end('the site'),
  rooms: 100,
};
const server = new RoomServer(options);
await server.listen(0, '127.0.0.1');
const url = `http://127.0.0.1:${server.listeningPort}`;
afterAll(async () => {
  for (const player of entered) player.link.close();
  await server.gracefullyShutdown(false);
  rmSync(folder, { recursive: true });
});

const END = { type: 'end-turn' };
const JOIN = { rules: RULES_VERSION, name: '', token: 'a token', opened: 0 };
const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 5 });
const entered = [];
let visitors = 0;
/** Each from an address of its own, as a proxy would give it. */
const visitor = () => new Client(url, { headers: { 'x-forwarded-for': `visitor-${++visitors}` } });

async function enter(entry, client = visitor()) {
  const token = `token-${visitors}`;
  const player = Object.assign(new RoomClient(client, { name: '', token, ...entry }), {
    messages: [],
    token,
  });
  player.onMessage = (message) => player.messages.push(message);
  entered.push(player);
  await player.connect();
  await until(() => player.view ?? player.closed);
  return player;
}

async function versus(map) {
  const host = await enter({ map });
  const players = [host, await enter({ id: host.id })];
  for (const player of players) player.send({ type: 'ready', ready: true });
  await until(() => players.every(({ view }) => view.fighting));
  return players;
}

function order(player, command) {
  player.send({ type: 'command', command, step: latest(player).step });
  return new Promise((resolve) => (player.onAnswer = resolve));
}

test('whatever a hidden squad does, its opponent is sent the very same messages', async () => {
  const plans = [
    () => [],
    (mover) => [
      moveTo(mover, 'Mara', 3.3, 0.6),
      { type: 'stance', unit: 'Mara', stance: 'crouched' },
      { type: 'swap', unit: 'Bram' },
      { type: 'fire-at', unit: 'Tam', at: { x: 0.5, y: 1.5 } },
      { type: 'overwatch', unit: 'Ivo' },
    ],
  ];
  const transcripts = [];
  for (const plan of plans) {
    const [mover, watcher] = await versus('apart');
    for (const command of [...plan(mover), END]) expect(await order(mover, command)).toBeUndefined();
    await until(() => watcher.seat.toMove);
    expect(await order(watcher, { type: 'attack', unit: 'Cutter', target: 'Mara' })).toEqual({
      reason: 'no-target',
    });
    const text = JSON.stringify(watcher.messages);
    expect(text).not.toMatch(/seed|secret|"dice":(?!\[\])/);
    expect(text).not.toContain(mover.token);
    transcripts.push(text.replace(watcher.fight.notes.hash, ''));
  }
  expect(transcripts[0]).toContain('turn-began');
  expect(transcripts[1]).toBe(transcripts[0]);
});

test('a room has a long id, and cannot be found without it', async () => {
  expect((await enter({})).id).toMatch(/^[\da-f]{32}$/);
  expect((await enter({ id: 'f'.repeat(32) })).closed).toBe('noSuchRoom');
  expect((await enter({ id: '..%2F..%2Fx' })).closed).toBe('noSuchRoom');
  for (const way of ['join', 'joinOrCreate'])
    await expect(visitor()[way](ROOM_NAME, JOIN)).rejects.toMatchObject({ code: CLOSE_CODES.noSuchRoom });
});

test('a dropped connection comes back to its seat by itself', async () => {
  const [one, two] = await versus('field');
  expect((await enter({ id: one.id })).closed).toBe('begun');
  two.link.room.connection.close();
  await until(() => one.view.seats[1].status === 'away');
  await order(one, END);
  await until(() => two.seat.toMove);
  expect(await order(two, END)).toBeUndefined();
  expect(latest(two).state).toMatchObject({ side: 'enemy', round: 2 });
});

test('an order that comes after its page has missed three heartbeats is not carried out', async () => {
  const [one, two] = await versus('field');
  const { players } = matchMaker.getLocalRoomById(one.id);
  const { room } = one.link;
  room.connection.transport.ws.onmessage = null;
  for (const [, connection] of players.values()) for (let n = 0; n < 3; n++) connection.beat();
  await order(one, END);
  expect([one.connected, two.seat.toMove]).toEqual([false, false]);
  await until(() => one.connected);
  expect(await order(one, END)).toBeUndefined();
});

test('an idle fight leaves the process, and is opened again by its link', async () => {
  const [one, two] = await versus('field');
  await order(one, END);
  const idle = vi.spyOn(ONLINE_LIMITS, 'idle', 'get').mockReturnValue(0);
  one.send({ type: 'name', name: 'Al' });
  await until(() => two.closed && !matchMaker.getLocalRoomById(one.id));
  idle.mockRestore();
  const back = await enter({ id: one.id, token: two.token });
  expect([two.closed, back.seat.toMove]).toEqual(['idle', true]);
});

test.each([
  ['outdated', { ...JOIN, rules: 0 }],
  ['noSuchMap', { ...JOIN, map: '../package' }],
  ['malformed', { ...JOIN, id: 'a'.repeat(32), lines: ['{}'] }],
  ['malformed', { ...JOIN, token: 'x'.repeat(ONLINE_LIMITS.bytes) }],
  ['malformed', { ...JOIN, name: 'x'.repeat(ONLINE_LIMITS.name + 1) }],
])('a request for a room is refused as %s', async (reason, sent) => {
  await expect(visitor().create(ROOM_NAME, sent)).rejects.toMatchObject({ code: CLOSE_CODES[reason] });
});

test('a client that is malformed, too large or too fast is shut out, and another room plays on', async () => {
  const [one] = await versus('field');
  const text = (body) => (room) => room.sendBytes(CHANNEL, Buffer.from(body));
  const flood = (room) =>
    Array.from({ length: 3 * ONLINE_LIMITS.messages.count }, () => text('{"type":"name","name":""}')(room));
  const MESSAGE_TOO_BIG = 1009;
  for (const [code, misbehave] of [
    [CLOSE_CODES.malformed, text('{"type":')],
    [CLOSE_CODES.malformed, text('{"type":"command","step":0,"command":{"type":"move"}}')],
    [CLOSE_CODES.malformed, text('{"type":"squad","place":0,"kind":"brute"}')],
    [CLOSE_CODES.malformed, (room) => room.send('other', {})],
    // A message whose type claims to be a string of 4 GB.
    [CLOSE_CODES.malformed, (room) => room.connection.send(Uint8Array.of(17, 0xdb, 255, 255, 255, 255))],
    [MESSAGE_TOO_BIG, text(' '.repeat(ONLINE_LIMITS.bytes))],
    [CLOSE_CODES.tooFast, flood],
  ]) {
    const room = await visitor().create(ROOM_NAME, JOIN);
    room.onMessage('*', () => {});
    misbehave(room);
    expect(await new Promise((resolve) => room.onLeave(resolve))).toBe(code);
  }
  expect(await order(one, END)).toBeUndefined();
  expect(latest(one).state.turn).toBe('enemy');
});

test('requests that are garbled or cut short leave a fight alone', async () => {
  const [one] = await versus('field');
  const upgrade = `Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==`;
  for (const [line, header, body = ''] of [
    [`POST /matchmake/create/${ROOM_NAME}`, 'Content-Length: 100', '{"rules":'],
    [`POST /matchmake/joinById/${one.id}`, 'Content-Length: 4', 'null'],
    ['GET /x/matchmake/%', 'Range: bytes=9-3'],
    ['GET /x/constructor', upgrade],
    [`GET /x/${one.id}?sessionId=__proto__`, upgrade, 'no frame'],
    ['GET //[', upgrade],
  ]) {
    const socket = connect(server.listeningPort, '127.0.0.1');
    socket.end(`${line} HTTP/1.1\r\nHost: here\r\n${header}\r\n\r\n${body}`).resume();
    await once(socket, 'close');
  }
  expect(await order(one, END)).toBeUndefined();
  expect(latest(one).state.turn).toBe('enemy');
});

test('one address can make only so many rooms in a minute, and a full server makes none', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const [greedy, made] = [visitor(), []];
  for (let n = 0; n <= ONLINE_LIMITS.newRooms.count; n++) made.push(await enter({}, greedy));
  vi.useRealTimers();
  expect(made.map(({ closed }) => closed).filter(Boolean)).toEqual(['tooFast']);
  expect((await enter({})).closed).toBeUndefined();
  options.rooms = 1;
  expect((await enter({})).closed).toBe('busy');
  expect((await enter({ id: made[0].id })).closed).toBeUndefined();
});
