import { expect, test } from 'vitest';
import { apply } from '../../src/rules/apply.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { aiPlayer, scriptPlayer } from '../../src/simulator/players.ts';
import { scriptView } from '../../src/simulator/script-view.ts';
import { playOut } from '../../src/simulator/simulate.ts';
import { fight } from '../room.ts';
import headShots from '../scripts/head-shots.js';
import noCover from '../scripts/no-cover.js';
import oneAbility from '../scripts/one-ability.js';
import overwatch from '../scripts/overwatch.js';

const YARD = `
  ..........#.b.
  ..........####
  .A..........a.`;

test('a view tells nothing of someone out of sight but where they were last known', () => {
  const { stage, state } = fight(YARD);
  const moved = state.units.map((unit) => (unit.name === 'b' ? { ...unit, at: { x: 13.5, y: 0.5 } } : unit));
  const view = scriptView(stage, knowledgeOf({ ...state, units: moved }, 'party'));
  expect(view).toMatchObject({ round: 1, mine: [{ name: 'A' }], seen: [{ name: 'a' }] });
  expect(view.leads).toEqual([state.units.find(({ name }) => name === 'b').at]);
  expect(view.odds('A', 'b')).toEqual({ ...view.odds('A', 'z'), reason: 'nobody named "b" stands in sight' });
  expect(view.refusal({ type: 'attack', unit: 'A', target: 'b' })).toBe('no-target');
  expect(view.toward('a', { x: 1, y: 1 })).toBeUndefined();
});

test('toward costs at most what it is given, and imagined odds come true', () => {
  const { stage, state } = fight(YARD);
  const view = scriptView(stage, knowledgeOf(state, 'party'));
  const move = view.toward('A', view.seen[0], 3);
  const after = scriptView(stage, knowledgeOf(apply(stage, state, move, 'party').state, 'party'));
  expect(after.mine[0].ap).toBe(view.mine[0].ap - 3);
  expect(view.odds('A', 'a', { from: move.route.at(-1) }).hit).toBe(after.odds('A', 'a').hit);
  expect(view.toward('A', view.seen[0], 0)).toBeUndefined();
});

/** All that a script gives in one fight, with one unit of a kind. */
function commandsOf(script, kind) {
  const given = [];
  const noted = (view) => given[given.push(script(view)) - 1];
  const { stage, state } = fight(YARD, { A: { kind, health: 80 } });
  playOut(stage, state, { party: scriptPlayer(noted), enemy: aiPlayer('rookie') });
  return (type) => given.filter((command) => command.type === type);
}

test('each one-trick script plays its trick', () => {
  const [reckless, heads, watching] = [noCover, headShots, overwatch].map((script) =>
    commandsOf(script, 'rifleman'),
  );
  expect(reckless('attack')).not.toEqual([]);
  expect(reckless('stance').filter(({ stance }) => stance === 'crouched')).toEqual([]);
  expect(new Set(heads('attack').map(({ part }) => part))).toEqual(new Set(['head']));
  expect(watching('overwatch')).not.toEqual([]);
  expect(watching('attack')).toEqual([]);
  const aimed = commandsOf(oneAbility, 'wizard')('use').filter(({ unit, target }) => target !== unit);
  expect(new Set(aimed.map(({ ability }) => ability)).size).toBe(1);
});
