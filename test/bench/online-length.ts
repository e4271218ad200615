// Whether a long fight costs more than a short one: `npx tsx test/bench/online-length.ts`.
// A player shuffles a hero by millimetres on the skirmish, with the undo list full, nearly up to the limit of commands.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DISK } from '../../src/cli/disk.ts';
import { loadFightMap } from '../../src/online/fight-setup.ts';
import { ONLINE_LIMITS } from '../../src/online/limits.ts';
import { RoomJournal, recordIn } from '../../src/online/server/journal.ts';
import { Match } from '../../src/online/server/match.ts';
import { folderStore } from '../../src/online/server/store.ts';
import { SERVICES, settled } from '../online/rooms.ts';
import { figure } from './meter.ts';

const ID = '0'.repeat(32);
/** Commands between two measurements. The first stretch warms the code up. */
const STRETCH = 290;

const { scenario } = await loadFightMap({ file: 'skirmish.tmj' }, 'maps', DISK);
const services = { ...SERVICES, load: async () => scenario };
const folder = mkdtempSync(join(tmpdir(), 'long-odds-'));
const store = await folderStore(folder);
const open = (record) => Match.open(record, services, () => {});
const match = await open({ settings: { mode: 'versus', map: 'skirmish', clock: 0, clauses: [] }, seats: [] });
const journal = new RoomJournal({ id: ID, store, record: () => match.record });
const link = { send() {}, close() {} };
const seats = ['host', 'guest'].map((token) => match.join(link, { token, name: '', opened: 0 }));
for (const seat of seats) match.receive(seat, link, { type: 'ready', ready: true });
await settled();
const { fight } = match;

async function shuffle() {
  const { name: unit, at, ap } = fight.state.units[0];
  const move = { type: 'move', unit, route: [at, { x: at.x + 0.001, y: at.y }] };
  const command = ap > 0 ? move : { type: 'undo' };
  match.receive(seats[0], link, { type: 'command', command, step: fight.feeds.party.step });
  await new Promise((resolve) => journal.afterStoring(resolve));
}

/** Milliseconds of CPU, which other work on the machine changes less than it does the clock. */
async function cpuOf(count, work) {
  const before = process.cpuUsage();
  for (let n = 0; n < count; n++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / count;
}

const rows = [];
while (rows.length < Math.floor(ONLINE_LIMITS.commands / STRETCH)) {
  const command = await cpuOf(STRETCH, shuffle);
  const opening = await cpuOf(5, async () => (await open(recordIn(await store.take(ID)))).close());
  rows.push({ commands: fight.commands.length, command, opening });
}
match.close();
rmSync(folder, { recursive: true });

const [early, late] = [rows[1], rows.at(-1)];
for (const [label, key] of Object.entries({ 'A command': 'command', 'Opening the room': 'opening' }))
  console.log(
    `${label}: ${figure(early[key])} ms after ${early.commands} commands, ${figure(late[key])} ms after ${late.commands}, ${figure(late[key] / early[key])} times as much`,
  );
