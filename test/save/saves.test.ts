import { expect, test } from 'vitest';
import { Autosave } from '../../src/game/autosave.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { OtherTab, Shelf } from '../../src/save/shelf.ts';
import { isFree } from '../../src/world/world.ts';
import { Tale, field, hero, thing } from '../adventure/tale.ts';

const numbered = (id, object) => ({ ...object, id });
const THINGS = [
  numbered(1, hero),
  numbered(2, thing('Unit', 'Sage', [3, 1.5], { side: 'neutral', dialogue: 'sage' })),
  numbered(3, thing('Door', 'gate', [5, 0, 0.3, 5])),
  numbered(4, thing('Cover', 'pane', [9, 0, 0.1, 5], { material: 'glass', height: 2 })),
  numbered(5, thing('Unit', 'Thug', [14, 2.5], { health: 200, facing: 0 })),
];
const INK = 'VAR asked = 0\n=== sage ===\n~ asked++\nSage: {asked} {RANDOM(1, 1000)}\n+ [Bye.]\n-> END';
const files = (things = THINGS, ink = INK) => ({ 'a.tmj': field(things), 'a.ink': ink });
const talk = { type: 'talk', unit: 'Ada', target: 'Sage' };
const attack = { type: 'attack', unit: 'Ada', target: 'Thug' };
const bye = { type: 'choose', choice: 0 };
const endTurn = { type: 'end-turn' };
const textOf = (tale, time = 1) => writeSave(tale.run.save(time));

async function midFight() {
  const tale = await Tale.of(files());
  tale.do(talk, bye);
  tale.walk(7);
  tale.do(attack);
  tale.wait(1);
  return tale;
}

test('a loaded game goes on exactly as the played one, in a fight or in a conversation', async () => {
  const fighting = await midFight();
  const talking = await Tale.of(files());
  talking.do(talk);
  for (const [live, deeds] of [
    [fighting, [endTurn, endTurn, attack]],
    [talking, [bye, talk]],
  ]) {
    const loaded = await Tale.of(files(), readSave(textOf(live)));
    for (const tale of [live, loaded]) tale.do(...deeds);
    expect(loaded.adventure).toEqual(JSON.parse(JSON.stringify(live.adventure)));
  }
});

test('a save opens after its map has been edited', async () => {
  const live = await midFight();
  const edited = [
    numbered(9, thing('Wall', 'pillar', [6.5, 2, 1, 1])),
    numbered(8, thing('Unit', 'Newcomer', [20, 1])),
    ...THINGS.filter(({ name }) => name !== 'Sage').toReversed(),
  ];
  const loaded = await Tale.of(files(edited), readSave(textOf(live)));
  const { state } = loaded.adventure;
  const stage = loaded.run.realm.stage('a');
  expect([state.terrain.openDoors, state.terrain.broken].map(([id]) => stage.level.shapes[id].name)).toEqual([
    'gate',
    'pane',
  ]);
  expect(state.units.map(({ name }) => name)).toEqual(['Ada', 'Thug', 'Newcomer']);
  expect([loaded.unit('Thug').health, isFree(stage.world(state), loaded.unit('Ada').at)]).toEqual([
    live.unit('Thug').health,
    true,
  ]);
  loaded.do(endTurn, endTurn);
});

test('a save opens after its story has been edited, even in mid-conversation, or its map has gone', async () => {
  const live = await Tale.of(files());
  live.do(talk);
  const loaded = await Tale.of(
    files(
      THINGS,
      `VAR fresh = 7\n${INK.replace('Sage: {asked} {RANDOM(1, 1000)}', 'Hm.\nSage: {asked} {fresh}')}`,
    ),
    readSave(textOf(live)),
  );
  loaded.do({ type: 'close' });
  expect(loaded.said).toEqual(['Hm.', 'Sage> 2 7']);

  const moved = await Tale.of(
    { 'b.tmj': field([thing('Start', '', [20, 2])], { story: 'a.ink' }), 'a.ink': INK },
    readSave(textOf(live)),
  );
  expect([moved.adventure.place, moved.unit('Ada').at]).toEqual(['b', { x: 20, y: 2 }]);
});

