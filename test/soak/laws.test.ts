// The soak's laws of forecasts, bodies and objectives: each passes what the rules give, and fails when it is broken.
import { expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/outline.ts';
import { forecastOf } from '../../src/rules/forecast/forecast.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { fight, levelOf, withAbilities } from '../room.ts';
import { deadEndIn, trespassIn } from './bodies.ts';
import { checkForecast, rateError } from './forecasts.ts';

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
