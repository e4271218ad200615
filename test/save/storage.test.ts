import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory, IDBObjectStore, forceCloseDatabase } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readPlaythrough } from '../../src/save/playthrough-file.ts';
import { readSave } from '../../src/save/save-file.ts';
import { DatabaseBusy } from '../../src/ui/saves/connection.ts';
import { SaveLibrary } from '../../src/ui/saves/library.ts';
import { Saver } from '../../src/ui/saves/saver.ts';
import {
  exportBackup,
  exportPlaythrough,
  importBackup,
  importPlaythrough,
} from '../../src/ui/saves/transfer.ts';
import { Tale, field, hero, load } from '../adventure/tale.ts';

const { scenario } = await load({ 'a.tmj': field([hero]) });
const released = (name) => readFileSync(`test/save/released/${name}.save.json`, 'utf8');
const NEWER = released('road-talk').replace('"version":1', '"version":9');
let old, persisted;

beforeEach(() => {
  let now = 0;
  [old, persisted] = [new Map(), false];
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { storage: { persist: async () => (persisted = true) } });
  vi.stubGlobal(
    'BroadcastChannel',
    class extends EventTarget {
      postMessage() {}
    },
  );
  vi.stubGlobal('localStorage', {
    get length() {
      return old.size;
    },
    key: (n) => [...old.keys()][n],
    getItem: (key) => old.get(key) ?? null,
    removeItem: (key) => old.delete(key),
  });
});
afterEach(() => vi.restoreAllMocks());

/** A tab that starts a game, or loads one from a slot. */
function tab(slot, target, last) {
  const library = new SaveLibrary();
  const game = new Game(scenario, 'a', slot ? readSave(slot.text) : { seed: 1, difficulty: 'normal' });
  const autosave = slot?.kind === 'auto' ? slot.id : undefined;
  const saver = new Saver(
    library,
    game,
    { playthrough: slot?.playthrough, loaded: slot?.id, autosave, ...target },
    last,
  );
  return { library, saver, walk: (x) => (new Tale(game).walk(x), saver.flush()) };
}

/** With the text of each save. */
async function list() {
  const library = new SaveLibrary();
  const whole = async (slot) => ({ ...slot, text: await library.text(slot) });
  const listed = (await library.refresh()).map(async (one) => ({
    ...one,
    slots: await Promise.all(one.slots.map(whole)),
  }));
  return Promise.all(listed);
}

async function toContinue() {
  const library = new SaveLibrary();
  await library.refresh();
  const slot = await library.toContinue();
  return { ...slot, text: await library.text(slot) };
}

const shown = async () =>
  (await list()).map(({ slots }) =>
    slots.map(({ kind, text }) => `${kind} ${readSave(text).game.here.units[0].at.x}`),
  );

/** Makes each write fail as it does when storage is full: the transaction is aborted after the calls. */
function fillStorage() {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    queueMicrotask(() => this.transaction.error ?? this.transaction._abort('QuotaExceededError'));
    return put.apply(this, values);
  });
}

test('each game has its own autosave and quick save, and loading deletes nothing', async () => {
  const first = tab();
  await first.walk(3);
  await first.walk(4);
  await first.saver.save();
  const second = tab();
  await second.saver.save();
  await second.saver.save();
  const [quick] = (await list())[0].slots;
  for (const x of [5, 6, 7]) await tab(quick).walk(x);
  expect(await shown()).toEqual([
    ['auto 7', 'quick 2', 'auto 6', 'auto 5'],
    ['quick 4', 'auto 4'],
  ]);
  expect(persisted).toBe(true);
});

test('a game that is continued carries its autosave on, and two tabs that do so both keep theirs', async () => {
  await tab().walk(3);
  const slot = await toContinue();
  const [one, two] = [tab(slot), tab(slot)];
  await one.walk(4);
  expect(await shown()).toEqual([['auto 4']]);
  await two.walk(8);
  await one.walk(5);
  expect(await shown()).toEqual([['auto 5', 'auto 8']]);
});

