import { expect, test } from 'vitest';
import { rateError } from './forecasts.ts';
import { KINDS, SHIPPED, soak } from './soak.ts';
import type { Tally } from './tally.ts';

const seedsOf = (kind: string, games: number): number[] =>
  Array.from({ length: games * KINDS.length }, (_, seed) => seed)
    .filter((seed) => KINDS[seed % KINDS.length] === kind)
    .slice(0, games);

test('a sample of the soak, with a game on every shipped map, breaks no law and tries a little of everything', async () => {
  const games = {
    map: SHIPPED.map.length,
    scene: SHIPPED.scene.length,
    job: 8,
    pack: 4,
    'hot seat': 3,
    season: 3,
  };
  const tally: Tally = {};
  for (const [kind, number] of Object.entries(games))
    // A season may end before the job that was to be fought.
    for (const seed of seedsOf(kind, 2 * number))
      if (tally[`game: ${kind}`] !== number)
        expect((await soak(seed, tally))?.fault, `seed ${seed}`).toBeUndefined();

  const sorts = (group: string): number => Object.keys(tally).filter((what) => what.startsWith(group)).length;
  expect(tally).toMatchObject(
    Object.fromEntries(Object.entries(games).map(([kind, n]) => [`game: ${kind}`, n])),
  );
  expect(Math.min(tally['command: carried out'], tally['command: refused'])).toBeGreaterThan(1000);
  expect(tally['likeliest result: variance']).toBeGreaterThan(10);
  expect(rateError(tally)).toBeLessThan(4);
  const least = {
    'forecast: ': 7,
    'later in a forecast: ': 3,
    'ability: ': 15,
    'ability: pack': 2,
    'zone: ': 4,
    'objective ': 1,
    "season's command: ": 7,
    "season's ending: ": 1,
    'hand-over to: ': 2,
    'event on a shared screen: ': 2,
    'command with someone hidden from: ': 2,
    'command with a zone hidden from: ': 1,
    'event: withheld': 1,
    'event cut down: ': 1,
  };
  for (const [group, number] of Object.entries(least))
    expect(sorts(group), group).toBeGreaterThanOrEqual(number);
});
