import { expect, test } from 'vitest';
import { knownAdventure } from '../../src/adventure/known-adventure.ts';
import { luckAfter } from '../../src/adventure/luck.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { luckWords } from '../../src/text/luck.ts';
import { Tale, field, hero, thing } from './tale.ts';

const people = [hero, thing('Unit', 'Thug', [14, 2.5], { health: 120, facing: 180 })];
const ADVENTURE = { 'a.tmj': field(people, { story: 's.ink' }), 's.ink': '' };
const reportsOf = ({ game }) => game.news.filter(({ type }) => type === 'luck');
const attack = (tale, unit, target) =>
  tale.game
    .act({ type: 'attack', unit, target }, tale.adventure.state.turn)
    .events.find(({ event }) => event.type === 'fired').event.impact;

test('a fight is reported once, as it ends, and its count survives a save in the middle', async () => {
  const tale = await Tale.of(ADVENTURE);
  const ours = attack(tale, 'Ada', 'Thug');
  tale.do({ type: 'end-turn' });
  const theirs = attack(tale, 'Thug', 'Ada');
  const counted = ({ hit, end }) => ({ attacks: 1, expected: hit, hits: Number(end === 'target') });
  expect(tale.adventure.luck.party).toMatchObject({ party: counted(ours), enemy: counted(theirs) });

  const loaded = await Tale.of(ADVENTURE, readSave(writeSave(tale.game.save(0))));
  for (const one of [tale, loaded]) one.shoot('Thug');
  expect(reportsOf(tale)).toMatchObject([{ luck: { enemy: counted(theirs) } }]);
  expect(reportsOf(loaded)).toEqual(reportsOf(tale));
  expect(tale.adventure.luck).toEqual({});
});

test('a single fight keeps its count for the end screen, and a side is given only its own', async () => {
  const tale = await Tale.of({ 'a.tmj': field(people) });
  tale.shoot('Thug');
  const { adventure } = tale;
  expect([adventure.state.phase, reportsOf(tale)]).toEqual(['won', []]);
  expect(adventure.luck.party.party.hits).toBeGreaterThan(1);
  expect(knownAdventure(adventure, knowledgeOf(adventure.state, 'party')).luck).toEqual({
    party: adventure.luck.party,
  });
});

test('an unseen attack counts only for those who saw it, and a shot at a spot for nobody', async () => {
  const { state } = (await Tale.of(ADVENTURE)).adventure;
  const landed = (target, witnesses) => ({
    event: { type: 'landed', unit: 'Thug', impact: { target, hit: 0.25, end: 'target' } },
    state,
    witnesses,
  });
  const luck = luckAfter({}, [landed('Ada', ['enemy']), landed(undefined, ['party', 'enemy'])]);
  expect(Object.keys(luck)).toEqual(['enemy']);
  expect(luck.enemy.enemy).toMatchObject({ attacks: 1, hits: 1, expected: 0.25 });
});

test('the verdict weighs both sides', () => {
  const count = (hits) => ({ attacks: 10, hits, expected: 5, variance: 2.5 });
  const words = (party, enemy) => luckWords({ party: count(party), enemy: count(enemy) });
  expect(words(7, 3)).toBe('Hits: you 7 (5.0 expected), the enemy 3 (5.0 expected). You were lucky.');
  expect(words(8, 8)).toMatch(/about fair/);
  expect(words(5, 8)).toMatch(/unlucky/);
});
