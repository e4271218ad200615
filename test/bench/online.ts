// How many fights one process holds: `npm run bench:online -- [FIGHTS] [SECONDS] [MODE]`.
// Scripted clients play the skirmish over real connections, a command every two seconds in each fight.
import { on } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'colyseus.js';
import { openMap } from '../../src/cli/linked-maps.ts';
import { afterUpdate } from '../../src/online/updates.ts';
import { CHANNEL, ROOM_NAME } from '../../src/online/requests.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { RULES_VERSION } from '../../src/rules/version.ts';
import { startServe } from '../online/serve.ts';
import { figure } from './meter.ts';
import { scriptedCommand } from './online-script.ts';

const [fights, seconds] = [Number(process.argv[2] ?? 300), Number(process.argv[3] ?? 50)];
const mode = process.argv[4] ?? 'versus';
const PERIOD_MS = 2000;
/** Seconds of play that are not timed, while the server's code is compiled. */
const WARM_UP = 6;

/** Loaded into the server, which then answers with its own meters. */
const PROBE = `
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('message', (collect) => {
    if (collect) { gc(); gc(); }
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    process.send({ cpu: (user + system) / 1000, held: heapUsed + external, rss });
  });`;

const data = mkdtempSync(join(tmpdir(), 'long-odds-'));
const server = await startServe(
  ['--port', '0', '--data', data, '--rooms', `${fights}`],
  ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
);
const stage = new Stage((await openMap('maps/skirmish.tmj')).level);
let tally = { delays: [], bytes: 0, types: {}, refused: 0 };

async function meters(collect) {
  server.child.send(collect);
  // Colyseus sends its own metrics the same way.
  for await (const [message] of on(server.child, 'message')) if ('held' in message) return message;
}

function playerIn(room) {
  const player = { send: (request) => room.sendBytes(CHANNEL, Buffer.from(JSON.stringify(request))) };
  room.connection.transport.ws.addEventListener('message', (event) => (tally.bytes += event.data.byteLength));
  room.onMessage(CHANNEL, (message) => {
    const { type, step } = message;
    if (type === 'fight') Object.assign(player, { adventure: message.adventure, step, updates: [] });
    // Updates wait until the player is to move, so that the clients' own work does not hold up the answers.
    if (type === 'update') player.updates.push(message);
    if (type === 'room') player.seat = message.seats.find(({ id }) => id === message.you);
    if (type === 'end') player.send({ type: 'ready', ready: true });
    if (type === 'answer') player.answer(message.refusal);
  });
  player.send({ type: 'ready', ready: true });
  return player;
}

async function openFight(n) {
  const client = new Client(server.url, { headers: { 'x-forwarded-for': `fight-${n}` } });
  const options = { rules: RULES_VERSION, name: '', opened: 0 };
  const room = await client.create(ROOM_NAME, { ...options, token: 'host', mode, map: 'skirmish' });
  return [playerIn(room), playerIn(await client.joinById(room.roomId, { ...options, token: 'guest' }))];
}

async function move(player) {
  for (const update of player.updates.splice(0))
    [player.adventure, player.step] = [afterUpdate(player.adventure, update).adventure, update.step];
  const command = scriptedCommand(stage, player.adventure.state, player.seat.units);
  const sent = performance.now();
  player.send({ type: 'command', command, step: player.step });
  if (await new Promise((resolve) => (player.answer = resolve))) tally.refused++;
  tally.delays.push(performance.now() - sent);
  tally.types[command.type] = (tally.types[command.type] ?? 0) + 1;
}

async function play(players, from, until) {
  for (let due = from; due < until; due += PERIOD_MS) {
    await sleep(due - performance.now());
    const mover = players.find(({ seat }) => seat?.toMove);
    if (mover) await move(mover);
  }
}

const empty = await meters(true);
const rooms = [];
for (let n = 0; n < fights; n++) rooms.push(await openFight(n));
const start = performance.now();
const end = start + 1000 * (WARM_UP + seconds);
const playing = Promise.all(rooms.map((players) => play(players, start + Math.random() * PERIOD_MS, end)));
await sleep(1000 * WARM_UP);
const before = await meters(false);
const [began, timed] = [performance.now(), (tally = { delays: [], bytes: 0, types: {}, refused: 0 })];
await playing;
const [elapsed, after, full] = [performance.now() - began, await meters(false), await meters(true)];
await server.stop();
rmSync(data, { recursive: true });

const delays = timed.delays.toSorted((a, b) => a - b);
const within = (share) => figure(delays[Math.ceil(share * delays.length) - 1]);
const cpu = after.cpu - before.cpu;
const rows = {
  Machine: `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`,
  Fights: `${fights}, ${mode}`,
  Commands: `${delays.length}, ${figure((1000 * delays.length) / elapsed)} a second, ${timed.refused} refused: ${JSON.stringify(timed.types)}`,
  'Answered within': `${within(0.5)} ms for 50%, ${within(0.95)} ms for 95%, ${within(0.99)} ms for 99%`,
  'CPU per command': `${figure(cpu / delays.length)} ms, all threads; ${figure((100 * cpu) / elapsed)}% of one core`,
  'Memory per fight': `${figure((full.held - empty.held) / fights / 1e6)} MB held, ${figure((full.rss - empty.rss) / fights / 1e6)} MB resident`,
  'Sent per command': `${figure(timed.bytes / delays.length / 1000)} kB, to both players`,
};
for (const [label, value] of Object.entries(rows)) console.log(`${label.padEnd(18)}${value}`);
process.exit();
