import { expect, test } from 'vitest';
import { clausesOf } from '../../src/rules/state/clauses.ts';
import { decodeGame } from '../../src/save/decode.ts';
import { encodeGame } from '../../src/save/encode.ts';
import { Tale, field, hero, load, thing } from './tale.ts';

const held = (tale) => clausesOf(tale.adventure.state, 'party');
const told = (story, objects = [], properties = {}) =>
  Tale.of({
    'a.tmj': field([hero, ...objects], { arrive: 'start', ...properties }),
    'a.ink': `=== start ===\n${story}\n-> END`,
    'b.tmj': field([thing('Start', 'in', [2, 2])]),
  });

test('ink gives and revokes clauses, in any letter case, and they go with the party and into a save', async () => {
  const tale = await told(
    '~ clause("each WAY")\n~ clause("Borrowed time")\n~ revoke("outsider")\n{has_clause("Each way"): Yes.}',
    [thing('Exit', 'on', [5, 0, 2, 5], { map: 'b.tmj' })],
    { clauses: 'outsider' },
  );
  expect(tale.said).toEqual(['clause', 'clause', 'Yes.']);
  tale.do({ type: 'close' });
  tale.walk(6);
  const { scenario } = tale.game;
  for (const { place, state } of [tale.adventure, decodeGame(scenario, encodeGame(scenario, tale.adventure))])
    expect([place, clausesOf(state, 'party'), state.units[0].maxAp]).toEqual([
      'b',
      ['Each way', 'Borrowed time'],
      12,
    ]);
});

test('they hold for whoever joins, and not for whoever has left', async () => {
  const tale = await told(
    '~ clause("Outsider")\n~ side("Bo", "party")\nOne.\n+ [On.]\n~ side("Bo", "neutral")\nTwo.',
    [thing('Unit', 'Bo', [4, 2], { side: 'neutral' })],
  );
  expect(tale.unit('Bo').clauses).toEqual(['Outsider']);
  tale.do({ type: 'choose', choice: 0 });
  expect(tale.unit('Bo').clauses).toEqual([]);
});

test('a sixth is a fault of the story', async () => {
  const tale = await told('~ clause("All in")', [], {
    clauses: 'Outsider, Banker, Ricochet, Duress, Hot lead',
  });
  expect([tale.said[0], held(tale).length]).toEqual([expect.stringContaining('5 clauses already'), 5]);
});

test('ink changes the clause of a boss', async () => {
  const tale = await told('~ boss("Meg", "Ceiling")\nSo.', [
    thing('Unit', 'Meg', [28, 2], { kind: 'collector', facing: 0 }),
  ]);
  expect(tale.adventure.state.clauses).toEqual([{ name: 'Ceiling', side: 'enemy', boss: 'Meg' }]);
});

test('they can be chosen at will only on a map for practice', async () => {
  const choose = (...clauses) => ({ type: 'clauses', clauses });
  const [yard, other] = await Promise.all(
    [true, false].map((practice) => Tale.of({ 'a.tmj': field([hero], { practice }) })),
  );
  yard.do(choose('Outsider'));
  expect(held(yard)).toEqual(['Outsider']);
  expect([
    other.refusal(choose('Outsider')),
    yard.refusal(choose('Ceiling')),
    yard.refusal(choose('x')),
  ]).toEqual(Array(3).fill('bad-command'));
});

test("a misspelt clause on a map is named, and so is a fetch's missing way out", async () => {
  const { problems } = await load({
    'a.tmj': field([hero, thing('Objective', '', [9, 1], { goal: 'fetch', start: 'gate' })], {
      clauses: 'Outsidr',
    }),
  });
  expect(problems.map(({ message }) => message).join()).toMatch(
    /Start named "gate".*Did you mean "Outsider"/,
  );
});
