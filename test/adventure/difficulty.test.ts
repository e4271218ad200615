import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { Game } from '../../src/game/game.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { verify } from '../../src/save/replay.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { Tale, field, hero, thing } from './tale.ts';

const guard = (name, y, more) => thing('Unit', name, [28, y], { facing: 0, ...more });
const FILES = {
  'a.tmj': field(
    [
      hero,
      guard('Thug', 1),
      guard('Boss', 3, { ai: 'elite', skill: 95 }),
      thing('Exit', 'On', [5, 0, 1, 5], { map: 'b.tmj' }),
    ],
    { story: 's.ink' },
  ),
  'b.tmj': field([thing('Start', 'In', [2, 2.5]), guard('Cub', 2, { ai: 'rookie', skill: 5 })]),
  's.ink': '',
};
const EXPECTED = {
  easy: { Thug: '15 rookie', Boss: '60 veteran', Cub: '0 rookie' },
  normal: { Thug: '50 veteran', Boss: '95 elite', Cub: '5 rookie' },
  hard: { Thug: '60 elite', Boss: '100 elite', Cub: '15 veteran' },
};

/** Every copy of every enemy, on every map, as `name skill ai`. */
function enemiesIn(adventure) {
  const units = [adventure, ...adventure.left].flatMap(({ state, memory }) => [
    ...state.units,
    ...state.sightings.party.map(({ unit }) => unit),
    ...memory.absentUnits,
  ]);
  return new Set(
    units.filter(({ side }) => side === 'enemy').map(({ name, skill, ai }) => `${name} ${skill} ${ai}`),
  );
}

const expected = (difficulty, names = ['Thug', 'Boss', 'Cub']) =>
  new Set(names.map((name) => `${name} ${EXPECTED[difficulty][name]}`));

test('a change reaches every enemy on every map at once, in the game, its save and its replay', async () => {
  const tale = await Tale.of(FILES);
  tale.walk(5.5);
  for (const difficulty of ['hard', 'easy', 'normal']) {
    tale.do({ type: 'difficulty', difficulty });
    const loaded = await Tale.of(FILES, readSave(writeSave(tale.game.save(0))));
    const replayed = verify(tale.game.scenario, tale.game.replay());
    for (const { adventure } of [tale, loaded, replayed])
      expect(enemiesIn(adventure)).toEqual(expected(difficulty));
    expect(tale.unit('Ada').skill).toBe(100);
  }
});

test('going back takes the difficulty that is chosen, with a checkpoint or without', async () => {
  const tale = await Tale.of(FILES, { seed: 1, difficulty: 'hard' });
  const backOn = async (origin) => enemiesIn((await Tale.of(FILES, origin)).adventure);
  expect(await backOn({ ...tale.game.fallback, difficulty: 'easy' })).toEqual(
    expected('easy', ['Thug', 'Boss']),
  );
  tale.do({ type: 'attack', unit: 'Ada', target: 'Boss' });
  tale.wait(2);
  tale.do({ type: 'difficulty', difficulty: 'normal' });
  expect(await backOn(tale.game.save(0).checkpoint)).toEqual(expected('normal', ['Thug', 'Boss']));
  expect(await backOn({ ...tale.game.fallback, difficulty: 'easy' })).toEqual(
    expected('easy', ['Thug', 'Boss']),
  );
});

test("a released save's enemies take its difficulty once, whatever skill it had stored", async () => {
  const { scenario } = await loadScenario('maps/campaign/town.tmj', DISK);
  const saved = readSave(readFileSync('test/save/released/keep-fight.save.json', 'utf8'));
  for (const [difficulty, shift] of Object.entries({ easy: -35, normal: 0, hard: 10 })) {
    const { adventure } = new Game(scenario, saved.map, { ...saved, game: { ...saved.game, difficulty } });
    const errors = [adventure, ...adventure.left].flatMap(({ place, state }) =>
      state.units
        .filter(({ side }) => side === 'enemy')
        .map(({ name, skill }) => {
          const placed = scenario.levels.get(place).units.find((one) => one.name === name);
          return skill - Math.max(0, placed.skill + shift);
        }),
    );
    expect(new Set(errors)).toEqual(new Set([0]));
  }
});

test('someone who changes sides has the difficulty only while outside the party', async () => {
  const triggers = [
    thing('Trigger', 'Join', [4, 0, 1, 5], { knot: 'join' }),
    thing('Trigger', 'Turn', [0, 0, 1, 5], { knot: 'turn' }),
  ];
  const files = {
    'a.tmj': field([hero, guard('Thug', 1), ...triggers], { story: 's.ink' }),
    's.ink': '=== join\n~ side("Thug", "party")\n-> END\n=== turn\n~ side("Thug", "enemy")\n-> END',
  };
  const tale = await Tale.of(files, { seed: 1, difficulty: 'hard' });
  tale.walk(4.5);
  expect(tale.unit('Thug')).toMatchObject({ side: 'party', skill: 50, ai: undefined });
  tale.walk(0.6);
  const loaded = await Tale.of(files, readSave(writeSave(tale.game.save(0))));
  for (const one of [tale, loaded])
    expect(one.unit('Thug')).toMatchObject({ side: 'enemy', skill: 60, ai: 'elite' });
});
