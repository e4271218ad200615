// The soak's laws of forecasts, bodies and objectives: each passes what the rules give, and fails when it is broken.
import { expect, test } from 'vitest';
import { Scenario } from '../../src/adventure/scenario.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { forecastOf } from '../preview.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { isOver } from '../../src/rules/state/state.ts';
import { fight, levelOf, Room, withAbilities } from '../room.ts';
import { startGame } from '../start-game.ts';
import { deadEndIn, trespassIn } from './bodies.ts';
import { CheckedGame } from './checked-game.ts';
import { checkForecast, rateError } from './forecasts.ts';
import { randomCommands } from './monkey.ts';

const withUnit = (state, name, changes) => ({
  ...state,
  units: state.units.map((unit) => (unit.name === name ? { ...unit, ...changes } : unit)),
});
const bent = (change) => (stage, known, order) => {
  const forecast = forecastOf(stage, known, order);
  return { ...forecast, results: forecast.results.map(change) };
};
const bentNow = (name, changes) =>
  bent((result) => ({ ...result, now: { ...result.now, state: withUnit(result.now.state, name, changes) } }));

test.each([
  ['AP', bentNow('A', { ap: 1 }), /was forecast as/],
  ['harm', bentNow('a', { health: 1 }), /was forecast as/],
  ['a place', bentNow('a', { at: { x: 9, y: 0.5 } }), /was forecast as/],
  [
    'who notices',
    bent((result) => ({ ...result, now: { ...result.now, traces: [{ type: 'noticed', unit: 'a' }] } })),
    /was forecast as/,
  ],
  [
    'what comes later',
    bent((result) => ({ ...result, later: { ...result.later, state: result.now.state } })),
    /after its forecast had ended/,
  ],
  ['a chance', bent((result) => ({ ...result, chance: result.chance / 2 })), /sum to/],
])('the law of forecasts fails one that is wrong in %s', (_, forecaster, fault) => {
  const { stage, state } = fight('.A.....a..', { A: { kind: 'tester' } }, withAbilities([]));
  const command = { type: 'use', unit: 'A', ability: 'dynamite', at: { x: 7, y: 0.5 } };
  checkForecast(stage, state, command, {});
  expect(() => checkForecast(stage, state, command, {}, forecaster)).toThrow(fault);
});

test('the law of forecasts fails one whose results are right, but not their rates', () => {
  const even = (...asked) => {
    const forecast = forecastOf(...asked);
    return {
      ...forecast,
      results: forecast.results.map((result, _, all) => ({ ...result, chance: 1 / all.length })),
    };
  };
  const errors = [forecastOf, even].map((forecaster) => {
    const tally = {};
    for (let seed = 0; seed < 60; seed++) {
      const { stage, state } = fight('.A...a', {}, { seed });
      checkForecast(stage, state, { type: 'attack', unit: 'A', target: 'a' }, tally, forecaster);
    }
    return rateError(tally) > 4;
  });
  expect(errors).toEqual([false, true]);
});

test('the law of forecasts lets a runner of its own side go on to the bell', () => {
  const units = { a: { facing: 180 }, b: { facing: 0 }, c: { facing: 180, kind: 'tester' } };
  const level = levelOf(`A......ca${'.'.repeat(60)}b`, units, withAbilities([]).content);
  const stage = new Stage({ ...level, alarms: [{ id: '1', at: { x: 38, y: 0.5 } }] });
  const room = new Room(stage, startGame(stage, 1).state);
  room.do({ type: 'end-turn' });
  expect([room.state.turn, room.unit('a').task.type]).toEqual(['enemy', 'ring']);
  const tally = {};
  checkForecast(
    stage,
    room.state,
    { type: 'use', unit: 'c', ability: 'fire bottle', at: { x: 3, y: 0.5 } },
    tally,
  );
  expect(tally).toMatchObject({ 'forecast: use': 1, 'later in a forecast: someone acted unordered': 1 });
});

