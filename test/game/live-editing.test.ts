import { expect, test } from 'vitest';
import { carriedOn } from '../../src/game/carry-on.ts';
import { Game } from '../../src/game/game.ts';
import { FirstVisits, jumpedTo } from '../../src/game/revisit.ts';
import { Tale, field, hero, load, thing } from '../adventure/tale.ts';

const story = (first = 'New here.') => `
=== enter ===
~ give("coin", 5)
{enter == 1: ${first}|Back again.} # hint
-> END`;
const cellar = ({ starts = 3, guard = 25, more = [] } = {}) =>
  field(
    [
      thing('Start', 'hatch', [20, 1]),
      thing('Start', 'stairs', [starts, 2.5]),
      thing('Container', 'chest', [3.6, 2.8], { items: '7 coin' }),
      thing('Unit', 'Cook', [guard, 2.5], { side: 'neutral', kind: 'cook' }),
      ...more,
    ],
    { arrive: 'enter' },
  );
const FILES = {
  'yard.tmj': field([hero, thing('Exit', 'down', [6, 0, 1, 5], { map: 'cellar.tmj', start: 'stairs' })], {
    story: 'story.ink',
    content: 'pack.yaml',
  }),
  'cellar.tmj': cellar(),
  'story.ink': story(),
  'pack.yaml': 'kinds: { cook: { from: villager, weapon: sword } }',
};

/** The game that follows `tale` once some files have been saved. */
async function after(tale, edits, resume = carriedOn) {
  const { scenario, problems } = await load({ ...FILES, ...edits });
  expect(problems).toEqual([]);
  return new Tale(new Game(scenario, 'tale', resume(scenario, tale.game)));
}
const coins = (tale) => tale.adventure.state.bag.coin;

async function inCellar(visits = new FirstVisits()) {
  const tale = await Tale.of(FILES);
  tale.walk(6.5);
  visits.note(tale.game);
  tale.do({ type: 'loot', unit: 'Ada', container: '#3' });
  expect(coins(tale)).toBe(12);
  return tale;
}

test.each([
  ['the map', { 'cellar.tmj': cellar({ more: [thing('Wall', '', [10, 0, 1, 1])] }) }],
  ['the story', { 'story.ink': story('Edited.') }],
  ['the pack', { 'pack.yaml': `${FILES['pack.yaml']}\nweapons: { rifle: { damage: 1 } }` }],
])('saving %s runs no arrival and refills no chest', async (_, edits) => {
  const before = await inCellar();
  const tale = await after(before, edits);
  for (const part of ['bag', 'dice', 'tick'])
    expect(tale.adventure.state[part]).toEqual(before.adventure.state[part]);
  expect(tale.unit('Ada').at).toEqual(before.unit('Ada').at);
  expect(tale.adventure.memory.spent).toEqual(['#3']);
});

test('a game carries on from its first map too, and starts again only if nothing has been done', async () => {
  const moved = { 'yard.tmj': FILES['yard.tmj'].replace('"x":64', '"x":96'), 'story.ink': story('Edited.') };
  const tale = await Tale.of(FILES);
  tale.wait(1);
  expect((await after(tale, moved)).unit('Ada').at.x).toBe(3);
  tale.walk(5);
  expect((await after(await after(tale, moved), moved)).unit('Ada').at.x).toBeCloseTo(5);
});

test('someone who is moved in Tiled, or armed in the pack, changes in that alone', async () => {
  const tale = await inCellar();
  const moved = (await after(tale, { 'cellar.tmj': cellar({ guard: 15 }) })).unit('Cook');
  expect(moved).toMatchObject({ at: { x: 15 }, weapon: { item: 'sword' } });
  const armed = (await after(tale, { 'pack.yaml': FILES['pack.yaml'].replace('sword', 'bow') })).unit('Cook');
  expect(armed).toMatchObject({ at: { x: 25 }, weapon: { item: 'bow' } });
});

test('arriving afresh shows first-visit text and a moved Start, and gives nothing twice', async () => {
  const visits = new FirstVisits();
  const edits = { 'story.ink': story('Edited.'), 'cellar.tmj': cellar({ starts: 9 }) };
  const again = (scenario, running) => visits.again(scenario, running);
  const tale = await after(await after(await inCellar(visits), edits, again), edits, again);
  expect(tale.adventure).toMatchObject({ place: 'cellar', hint: 'Edited.', memory: { spent: [] } });
  expect(tale.unit('Ada').at.x).toBeCloseTo(9, 0);
  expect(coins(tale)).toBe(5);
});

test('in a game that was loaded there, it resets the map and keeps the story', async () => {
  const tale = await after(await inCellar(), {}, (...both) => new FirstVisits().again(...both));
  expect(tale.adventure).toMatchObject({ place: 'cellar', hint: 'Back again.', memory: { spent: [] } });
});

test('a jump leaves a fight behind', async () => {
  const brute = thing('Unit', 'Brute', [4, 2.5], { side: 'enemy' });
  const yard = field([hero, brute, thing('Exit', '', [28, 0, 1, 5], { map: 'cellar.tmj' })], {
    story: 'story.ink',
    content: 'pack.yaml',
  });
  const fight = await Tale.of({ ...FILES, 'yard.tmj': yard });
  expect(fight.adventure.state.phase).toBe('combat');
  const tale = await after(fight, { 'yard.tmj': yard }, (scenario, game) =>
    jumpedTo(scenario, game.save(0), 'cellar'),
  );
  expect(tale.adventure).toMatchObject({
    place: 'cellar',
    hint: 'New here.',
    left: [{ state: { phase: 'exploring' } }],
  });
});
