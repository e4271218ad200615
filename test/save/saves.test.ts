import { expect, test } from 'vitest';
import { Autosave } from '../../src/game/autosave.ts';
import { digestOf } from '../../src/save/digest.ts';
import { readReplay, verify, writeReplay } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Game } from '../../src/game/game.ts';
import { LocalSession } from '../../src/game/local-session.ts';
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
const textOf = (tale, time = 1) => writeSave(tale.game.save(time));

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
  for (const [live, commands] of [
    [fighting, [endTurn, endTurn, attack]],
    [talking, [bye, talk]],
  ]) {
    const loaded = await Tale.of(files(), readSave(textOf(live)));
    for (const tale of [live, loaded]) tale.do(...commands);
    expect(textOf(loaded)).toBe(textOf(live));
    expect(loaded.adventure.state.units).toEqual(live.adventure.state.units);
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
  const stage = loaded.game.scenario.stage('a');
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
  expect(loaded.said).toEqual(['Hm.', 'Sage> 1 7']);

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
  expect(() => readSave(text.replace('"xp":0', '"xp":1'))).toThrow('damaged');
  expect(() => readSave(text.replace(/"version":\d+/, '"version":99'))).toThrow('newer');
  for (const other of ['', 'null', '{}', 'hello'])
    expect(() => readSave(other)).toThrow('not a Long Odds save');
  expect(() => readSave(writeReplay(tale.game.replay()))).toThrow('This is a replay');
  expect(readSave(JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'))).toEqual(
    readSave(text),
  );
});

test('a replay ends in the recorded state, from a new game or a loaded one, and says when it does not', async () => {
  const live = await midFight();
  const loaded = await Tale.of(files(), readSave(textOf(live)));
  loaded.do(endTurn, endTurn, attack);
  const { scenario } = live.game;
  for (const { game } of [live, loaded]) {
    const { ok, adventure } = verify(scenario, readReplay(writeReplay(game.replay())));
    expect([ok, digestOf(adventure)]).toEqual([true, digestOf(game.adventure)]);
  }
  const replay = live.game.replay();
  expect(verify(scenario, { ...replay, origin: { seed: 2, difficulty: 'normal' } })).toMatchObject({
    ok: false,
  });
  expect(verify(scenario, { ...replay, entries: [endTurn] }).reason).toBe(
    'command 1 (end-turn) was refused: only-in-combat',
  );
});

test('explored ground is saved', async () => {
  const { game } = await Tale.of(files());
  game
    .explored('a', 'party')
    .look(game.scenario.stage('a').world(game.adventure.state), 'Ada', { x: 2, y: 2.5 });
  const save = readSave(textOf({ game }));
  const explored = new Game(game.scenario, 'tale', save).explored('a', 'party');
  expect([explored.has(4, 4), explored.has(8, 4)]).toEqual([true, false]);
});

test('a save holds no balance numbers: a map that is rebalanced changes the game that it opens as', async () => {
  const live = await midFight();
  const text = textOf(live);
  expect(text).not.toMatch(/"(maxHealth|maxAp|pace|armour|edges?|spread)"/);
  const harder = THINGS.with(
    4,
    numbered(5, thing('Unit', 'Thug', [14, 2.5], { health: 300, armour: 3, skill: 9 })),
  );
  const loaded = await Tale.of(files(harder), readSave(text));
  expect(loaded.unit('Thug')).toMatchObject({
    health: live.unit('Thug').health,
    maxHealth: 300,
    armour: 3,
    skill: 9,
  });
});

test('a replay says what has changed, and is not broken by what affects nothing', async () => {
  const replay = (await midFight()).game.replay();
  const on = async (changed, made = replay) => {
    const { ok, changes } = verify((await Tale.of(changed)).game.scenario, made);
    return [ok, ...changes];
  };
  expect(await on({ ...files(), 'a.tmj': field(THINGS, { title: 'Renamed', darkness: 0 }) })).toEqual([true]);
  expect(await on(files(THINGS, INK.replace('Bye.', 'Farewell.')))).toEqual([
    true,
    expect.stringContaining('The story has changed'),
  ]);
  expect(await on(files(THINGS.slice(0, 4)))).toEqual([
    false,
    expect.stringContaining('The map "a" has changed'),
  ]);
  const madeWith = { ...replay.madeWith, content: 'other', rules: 99 };
  expect(await on(files(), { ...replay, madeWith })).toEqual([
    true,
    expect.stringContaining('later rules'),
    expect.stringContaining('The content'),
  ]);
});

function loseFight(tale, everyFrame = () => {}) {
  tale.do(endTurn);
  while (tale.adventure.state.phase === 'combat') {
    everyFrame();
    if (tale.refusal({ type: 'attack', unit: 'Thug', target: 'Ada' })) {
      tale.do(endTurn);
      everyFrame();
      tale.do(endTurn);
    }
    tale.refusal({ type: 'reload', unit: 'Thug' });
  }
}

test('autosave waits for the player to act, and keeps only moments at which they have the move', async () => {
  const tale = await Tale.of(files());
  const autosave = new Autosave(tale.game);
  let time = 0;
  const saved = [];
  const frame = () => saved.push(...[autosave.update((time += 10_000))?.save.game.here].filter(Boolean));
  tale.wait(1);
  frame();
  expect(saved).toEqual([]);
  tale.walk(7);
  frame();
  tale.do(attack);
  frame();
  tale.wait(1);
  frame();
  expect(saved.map(({ phase }) => phase)).toEqual(['exploring', 'combat']);
  loseFight(tale, frame);
  frame();
  expect(tale.adventure.state.phase).toBe('lost');
  expect(new Set(saved.slice(1).map(({ phase, turn }) => `${phase} ${turn}`))).toEqual(
    new Set(['combat party']),
  );
});

test('a fight that is won is marked as finished', async () => {
  const tale = await Tale.of({
    'a.tmj': field([hero, thing('Unit', 'Thug', [14, 2.5], { health: 1, facing: 0 })]),
  });
  const autosave = new Autosave(tale.game);
  tale.walk(3);
  expect(autosave.flush(1).finished).toBe(false);
  tale.shoot('Thug');
  expect([autosave.flush(2).finished, autosave.flush(3)]).toEqual([true, undefined]);
});

test('the checkpoint travels with a save, through any number of loads', async () => {
  const once = await Tale.of(files(), readSave(textOf(await midFight())));
  const twice = await Tale.of(files(), readSave(textOf(once)));
  loseFight(twice);
  const back = await Tale.of(files(), { ...twice.game.fallback, difficulty: 'easy' });
  expect([back.adventure.state.phase, back.unit('Ada').at.x]).toEqual(['exploring', 7]);
  expect(back.unit('Thug')).toMatchObject({ health: 200, skill: twice.unit('Thug').skill - 35 });
});

test('after a load, time stands still until the player gives a command', async () => {
  const { game } = await Tale.of(files());
  const session = new LocalSession(game, () => Promise.reject(new Error('nobody should think')));
  session.held = true;
  const ticksAfter = (command) => {
    expect(session.send(command)).toBeUndefined();
    session.update(200);
    return game.adventure.state.tick;
  };
  expect([ticksAfter({ type: 'steer' }), ticksAfter({ type: 'lead', unit: 'Ada' })]).toEqual([0, 0]);
  expect(ticksAfter({ type: 'steer', direction: { x: 1, y: 0 } })).toBe(4);
});
