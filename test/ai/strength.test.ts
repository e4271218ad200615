// A quick sample. `npm run tournament` plays enough fights to measure anything.
import { expect, test } from 'vitest';
import { aiPlayer } from '../../src/simulator/players.ts';
import { match } from '../matches.ts';
import { ROUTINES, winsAgainst } from './routines.ts';

test('veterans beat rookies, finish their fights and spare their friends', async () => {
  const { wins, undecided, tally } = await match(aiPlayer('veteran'), aiPlayer('rookie'), 6, 0);
  expect(wins).toBeGreaterThanOrEqual(5);
  expect(undecided).toEqual([]);
  expect(tally.friendlyHits / tally.shots).toBeLessThan(0.02);
  expect(Math.abs(tally.hits - tally.expectedHits)).toBeLessThan(3 * Math.sqrt(tally.variance));
});

test.each(Object.keys(ROUTINES))('%s loses to veterans', (name) => {
  expect(winsAgainst(ROUTINES[name], 'veteran', 3)).toBeGreaterThanOrEqual(2);
});
