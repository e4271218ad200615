import { describe, expect, test } from 'vitest';
import { loaded, scenario } from './scenario.ts';
import { Wanderer } from './wanderer.ts';

const GAMES = 120;
const MOST_STEPS = 5000;
/** From nobody harmed to nearly everybody. */
const CLUMSINESS = [0, 0.03, 0.2, 1];

const games = Array.from({ length: GAMES }, (_, seed) => {
  const game = new Wanderer(seed, CLUMSINESS[seed % CLUMSINESS.length]);
  for (let steps = 0; !game.ending && steps < MOST_STEPS; steps++) game.step();
  return game;
});
const all = (list) => new Set(games.flatMap((game) => [...list(game)]));
const levels = [...scenario.levels.values()];
const neutrals = levels.flatMap(({ units, features }) =>
  features.characters.filter(({ name }) =>
    units.some((unit) => unit.name === name && unit.side === 'neutral'),
  ),
);

test('the six maps and their story load without a warning', () => {
  expect([...scenario.levels.keys()].toSorted()).toEqual(['camp', 'keep', 'manor', 'mill', 'road', 'town']);
  expect(loaded.problems).toEqual([]);
});

test('every neutral has something to say, and a knot for their death', () => {
  expect(neutrals.filter(({ dialogue, death }) => !dialogue || !death)).toEqual([]);
});

describe('in any order of play', () => {
  test('the main quest is finished, with one of two endings', () => {
    expect(all((game) => [game.ending])).toEqual(new Set(['The Real Odds', 'New Management']));
    expect(all((game) => [game.journal.get('The Claim')])).toEqual(new Set(['done']));
  });

  test('it is finished even when those who give its leads die before they have spoken', () => {
    const silenced = (game, name) =>
      game.dead.has(name) && !game.lines.some(({ text }) => text.startsWith(`${name}:`));
    for (const name of ['Garrity', 'Bram', 'Crake', 'Ilse', 'Edwin'])
      expect(
        games.filter((game) => silenced(game, name) && game.ending),
        name,
      ).not.toEqual([]);
  });

  test.each([
    ['Eleven Spoons', ['Mrs Anstey']],
    ["The Smith's Boy", ['Noll', 'Sprat']],
  ])('%s can be done, and never stays open once it cannot', (title, needed) => {
    const doomed = games.filter((game) => needed.some((name) => game.dead.has(name)));
    expect(doomed.map((game) => game.journal.get(title))).toContain('failed');
    expect(doomed.map((game) => game.journal.get(title))).not.toContain('open');
    expect(all((game) => [game.journal.get(title)])).toContain('done');
  });

  test('the dead say nothing but their last words', () => {
    const ghostly = all((game) =>
      game.lines
        .filter(({ knot, posthumous }) => posthumous && !knot.endsWith('_dies'))
        .map(({ text }) => text),
    );
    expect([...ghostly]).toEqual([]);
  });

  test('every line can be drawn in the font, which has Latin-1 only', () => {
    expect(
      [...all((game) => game.lines.map(({ text }) => text))].filter((text) => /[^ -ÿ]/.test(text)),
    ).toEqual([]);
  });
});

test('those games ran every knot that a map names, and took every choice in the story', () => {
  const named = levels.flatMap(({ features }) => [
    features.arrive,
    features.cleared,
    ...[...features.triggers, ...features.containers].map(({ knot }) => knot),
    ...features.characters.flatMap(({ dialogue, death, wounded }) => [dialogue, death, wounded]),
  ]);
  expect(all((game) => game.knots)).toEqual(new Set(named.filter(Boolean)));
  // In compiled ink, each choice is an object with the key "*".
  expect(all((game) => game.chosen).size).toBe(scenario.script.compiled.text.match(/\{"\*":/g).length);
});