test('full storage destroys nothing, and saving goes on when there is room', async () => {
  const { walk, saver } = tab();
  await walk(3);
  await saver.save();
  const full = fillStorage();
  await expect(walk(4)).rejects.toMatchObject({ name: 'QuotaExceededError' });
  await expect(saver.save()).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await shown()).toEqual([['quick 3', 'auto 3']]);
  full.mockRestore();
  await saver.flush();
  expect(await shown()).toEqual([['auto 4', 'quick 3']]);
});

test("a newer version's save is never replaced, nor offered to continue", async () => {
  const { library, saver } = tab();
  await saver.save();
  const [quick] = (await list())[0].slots;
  await library.add([{ ...quick, text: NEWER, used: 1e9 }]);
  await saver.save();
  const [{ slots }] = await list();
  expect(slots.map(({ text }) => text === NEWER)).toEqual([true, false]);
  expect(await toContinue()).toEqual(slots[1]);
});

test('Continue passes over a game that is finished', async () => {
  await tab().walk(3);
  const { library, walk } = tab();
  await walk(4);
  const [won, other] = await list();
  await library.add([{ ...won.slots[0], finished: true }]);
  expect(await toContinue()).toEqual(other.slots[0]);
});

test("a playthrough is exported whole with a designer's files, and they go with its last save", async () => {
  const files = { id: 'drop', path: 'a.tmj', files: [['a.png', Uint8Array.of(0, 200, 255)]] };
  const { library, saver, walk } = tab(undefined, { files });
  await walk(3);
  await saver.save('Mine');
  await library.rename(saver.playthrough, 'Ünïcode <b>');
  const [kept] = await list();
  const copy = readPlaythrough(await exportPlaythrough(library, kept), 'new');
  expect(copy).toMatchObject({ name: 'Ünïcode <b>', stored: { ...files, id: 'new' } });
  expect(copy.slots.map(({ name, text }) => [name, text])).toEqual(
    kept.slots.map(({ name, text }) => [name, text]),
  );
  await library.remove(kept.slots.slice(1));
  expect(await library.database.files('drop')).toBeDefined();
  await library.remove(kept.slots.slice(0, 1));
  expect([await library.database.files('drop'), await list()]).toEqual([undefined, []]);
});

test('a load is what Continue opens, and leaves no autosave until the game is played on', async () => {
  let playing = tab();
  await playing.walk(3);
  await playing.saver.save();
  await playing.walk(9);
  const quick = (await list())[0].slots.find(({ kind }) => kind === 'quick');
  for (let load = 0; load < 5; load++) {
    playing = tab(quick, {}, playing.saver);
    new Tale(playing.saver.game).do({ type: 'steer' }, { type: 'lead', unit: 'Ada' }, { type: 'tick' });
    await playing.saver.flush();
  }
  expect([await shown(), (await toContinue()).kind]).toEqual([[['quick 3', 'auto 9']], 'quick']);
});

test('an autosave that holds no more than the quick save is carried on after loading that', async () => {
  let playing = tab();
  for (const x of [3, 4, 5]) {
    await playing.walk(x);
    await playing.saver.save();
    playing = tab((await list())[0].slots[0], {}, playing.saver);
  }
  expect(await shown()).toEqual([['quick 5', 'auto 5']]);
});

test('going back or restarting is saved at once, and doing so again leaves nothing more', async () => {
  let playing = tab();
  await playing.walk(9);
  for (let restart = 0; restart < 3; restart++) {
    playing = tab(undefined, { playthrough: playing.saver.playthrough }, playing.saver);
    await playing.saver.update();
  }
  expect(await shown()).toEqual([['auto 2', 'auto 9']]);
});

