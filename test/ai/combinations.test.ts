import { describe, expect, test } from 'vitest';
import { COMBINATIONS, winsCombination } from './combinations.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const wins = (position, level, without) =>
  SEEDS.filter((seed) => winsCombination(position, level, seed, without)).length;

describe.each(Object.entries(COMBINATIONS))('%s', (_, position) => {
  test.each(['veteran', 'elite'])('the %s finds it', (level) => {
    expect(wins(position, level)).toBeGreaterThanOrEqual(6);
  });

  test.each(position.parts)('it is lost without the %s', (part) => {
    expect(wins(position, 'elite', part)).toBeLessThanOrEqual(1);
  });
});
