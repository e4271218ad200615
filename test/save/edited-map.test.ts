// A map is edited, or goes missing, under a save.
import { describe, expect, test } from 'vitest';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, load, thing } from '../adventure/tale.ts';

const unit = (id, name, x, more) => ({ ...thing('Unit', name, [x, 2.5], { facing: 0, ...more }), id });
const door = (id, x, more) => ({ ...thing('Door', 'gate', [x, 0, 0.3, 5], more), id });
const exit = (x, map) => ({ ...thing('Exit', '', [x, 0, 1, 5], { map }), id: 50 });
const saveOf = (tale) => readSave(writeSave(tale.game.save(0)));
const INK = '=== hello ===\n-> END';
const files = (things, ink = INK, more = {}) => ({
  'a.tmj': field([hero, ...things], { story: 'a.ink', ...more }),
  'a.ink': ink,
});
const others = ({ adventure }) =>
  adventure.state.units
    .filter(({ side }) => side !== 'party')
    .map(({ name, at, health }) => [name, at.x, health]);

/** As formats 1 and 2 saved it. */
function withNoIds(save) {
  const units = save.game.here.units.map((one) => ({ ...one, id: undefined }));
  return { ...save, game: { ...save.game, here: { ...save.game.here, units } } };
}

describe.each([
  ['a save', saveOf],
  ['a save with no ids', (tale) => withNoIds(saveOf(tale))],
])('in %s', (_, save) => {
  test('a dead enemy who is renamed stays dead, under his new name, and pays once', async () => {
    const thug = (name) => files([unit(2, name, 8, { health: 2, items: '9 coin' })]);
    const before = await Tale.of(thug('Thug'));
    before.shoot('Thug');
    const tale = await Tale.of(thug('Bob'), save(before));
    tale.wait(1);
    expect(others(tale)).toEqual([['Bob', 8, 0]]);
    expect(tale.adventure).toMatchObject({ dead: ['Bob'], xp: 1, state: { bag: { coin: 9 } } });
  });

  test('when the first of some unnamed ones is deleted, it is he who goes', async () => {
    const all = [8, 26, 28].map((x, n) => unit(2 + n, '', x, { kind: 'villager', health: 2 + n }));
    const before = await Tale.of(files(all));
    before.shoot('Villager');
    const tale = await Tale.of(files(all.slice(1)), save(before));
    expect([others(tale), tale.adventure.dead]).toEqual([
      [
        ['Villager', 26, 3],
        ['Villager 2', 28, 4],
      ],
      [],
    ]);
  });

  test('an enemy takes the weapon that the map or the pack gives him today, and keeps his wounds', async () => {
    const before = await Tale.of(files([unit(2, 'Thug', 8, { health: 200, kind: 'gunhand' })]));
    before.do({ type: 'attack', unit: 'Ada', target: 'Thug' });
    before.wait(1);
    const { health } = before.unit('Thug');
    const armed = await Tale.of(
      files([unit(2, 'Thug', 8, { health: 200, kind: 'gunhand', weapon: 'bow' })]),
      save(before),
    );
    expect(armed.unit('Thug')).toMatchObject({ health, weapon: { item: 'bow', ammo: 'arrow' } });
    const packed = files([unit(2, 'Thug', 8, { health: 200, kind: 'gunhand' })], INK, { content: 'p.yaml' });
    const tale = await Tale.of(
      { ...packed, 'p.yaml': 'kinds: { gunhand: { weapon: rifle } }' },
      save(before),
    );
    expect([health < 200, tale.unit('Thug').weapon.item]).toEqual([true, 'rifle']);
  });
});

test('two who swap names keep their fates, and a new unit with an old name is new', async () => {
  const pair = (a, b, id = 2) =>
    files([unit(id, a, 8, { health: 2 }), unit(3, b, 28, { health: 7, side: 'neutral' })]);
  const before = await Tale.of(pair('Al', 'Bo'));
  before.shoot('Al');
  const swapped = await Tale.of(pair('Bo', 'Al'), saveOf(before));
  expect([others(swapped), swapped.adventure.dead]).toEqual([
    [
      ['Bo', 8, 0],
      ['Al', 28, 7],
    ],
    ['Bo'],
  ]);
  const replaced = await Tale.of(pair('Al', 'Bo', 9), saveOf(before));
  expect([replaced.unit('Al').health, replaced.adventure.dead]).toEqual([2, []]);
});

