import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readPlaythrough, writePlaythrough } from '../../src/save/playthrough-file.ts';
import { readSave } from '../../src/save/save-file.ts';
import { slotToContinue } from '../../src/save/slots.ts';
import { SaveLibrary } from '../../src/ui/saves/library.ts';
import { Saver } from '../../src/ui/saves/saver.ts';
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
function tab(slot, target = {}) {
  const library = new SaveLibrary();
  const game = new Game(scenario, 'a', slot ? readSave(slot.text) : { seed: 1, difficulty: 'normal' });
  const autosave = slot?.kind === 'auto' ? slot.id : undefined;
  const saver = new Saver(library, game, { playthrough: slot?.playthrough, autosave, ...target });
  return { library, saver, walk: (x) => (new Tale(game).walk(x), saver.flush()) };
}

const list = () => new SaveLibrary().refresh();
const shown = async () =>
  (await list()).map(({ slots }) =>
    slots.map(({ kind, text }) => `${kind} ${readSave(text).game.here.units[0].at.x}`),
  );

/** Makes each write fail as it does when storage is full: the transaction is aborted after the calls. */
function fillStorage() {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value) {
    queueMicrotask(() => this.transaction.error ?? this.transaction._abort('QuotaExceededError'));
    return put.call(this, value);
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
    ['auto 7', 'auto 6', 'auto 5', 'quick 2'],
    ['quick 4', 'auto 4'],
  ]);
  expect(persisted).toBe(true);
});

test('a game that is continued carries its autosave on, and two tabs that do so both keep theirs', async () => {
  await tab().walk(3);
  const slot = slotToContinue(await list());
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
  await library.add([{ ...quick, text: NEWER, time: 1e9 }]);
  await saver.save();
  const [{ slots }] = await list();
  expect(slots.map(({ text }) => text === NEWER)).toEqual([true, false]);
  expect(slotToContinue(await list())).toEqual(slots[1]);
});

test('Continue passes over a game that is finished', async () => {
  await tab().walk(3);
  const { library, walk } = tab();
  await walk(4);
  const [won, other] = await list();
  await library.add([{ ...won.slots[0], finished: true }]);
  expect(slotToContinue(await list())).toEqual(other.slots[0]);
});

test("a playthrough is exported whole with a designer's files, and they go with its last save", async () => {
  const files = { id: 'drop', path: 'a.tmj', files: [['a.png', Uint8Array.of(0, 200, 255)]] };
  const { library, saver, walk } = tab(undefined, { files });
  await walk(3);
  await saver.save('Mine');
  await library.rename(saver.playthrough, 'Ünïcode <b>');
  const [kept] = await list();
  const copy = readPlaythrough(writePlaythrough(kept, await library.files('drop')), 'new');
  expect(copy).toMatchObject({ name: 'Ünïcode <b>', stored: { ...files, id: 'new' } });
  expect(copy.slots.map(({ name, text }) => [name, text])).toEqual(
    kept.slots.map(({ name, text }) => [name, text]),
  );
  await library.remove(kept.slots.slice(1));
  expect(await library.files('drop')).toBeDefined();
  await library.remove(kept.slots.slice(0, 1));
  expect([await library.files('drop'), await list()]).toEqual([undefined, []]);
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
          .sort()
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
