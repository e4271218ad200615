import { expect, test } from 'vitest';
import { knownAdventure } from '../../src/adventure/known-adventure.ts';
import { bestOf, talliesAfter } from '../../src/adventure/tally.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { readSave, writeSave } from '../../src/save/save-file.ts';
import { newsLine } from '../../src/text/news.ts';
import { Tale, field, hero, thing } from './tale.ts';

const thug = (name, x, health) => thing('Unit', name, [x, 2.5], { health, facing: 180 });

test('damage and falls go to whoever caused them, and survive a save and a renaming', async () => {
  const others = [thug('Imp', 6, 1), thug('Thug', 14, 120)];
  const tale = await Tale.of({ 'a.tmj': field([hero, ...others]) });
  tale.shoot('Imp');
  const [tally] = tale.adventure.tallies;
  expect(tally).toMatchObject({ unit: 'Ada', downed: 1 });
  expect(tally.damage).toBeGreaterThan(0);
  expect(tally.longShot).toBeLessThan(1);
  const known = (side) => knownAdventure(tale.adventure, knowledgeOf(tale.adventure.state, side)).tallies;
  expect([known('party'), known('enemy')]).toEqual([[tally], []]);

  const renamed = { 'a.tmj': field([{ ...hero, name: 'Bea' }, ...others]) };
  const loaded = await Tale.of(renamed, readSave(writeSave(tale.game.save(0))));
  expect(loaded.adventure.tallies).toEqual([{ ...tally, unit: 'Bea' }]);
});

test('harm to a friend, or to someone out of sight, does not count', async () => {
  const people = [hero, thug('Near', 6, 50), thing('Wall', '', [10, 0, 1, 5]), thug('Hidden', 14, 50)];
  const { state } = (await Tale.of({ 'a.tmj': field(people) })).adventure;
  const hurt = (unit, damage) => ({ event: { type: 'hurt', unit, damage }, state, cause: 'Ada' });
  expect(talliesAfter([], [hurt('Ada', 1), hurt('Hidden', 2), hurt('Near', 4), hurt('Near', 8)])).toEqual([
    { unit: 'Ada', damage: 12, downed: 0, longShot: 1 },
  ]);
});

test('each feat has its own leader, and a likely hit is no long shot', () => {
  const ada = { unit: 'Ada', damage: 30, downed: 0, longShot: 0.6 };
  const bea = { unit: 'Bea', damage: 20, downed: 1, longShot: 0.1 };
  const leaders = (all) => bestOf(all).map(({ feat, tally }) => `${feat} ${tally.unit}`);
  expect(leaders([ada, bea])).toEqual(['damage Ada', 'downed Bea', 'longShot Bea']);
  expect(leaders([ada])).toEqual(['damage Ada']);
});

test('an adventure says who did most as a fight ends, and counts afresh', async () => {
  const tale = await Tale.of({
    'a.tmj': field([hero, thug('Thug', 14, 120)], { story: 's.ink' }),
    's.ink': '',
  });
  tale.shoot('Thug');
  const news = tale.game.news.find(({ type }) => type === 'fight');
  expect(newsLine(BASE_CONTENT, news).text).toMatch(/Most damage: Ada, \d+ dealt\.$/);
  expect(tale.adventure.tallies).toEqual([]);
});
