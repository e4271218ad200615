// A room is stored as it goes, and opened again from its state.
import {
  appendFileSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { Game } from '../../src/game/game.ts';
import { checkDice } from '../../src/online/fairness.ts';
import { scenarioWith } from '../../src/online/fight-setup.ts';
import { saveIn } from '../../src/online/server/fight-record.ts';
import { RoomJournal, recordIn } from '../../src/online/server/journal.ts';
import { folderStore } from '../../src/online/server/store.ts';
import { readSave } from '../../src/save/save-file.ts';
import {
  MAPS,
  SERVICES,
  aiCommand,
  latest,
  moveTo,
  reopened,
  settled,
  startMatch,
  withSeed,
} from './rooms.ts';

const END = { type: 'end-turn' };
const ID = 'a'.repeat(32);
const root = mkdtempSync(join(tmpdir(), 'long-odds-'));
const newFolder = () => mkdtempSync(join(root, 'rooms-'));
const asJson = (value) => JSON.parse(JSON.stringify(value));
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

/** `stored` resolves when a message that is sent now would go out. */
function journalOf(match, store, more = {}) {
  const journal = new RoomJournal({ id: ID, store, record: () => match.record, ...more });
  return () => new Promise((resolve) => journal.afterStoring(resolve));
}

function playOne(players) {
  const mover = players.find((player) => player.last('room').seats[player.seat.id - 1].toMove);
  const { units } = mover.last('room').seats[mover.seat.id - 1];
  if (mover.command(aiCommand(mover, 'veteran', units))) mover.command(END);
}

test.each([
  ['versus', 'house'],
  ['co-op', 'field'],
])(
  '%s goes on where it was when opened again after every order, and its dice are verified',
  async (mode, map) => {
    let players = await reopened(await startMatch({ mode, map }), withSeed('a seed'));
    const notes = players.map(({ fight }) => fight.notes);
    let orders = 0;
    for (; !players[0].last('end'); orders++) {
      playOne(players);
      await settled();
      players.forEach(({ fight }, n) => Object.assign(notes[n].shown, fight.notes.shown));
      const shown = (player) => [
        latest(player),
        player.last('fight').hash,
        player.last('room').seats.map((seat) => seat.toMove),
      ];
      const before = players.map(shown);
      players = await reopened(players);
      expect(players.map(shown)).toEqual(before);
    }
    const scenario = scenarioWith(MAPS[map], players[0].fight.setup);
    expect(orders).toBeGreaterThan(10);
    for (const kept of notes)
      expect(checkDice(scenario, players[0].last('end').replay, kept).rolls).toBeGreaterThan(5);
  },
);

test('opening a room plays none of its commands', async () => {
  const players = await startMatch({});
  for (let n = 0; n < 10; n++) players[n % 2].command(END);
  const act = vi.spyOn(Game.prototype, 'act');
  const [one] = await reopened(players);
  expect([one.state.round, act.mock.calls.length]).toEqual([6, 0]);
});

const level = MAPS.field.levels.get('field');
const wider = new Scenario(
  'field',
  new Map([['field', { ...level, bounds: { ...level.bounds, right: 20 } }]]),
);

test.each([
  ['rules', ({ fight }) => fight.progress.madeWith.rules--, SERVICES],
  ['map', undefined, { ...SERVICES, load: async () => wider }],
])(
  'after an update of the %s a fight goes on from its state, and has no replay to check',
  async (_, edit, services) => {
    const before = await startMatch({});
    before[0].command(moveTo(before[0], 'Mara', 2.5, 0.5));
    before[0].command({ type: 'attack', unit: 'Mara', target: 'Cutter' });
    expect(before[0].last('fight').isUpdated).toBe(false);
    // It stays so when the room is opened once more, on the rules that it began with.
    const [one, two] = await reopened(await reopened(before, edit, undefined, services));
    expect([one.last('fight').isUpdated, one.state.units]).toEqual([true, before[0].state.units]);
    expect(one.command(END)).toBeUndefined();
    two.ask({ type: 'concede', concedes: true });
    expect(one.last('end')).toEqual({ type: 'end', conceded: 'enemy' });
  },
);

test('a state that was stored in an earlier format is brought up to date as a save is', () => {
  const text = readFileSync('test/save/fixtures/format-2/skirmish.save.json', 'utf8');
  const { version, body } = JSON.parse(text);
  expect([version, saveIn({ version, save: body })]).toEqual([2, readSave(text)]);
});

test('whenever a message goes out, the journal holds the room as it is, through a rematch', async () => {
  const store = await folderStore(newFolder());
  const players = await reopened(await startMatch({ map: 'house' }), withSeed('a seed'));
  const stored = journalOf(players[0].match, store);
  const check = async () => {
    await settled();
    await stored();
    expect(recordIn(await store.take(ID))).toEqual(asJson(players[0].match.record));
  };
  while (!players[0].last('end')) await check(playOne(players));
  for (const player of players) await check(player.ask({ type: 'ready', ready: true }));
  await settled();
  for (let n = 0; n < 2; n++) await check(playOne(players));
  expect(players[0].match.record.fight).toMatchObject({ number: 2, commands: { length: 2 } });
  players[0].match.close();
});

test('what an order writes does not grow with the fight, and a journal has only so many lines', async () => {
  const store = await folderStore(newFolder());
  const append = vi.spyOn(store, 'append');
  const players = await startMatch({ map: 'apart' });
  const stored = journalOf(players[0].match, store);
  for (let n = 0; n < 450; n++) await stored(players[n % 2].command(END));
  const sizes = append.mock.calls.map(([, line]) => line.length);
  expect(sizes.length).toBeGreaterThan(440);
  expect(Math.max(...sizes.slice(-10))).toBeLessThan(1.1 * Math.max(...sizes.slice(0, 10)));
  const lines = await store.take(ID);
  expect([lines.length, recordIn(lines).fight.commands.length]).toEqual([50, 450]);
  players[0].match.close();
});

test('nothing goes out while the store fails, and a folder that was deleted is made again', async () => {
  const folder = newFolder();
  const [store, [one], onError] = [await folderStore(folder), await startMatch({}), vi.fn<() => void>()];
  const stored = journalOf(one.match, store, { onError });
  await stored();
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'in the way');
  const sent = vi.fn<() => void>();
  const waiting = stored(one.command(END)).then(sent);
  await vi.waitUntil(() => onError.mock.calls.length > 0);
  expect(sent).not.toHaveBeenCalled();
  rmSync(folder);
  await waiting;
  rmSync(folder, { recursive: true });
  await stored(one.ask({ type: 'name', name: 'Al' }));
  expect(recordIn(await store.take(ID))).toMatchObject({
    seats: [{ name: 'Al' }, {}],
    fight: { commands: [END] },
  });
  one.match.close();
});

test('a line that a crash cut short is left out, and only rooms older than a day are deleted', async () => {
  const folder = newFolder();
  const store = await folderStore(folder);
  await store.replace(ID, 'whole');
  appendFileSync(join(folder, `${ID}.jsonl`), '[{"op":');
  for (const name of [`${'b'.repeat(32)}.jsonl`, 'notes.jsonl']) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 0, 0);
  }
  expect(await (await folderStore(folder)).take(ID)).toEqual(['whole']);
  expect(readdirSync(folder).toSorted()).toEqual([`${ID}.jsonl`, 'notes.jsonl']);
});