test('a companion who is renamed on his own map is renamed wherever he is, and is not there twice', async () => {
  const maps = (leader, name) => ({
    'a.tmj': field([{ ...hero, name: leader }, unit(2, name, 3, { side: 'neutral' }), exit(6, 'b.tmj')], {
      arrive: 'join',
    }),
    'b.tmj': field([thing('Start', '', [5, 2.5]), exit(10, 'a.tmj')]),
    'a.ink': `=== join ===\n{join == 1:\n~ side("${name}", "party")\n}\n-> END`,
  });
  const before = await Tale.of(maps('Ada', 'Bram'));
  before.walk(6.5);
  const tale = await Tale.of(maps('Ada', 'Brom'), saveOf(before));
  tale.walk(10.5);
  expect([tale.adventure.place, tale.adventure.state.units.map(({ name }) => name)]).toEqual([
    'a',
    ['Ada', 'Brom'],
  ]);
  expect((await Tale.of(maps('Eve', 'Bram'), saveOf(before))).adventure.state.leader).toBe('Eve');
});

test('a shot in the air lands on someone who has been renamed', async () => {
  const before = await Tale.of(files([unit(2, 'Thug', 8, { health: 200 })]));
  before.do({ type: 'attack', unit: 'Ada', target: 'Thug' });
  const tale = await Tale.of(files([unit(2, 'Bob', 8, { health: 200 })]), saveOf(before));
  for (const one of [before, tale]) one.wait(1);
  expect([tale.unit('Bob').health, before.unit('Thug').health < 200]).toEqual([
    before.unit('Thug').health,
    true,
  ]);
});

test('a shot in the air is saved with the material that it will strike', async () => {
  const map = files([thing('Cover', 'boards', [6, 0, 0.5, 5], { material: 'wood', height: 3 })]);
  const before = await Tale.of(map);
  before.do({ type: 'fire-at', unit: 'Ada', at: { x: 10, y: 2.5 } });
  const { inFlight } = (await Tale.of(map, saveOf(before))).adventure.state;
  expect(JSON.stringify(inFlight)).toContain('"material":"wood"');
  expect(inFlight).toEqual(before.adventure.state.inFlight);
});

test('all that play has not changed of a unit comes from the map', async () => {
  const before = await Tale.of(
    files([unit(2, 'Thug', 25, { weapon: 'rifle' }), unit(3, 'Late', 27, { arrives: 3 })]),
  );
  before.wait(1);
  const changes = { weapon: 'rifle', ammo: 'hollow', side: 'neutral', stance: 'crouched', follows: true };
  const tale = await Tale.of(files([unit(2, 'Thug', 20, changes), unit(3, 'Late', 27)]), saveOf(before));
  expect(tale.unit('Thug')).toMatchObject({
    at: { x: 20 },
    side: 'neutral',
    stance: 'crouched',
    follows: 'waiting',
    weapon: { ammo: 'hollow' },
    bag: { hollow: 200 },
  });
  expect([tale.unit('Late').at.x, tale.adventure.state.reserves]).toEqual([27, []]);
});

test('what the story has changed of a unit stays', async () => {
  const ink = '=== hello ===\n~ side("Thug", "neutral")\n~ walk("Thug", "mark")\n-> END';
  const maps = (x) =>
    files([unit(2, 'Thug', x), thing('Start', 'mark', [15, 2.5])], ink, { arrive: 'hello' });
  const tale = await Tale.of(maps(22), saveOf(await Tale.of(maps(25))));
  expect(tale.unit('Thug')).toMatchObject({ side: 'neutral', at: { x: 15 }, duty: { post: { x: 15 } } });
});

test('a door that play has left alone is as the map has it, and one that was opened stays so, even if moved', async () => {
  const before = await Tale.of(files([door(2, 4), door(3, 10), door(4, 12, { key: 'k' }), door(5, 14)]));
  before.walk(6);
  const edited = [
    door(2, 4.5, { key: 'k' }),
    door(3, 10, { key: 'k' }),
    door(4, 12),
    door(5, 14, { open: true }),
  ];
  const { terrain } = (await Tale.of(files(edited), saveOf(before))).adventure.state;
  expect([terrain.openDoors, terrain.lockedDoors]).toEqual([[0, 3], [1]]);
});