test.each([
  ['.A.#...a\n........', /gone through the wall/],
  ['.A.~...a', /no way/],
  ['.A.....a', /^undefined$/],
])('the law of bodies looks at a jump of 4 m in %s', (drawing, found) => {
  const { stage, state } = fight(drawing);
  expect(String(trespassIn(stage, state, [], withUnit(state, 'A', { at: { x: 5.5, y: 0.5 } })))).toMatch(
    found,
  );
});

test.each([
  ['round a corner, from under someone', ['.A#...', '......'], true, /^undefined$/],
  ['round a corner, for no reason', ['.A#...', '......'], false, /gone through the wall/],
  ['through a long wall', ['.A#...', '..#...', '..#...', '..#...', '......'], true, /gone through the wall/],
])('the law of bodies looks at a step aside %s', (_, rows, isCrowded, found) => {
  const { stage, state } = fight([...rows, '.....a'].join('\n'));
  const before = isCrowded ? withUnit(state, 'a', { at: { x: 1.5, y: 0.5 } }) : state;
  const after = withUnit(before, 'A', { at: { x: 3.5, y: 1.2 } });
  expect(String(trespassIn(stage, before, [], after))).toMatch(found);
});

test.each([
  [
    'a member is cut off from the area',
    { goal: 'reach' },
    (state) => withUnit(state, 'A', { at: { x: 6, y: 0.5 } }),
  ],
  [
    'the last enemy has changed sides',
    { goal: 'defeat' },
    (state) => withUnit(state, 'a', { side: 'neutral' }),
  ],
  [
    'the enemy is to come to a fight that nobody can start',
    { goal: 'defeat', unit: 'a' },
    (state) => ({
      ...state,
      phase: 'exploring',
      units: state.units.slice(0, 1),
      reserves: state.units.slice(1),
    }),
  ],
])('the law of objectives fails when %s', (_, fields, spoil) => {
  const outline = rectangle({ left: 0, top: 0, right: 1, bottom: 1 });
  const stage = new Stage({
    ...levelOf('..A.~..a'),
    objectives: [{ id: '1', name: 'It', outline, ...fields }],
  });
  const state = startPitchedFight(stage, 1);
  expect([state, spoil(state)].map((each) => deadEndIn(stage, { state: each }))).toEqual([undefined, 'It']);
});

test('the laws hold in a cramped yard where everyone leaps, swaps, pushes, raises cover and throws', () => {
  const abilities = ['charge', 'switch', 'gust', 'shove', 'ward', 'pierce', 'slam'];
  const { content } = withAbilities(abilities, { ap: 30, health: 150, charges: 9 });
  const yard = `
    .A.=.#..!.~..
    ..B..+.a..~.c
    _%_..#.&..~..
    ..!..|..b....
    .C.$.#.*..=..`;
  const testers = Object.fromEntries(
    ['A', 'B', 'C', 'a', 'b', 'c'].map((name) => [name, { kind: 'tester' }]),
  );
  const scenario = new Scenario('yard', new Map([['yard', levelOf(yard, testers, content)]]));
  const tally = {};
  for (let seed = 0; seed < Number(process.env.SCALE ?? 1) * 6; seed++) {
    const game = new CheckedGame(tally, scenario, 'yard', {
      seed,
      difficulty: 'normal',
      pitched: seed % 2 === 0,
    });
    const random = rollsFrom(seed);
    const any = (list) => list[Math.floor(random() * list.length)];
    for (let step = 0; step < 250 && !isOver(game.adventure.state); step++) {
      const { units, turn } = game.adventure.state;
      const [unit, other] = [any(units.filter(({ side }) => side === turn)).name, any(units)];
      const at = { x: other.at.x + 4 * random() - 2, y: other.at.y + 4 * random() - 2 };
      const use = { type: 'use', unit, ability: any([...abilities, 'fire bottle']), target: other.name, at };
      const commands = random() < 0.8 ? [use] : randomCommands(scenario, game.adventure, random);
      for (const command of random() < 0.06 ? [{ type: 'end-turn' }] : commands)
        game.act(command, game.adventure.state.turn);
    }
  }
  for (const ability of abilities) expect(tally[`ability: ${ability}`], ability).toBeGreaterThan(3);
});