test('the playthrough in play is still one after it is deleted and imported, and a second import adds nothing', async () => {
  const { library, saver, walk } = tab();
  await walk(3);
  await saver.save();
  const [kept] = await library.refresh();
  const file = await exportPlaythrough(library, kept);
  await library.remove(kept.slots);
  for (let times = 0; times < 2; times++) await importPlaythrough(library, file);
  await walk(4);
  expect(await shown()).toEqual([['auto 4', 'quick 3']]);
});

test('a save that is dated ahead of the clock does not stay ahead of later play', async () => {
  await tab().walk(3);
  const [
    {
      slots: [slot],
    },
  ] = await list();
  const { library, walk } = tab();
  await library.add([{ ...slot, time: 1e12, used: undefined }]);
  await library.refresh();
  await walk(4);
  expect(await shown()).toEqual([['auto 4'], ['auto 3']]);
});

test('each playthrough keeps a number of its own', async () => {
  for (const x of [3, 4, 5]) await tab().walk(x);
  const [, , first] = await list();
  await new SaveLibrary().remove(first.slots);
  await tab().walk(6);
  expect((await list()).map(({ number }) => number)).toEqual([4, 3, 2]);
});

test('listing reads no save, and Continue and a quick save only the one that they concern', async () => {
  for (const x of [3, 4, 5]) await tab().walk(x);
  const { library, saver } = tab();
  await saver.save();
  const spies = ['get', 'getAll', 'openCursor'].map((way) => vi.spyOn(IDBObjectStore.prototype, way));
  const reads = () => spies.map(({ mock }) => mock.contexts.filter(({ name }) => name === 'slots').length);
  await library.refresh();
  expect(reads()).toEqual([0, 0, 0]);
  await saver.save();
  await library.toContinue();
  expect(reads()).toEqual([2, 0, 0]);
});

test.each([
  ['says so', (db) => forceCloseDatabase(db)],
  ['does not say so', (db) => db.close()],
])('saving and listing go on when the browser closes the database and %s', async (_, close) => {
  const opens = vi.spyOn(indexedDB, 'open');
  const { library, walk } = tab();
  for (const x of [3, 4]) {
    await walk(x);
    for (const { value } of opens.mock.results) close(value.result);
  }
  expect(await library.refresh()).toHaveLength(1);
  expect(await shown()).toEqual([['auto 4']]);
});

test('a later version upgrades while a tab is open, which saves first and then says why it cannot', async () => {
  const { library, saver, walk } = tab();
  await walk(3);
  library.onYield = () => saver.flush();
  new Tale(saver.game).walk(4);
  const later = await openDB('long-odds', 99);
  const [{ text }] = await later.getAll('slots');
  expect(readSave(text).game.here.units[0].at.x).toBe(4);
  await expect(walk(5)).rejects.toMatchObject({ name: 'VersionError' });
});

test("0.2.0's database is upgraded whole, once the tab that holds it has closed", async () => {
  const older = await openDB('long-odds', 1, {
    upgrade(db) {
      const slots = db.createObjectStore('slots', { keyPath: 'id' });
      for (const index of ['playthrough', 'files']) slots.createIndex(index, index);
      for (const store of ['names', 'files']) db.createObjectStore(store, { keyPath: 'id' });
    },
  });
  const text = released('format-2/season-week-3');
  const slot = {
    playthrough: 'p',
    kind: 'auto',
    map: '/season',
    where: 'Week 3',
    party: [],
    played: 0,
    text,
  };
  for (const [id, time] of [
    ['a', 2],
    ['b', 1],
  ])
    await older.put('slots', { ...slot, id, time, picture: id });
  await older.put('names', { id: 'p', name: 'Mine' });

  const library = new SaveLibrary();
  expect([await library.refresh(), library.fault.value]).toEqual([[], expect.any(DatabaseBusy)]);
  older.close();
  await vi.waitFor(() => expect(library.playthroughs.value).toHaveLength(1));
  const { seed } = JSON.parse(text).body.season;
  expect(await list()).toMatchObject([
    { name: 'Mine', number: 1, slots: [{ text, season: { seed } }, { text }] },
  ]);
  expect([library.fault.value, await library.database.picture('p')]).toEqual([undefined, 'a']);
});