test('a unit, a door and an objective that are deleted, and put back after more play, are as they were', async () => {
  const goal = { ...thing('Objective', 'Cross', [5, 0, 2, 5], { goal: 'reach', optional: true }), id: 4 };
  const things = (name) => [unit(2, name, 12, { health: 2, items: '9 coin' }), door(3, 4), goal];
  const before = await Tale.of(files(things('Vic')));
  before.walk(6);
  before.shoot('Vic');
  const without = await Tale.of(files([]), saveOf(before));
  without.walk(7);
  expect([others(without), without.adventure.state.objectives]).toEqual([[], []]);
  const again = await Tale.of(files([door(9, 20)]), saveOf(without));
  const tale = await Tale.of(files(things('Rex')), saveOf(again));
  expect(others(tale)).toEqual([['Rex', 12, 0]]);
  expect(tale.adventure.dead).toContain('Rex');
  expect(tale.adventure.state).toMatchObject({
    bag: { coin: 9 },
    terrain: { openDoors: [0] },
    objectives: [{ status: 'done' }],
  });
  expect(saveOf(tale).game.here.removed).toBeUndefined();
});

test('deleting the last enemy clears the map, and deleting anyone else does not', async () => {
  const maps = (...things) => files(things, '=== won ===\n~ give("coin", 5)\n-> END', { cleared: 'won' });
  const [thug, cook] = [unit(2, 'Thug', 25), unit(3, 'Cook', 20, { side: 'neutral' })];
  const coinAfter = async (before, after) => {
    const tale = await Tale.of(maps(...after), saveOf(await Tale.of(maps(...before))));
    tale.wait(1);
    return tale.adventure.state.bag.coin;
  };
  expect(await coinAfter([thug, cook], [cook])).toBe(5);
  expect([await coinAfter([thug, cook], [thug]), await coinAfter([cook], [])]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a map whose file is renamed is the same map', async () => {
  const maps = (name) => ({
    'a.tmj': field([hero, exit(6, name)]),
    [name]: field([thing('Start', '', [3, 2.5]), unit(2, 'Rat', 9, { health: 2 })]),
  });
  const before = await Tale.of(maps('b.tmj'));
  before.walk(6.5);
  before.shoot('Rat');
  const tale = await Tale.of(maps('mill.tmj'), saveOf(before));
  expect([tale.adventure.place, others(tale)]).toEqual(['mill', [['Rat', 9, 0]]]);
});

describe('a map behind a mistyped Exit', () => {
  const maps = (typed) => ({
    'a.tmj': field([hero, exit(6, typed)]),
    'b.tmj': field(
      [
        thing('Start', '', [3, 2.5]),
        unit(2, 'Rat', 9, { health: 2 }),
        unit(3, 'Ogre', 14, { health: 200, facing: 180 }),
      ],
      { arrive: 'enter' },
    ),
    'b.ink': '=== enter ===\n{enter == 1:\n~ give("coin", 5)\n}\n-> END',
  });

  test('is an error, though the rest can be played', async () => {
    expect(await load(maps('c.tmj'))).toMatchObject({
      ok: true,
      isWhole: false,
      problems: [{ severity: 'error', message: expect.stringContaining('"c.tmj", which is missing') }],
    });
  });

  test('is kept with its story through play and saves, and is as it was when it is back', async () => {
    const before = await Tale.of(maps('b.tmj'));
    before.walk(6.5);
    before.shoot('Rat');
    before.game
      .explored('b', 'party')
      .look(before.game.scenario.stage('b').world(before.adventure.state), 'Ada', { x: 3, y: 2.5 });
    expect(before.adventure.state.phase).toBe('combat');

    let save = saveOf(before);
    for (const x of [3, 4]) {
      const without = await Tale.of(maps('c.tmj'), save);
      without.walk(x);
      expect(without.adventure.place).toBe('a');
      save = saveOf(without);
    }
    const tale = await Tale.of(maps('b.tmj'), save);
    expect(tale.adventure.left).toMatchObject([{ place: 'b', state: { phase: 'exploring' } }]);
    expect(tale.game.explored('b', 'party').has(4, 2)).toBe(true);
    tale.walk(6.5);
    expect([tale.adventure.place, tale.unit('Rat').health]).toEqual(['b', 0]);
    expect(tale.adventure.state.bag).toEqual(before.adventure.state.bag);
  });
});

test('so is a map that only a mistyped journey leads to', async () => {
  expect(await load(files([], '=== hello ===\n~ travel("c", "gate")\n-> END'))).toMatchObject({
    isWhole: false,
    problems: [{ severity: 'error', inStory: true }],
  });
});
