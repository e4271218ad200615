import { describe, expect, test } from 'vitest';
import { loaded, scenario } from './scenario.ts';
import { Wanderer } from './wanderer.ts';

/** It goes on beyond the least while a choice is untried: some come up in one game of hundreds. */
const GAMES = { least: 300, most: 900 };
/** In compiled ink, each choice is an object with the key "*". */
const CHOICES = scenario.script.compiled.text.match(/\{"\*":/g).length;
const MOST_STEPS = 5000;
/** From nobody harmed to nearly everybody. */
const CLUMSINESS = [0, 0.01, 0.04, 1];
const ENDINGS = ['The Real Odds', 'A Going Concern', 'New Management', 'The Raiders', 'Full and Final'];
const LEADS = ['mill', 'farm', 'vault', 'fen'];

const tried = { knots: new Set(), choices: new Set() };
const games = [];
for (let seed = 0; seed < (tried.choices.size < CHOICES ? GAMES.most : GAMES.least); seed++) {
  const game = new Wanderer(seed, CLUMSINESS[seed % CLUMSINESS.length], tried);
  for (let steps = 0; !game.ending && steps < MOST_STEPS; steps++) game.step();
  games.push(game);
}
// Bram is seldom left in the town, and so seldom dies there while his quest is open.
const bereaved = new Wanderer(0, 0, tried);
for (let steps = 0; !bereaved.ending && steps < MOST_STEPS; steps++) {
  if (
    bereaved.place === 'town' &&
    bereaved.journal.get('The List of Doors') === 'open' &&
    !bereaved.dead.has('Bram')
  ) {
    bereaved.party.delete('Bram');
    bereaved.fell(
      bereaved.features.characters.find(({ name }) => name === 'Bram'),
      'neutral',
    );
  }
  bereaved.step();
}
games.push(bereaved);
const all = (list) => new Set(games.flatMap((game) => [...list(game)]));
const levels = [...scenario.levels.values()];
const neutrals = levels.flatMap(({ units, features }) =>
  features.characters.filter(({ name }) =>
    units.some((unit) => unit.name === name && unit.side === 'neutral'),
  ),
);

test('the eleven maps and their story load without a warning', () => {
  expect(new Set(scenario.levels.keys())).toEqual(
    new Set(['road', 'town', 'manor', ...LEADS, 'camp', 'cut', 'siege', 'keep']),
  );
  expect(loaded.problems).toEqual([]);
});

test('seven maps turn on an objective that is not optional', () => {
  const turning = [...scenario.levels].filter(([, { objectives = [] }]) =>
    objectives.some(({ optional }) => !optional),
  );
  expect(new Set(turning.map(([map]) => map))).toEqual(new Set([...LEADS, 'cut', 'siege', 'keep']));
});

test('every neutral has something to say, and a knot for their death', () => {
  expect(neutrals.filter(({ dialogue, death }) => !dialogue || !death)).toEqual([]);
});

describe('in any order of play', () => {
  test('the main quest is finished, with one of five endings', () => {
    expect(all((game) => [game.ending])).toEqual(new Set(ENDINGS));
    expect(all((game) => [game.journal.get('The Claim')])).toEqual(new Set(['done']));
  });

  test('each ending has its own picture, and a word on every companion and on Pell', () => {
    expect(all((game) => [`${game.ending}: ${game.picture}`]).size).toBe(ENDINGS.length);
    expect(all((game) => [game.picture]).size).toBe(ENDINGS.length);
    for (const { epilogues } of games) {
      expect([...epilogues.keys()].join()).toMatch(/Mara.*Makeshift.*Tam.*Bram.*Edwin.*Ilse.*Pell/);
      expect([...epilogues].filter(([, text]) => !/^[A-Z].{15,}\.$/.test(text.trim()))).toEqual([]);
    }
  });

  test('any lead can come first, and nobody gets to all four', () => {
    const taken = ({ knots }) =>
      [...new Set(knots)].filter((knot) => LEADS.includes(knot.replace('_arrive', '')));
    expect(all((game) => taken(game).slice(0, 1)).size).toBe(LEADS.length);
    expect(Math.max(...games.map((game) => taken(game).length))).toBe(3);
  });

  test('the journal says where every open quest leads', () => {
    const unplaced = ({ journal, places }) =>
      [...journal]
        .filter(([title, status]) => status === 'open' && !places.has(title))
        .map(([title]) => title);
    expect([...all(unplaced)]).toEqual([]);
  });

  test('it is finished even when those who give its leads die before they have given them', () => {
    const leads = {
      Garrity: "There's a man at the inn",
      Bram: 'The Branch Office',
      Crake: 'We only hold them still',
      Dot: 'That long one said',
      'Miss Thrale': 'And get Edwin out',
      Edwin: 'Head Office is east',
    };
    const silenced = (game, name) =>
      game.dead.has(name) && !game.lines.some(({ text }) => text.startsWith(`${name}: ${leads[name]}`));
    for (const name of Object.keys(leads))
      expect(
        games.filter((game) => silenced(game, name) && game.ending),
        name,
      ).not.toEqual([]);
  });

  test.each([
    ['Eleven Spoons', ['Mrs Anstey']],
    ["The Smith's Boy", ['Noll', 'Sprat']],
    ['Brought Forward', ['Ilse']],
    ['Paid Twice', ['Dot']],
    ['The Auditor', ['Miss Thrale']],
    ['The List of Doors', ['Bram']],
    ['Notice in Writing', ['Edwin']],
    ['A New Blade', ['Ilse']],
    ["Osier's Count", ['Osier']],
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

  test('whoever speaks is on the map', () => {
    const unseen = all((game) =>
      game.lines.filter((line) => line.unseen).map(({ knot, text }) => `${knot}: ${text}`),
    );
    expect([...unseen]).toEqual([]);
  });

  test('no conversation opens with answers and no words', () => {
    expect([...all((game) => game.wordless)]).toEqual([]);
  });

  test('the games show over 8,000 words, counting each line once', () => {
    const shown = all((game) => [...game.lines.map(({ text }) => text), ...game.epilogues.values()]);
    expect([...shown].join(' ').split(' ').length).toBeGreaterThan(8000);
  });

  test('every line can be drawn in the font, which has Latin-1 only', () => {
    expect(
      [...all((game) => game.lines.map(({ text }) => text))].filter((text) => /[^ -ÿ]/.test(text)),
    ).toEqual([]);
  });
});

test('those games ran every knot that a map names, and took every choice in the story', () => {
  const named = levels.flatMap(({ features, objectives = [] }) => [
    ...objectives.flatMap(({ done, failed }) => [done, failed]),
    features.arrive,
    features.cleared,
    ...[...features.triggers, ...features.containers].map(({ knot }) => knot),
    ...features.characters.flatMap(({ dialogue, death, wounded }) => [dialogue, death, wounded]),
  ]);
  expect(all((game) => game.knots)).toEqual(new Set(named.filter(Boolean)));
  expect(tried.choices.size).toBe(CHOICES);
});