test('a damaged, foreign or newer file is refused with the cause; a reformatted one is not', async () => {
  const tale = await midFight();
  const text = textOf(tale);
  expect(() => readSave(text.slice(0, -40))).toThrow('cut short');
  expect(() => readSave(text.replace('"health":40', '"health":41'))).toThrow('damaged');
  expect(() => readSave(text.replace('"version":1', '"version":2'))).toThrow('newer');
  for (const other of ['', 'null', '{}', 'hello'])
    expect(() => readSave(other)).toThrow('not a Long Odds save');
  expect(() => readSave(writeReplay(tale.run.replay()))).toThrow('This is a replay');
  expect(readSave(JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'))).toEqual(
    readSave(text),
  );
});

test('a replay ends in the recorded state, from a new game or a loaded one, and says when it does not', async () => {
  const live = await midFight();
  const loaded = await Tale.of(files(), readSave(textOf(live)));
  loaded.do(endTurn, endTurn, attack);
  const { realm } = live.run;
  for (const { run } of [live, loaded]) {
    const { ok, adventure } = verify(realm, readReplay(writeReplay(run.replay())));
    expect([ok, digestOf(adventure)]).toEqual([true, digestOf(run.adventure)]);
  }
  const replay = live.run.replay();
  expect(verify(realm, { ...replay, origin: { seed: 2, difficulty: 'normal' } })).toMatchObject({
    ok: false,
  });
  expect(verify(realm, { ...replay, entries: [endTurn] }).reason).toBe(
    'command 1 (end-turn) was refused: only-in-combat',
  );
});

test('explored ground is saved', async () => {
  const { run } = await Tale.of(files());
  run.explored('a', 'party').look(run.realm.stage('a').world(run.adventure.state), 'Ada', { x: 2, y: 2.5 });
  const save = readSave(textOf({ run }));
  const explored = new run.constructor(run.realm, 'tale', save, save.explored).explored('a', 'party');
  expect([explored.has(4, 4), explored.has(8, 4)]).toEqual([true, false]);
});

function storeOf(room = Infinity) {
  const texts = new Map();
  const set = (key, text) => {
    if (texts.size >= room && !texts.has(key)) throw new Error('full');
    texts.set(key, text);
  };
  return {
    keys: () => [...texts.keys()],
    get: (key) => texts.get(key),
    set,
    remove: (key) => texts.delete(key),
  };
}

test("a new game's autosave sets the old one aside, and a second tab stops the first", async () => {
  const tale = await midFight();
  const store = storeOf();
  const [one, two] = [new Shelf(store), new Shelf(store)];
  one.autosave('auto', textOf(tale, 1));
  one.autosave('auto', textOf(tale, 2));
  two.autosave('auto', textOf(tale, 3));
  expect(() => one.autosave('auto', textOf(tale, 4))).toThrow(OtherTab);
  expect(two.list().map(({ save }) => save.time)).toEqual([3, 2]);
});

test('an autosave that cannot be read is kept, and full storage destroys nothing', async () => {
  const tale = await midFight();
  const shelf = new Shelf(storeOf());
  const newer = textOf(tale).replace('"version":1', '"version":9');
  shelf.put('auto', newer);
  shelf.autosave('auto', textOf(tale, 2));
  expect(shelf.list().map(({ text }) => text)).toEqual([textOf(tale, 2), newer]);

  const full = new Shelf(storeOf(1));
  full.put('auto', textOf(tale, 1));
  expect(() => full.autosave('auto', textOf(tale, 2))).toThrow('full');
  expect(full.list().map(({ save }) => save.time)).toEqual([1]);
});

test('autosave waits for the player to act, keeps the calm before a fight, and never saves a defeat', async () => {
  const tale = await Tale.of(files());
  const shelf = new Shelf(storeOf());
  const autosave = new Autosave(tale.run, shelf);
  const phases = () => shelf.list().map(({ save }) => save.adventure.state.phase);
  tale.wait(1);
  autosave.update(10_000);
  expect(phases()).toEqual([]);
  tale.walk(7);
  autosave.update(20_000);
  tale.do(attack);
  tale.wait(1);
  autosave.update(30_000);
  expect(phases()).toEqual(['combat', 'exploring']);

  tale.do(endTurn);
  while (tale.adventure.state.phase === 'combat') {
    if (tale.refusal({ type: 'attack', unit: 'Thug', target: 'Ada' })) tale.do(endTurn, endTurn);
    tale.refusal({ type: 'reload', unit: 'Thug' });
  }
  autosave.flush(40_000);
  expect([tale.adventure.state.phase, ...phases()]).toEqual(['lost', 'combat', 'exploring']);
});