function leaveOldSaves() {
  const { body, ...envelope } = JSON.parse(released('town-talk'));
  const before = { ...body, fight: JSON.parse(released('manor-fight')).body.adventure.state.tick };
  const checkpoint = JSON.stringify({ ...envelope, check: digestOf(before), body: before });
  old.set('long-odds.save.Autosave: campaign/road', released('manor-fight'));
  old.set('long-odds.save.Before the last fight: campaign/road', checkpoint);
  old.set('long-odds.save.Quick save', NEWER);
  old.set('long-odds.save.Barn', readFileSync('test/save/fixtures/format-1/game.save.json', 'utf8'));
  old.set('long-odds.settings', '{}');
}

test("format 1's saves are brought over from localStorage, by game, with their checkpoint", async () => {
  leaveOldSaves();
  const playthroughs = await list();
  const slots = playthroughs.flatMap((one) => one.slots);
  expect(
    playthroughs
      .map((one) =>
        one.slots
          .map(({ kind, name }) => name ?? kind)
          .sort((a, b) => (a < b ? -1 : 1))
          .join(),
      )
      .sort(),
  ).toEqual(['Barn', 'Before the last fight,auto', 'Quick save']);
  expect(readSave(slots.find(({ kind }) => kind === 'auto').text).checkpoint.here.name).toBe('town');
  expect(slots.find(({ name }) => name === 'Quick save').text).toBe(NEWER);
  expect([...old.keys()]).toEqual(['long-odds.settings']);
});

test('they stay there, and are listed, when they cannot be copied', async () => {
  leaveOldSaves();
  fillStorage();
  expect([(await list()).flatMap(({ slots }) => slots).length, old.size]).toEqual([4, 5]);
});

test("an exported adventure neither sees nor takes the main game's saves or another's", async () => {
  old.set('long-odds.save.quick', released('road-talk'));
  const library = new SaveLibrary('one');
  await new Saver(library, new Game(scenario, 'a', { seed: 1, difficulty: 'normal' }), {}).save();
  const mapsIn = async (id) =>
    (await new SaveLibrary(id).refresh()).flatMap(({ slots }) => slots.map(({ map }) => map));
  expect([await mapsIn('one'), await mapsIn('two'), old.size]).toEqual([['a'], [], 1]);
  expect(await mapsIn(undefined)).toEqual(['campaign/road']);
});

async function ledgerNow() {
  const library = new SaveLibrary();
  await library.refresh();
  return library.ledger.value;
}

test('the best scores of format 2 join the ledger once, and outlast localStorage', async () => {
  const best = { seed: 7, difficulty: 'hard', score: 838, finished: true };
  old.set('long-odds-best-seasons', JSON.stringify([best]));
  await ledgerNow();
  await ledgerNow();
  old.clear();
  expect(await ledgerNow()).toMatchObject([best]);
});

test('a backup carries the ledger and the saves to another browser, and takes nothing away from it', async () => {
  const [here, there] = [
    { type: 'deed', name: 'pair' },
    { type: 'boss', name: 'assessor' },
  ];
  const { library, walk } = tab();
  await walk(5);
  await library.record([here]);
  const [file, [{ id }]] = [await exportBackup(library), await list()];
  vi.stubGlobal('indexedDB', new IDBFactory());
  const other = tab();
  await other.walk(7);
  await other.library.record([there]);
  await importBackup(other.library, file);
  await importBackup(other.library, `${file}\r\n`);
  await expect(importBackup(other.library, file.slice(0, -20))).rejects.toThrow(/cut short|damaged/);
  expect(await ledgerNow()).toEqual([there, here]);
  expect((await list()).map((one) => one.id === id).toSorted((a, b) => a - b)).toEqual([false, true]);
});
