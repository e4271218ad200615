import { expect, test } from 'vitest';
import { shippedMaps, soak } from './soak.ts';

test('a sample of the soak, with a game on every shipped map, breaks no law', async () => {
  const shipped = await shippedMaps();
  const count = { done: 0, refused: 0 };
  const seeds = [...shipped.map((_, n) => 2 * n), ...Array.from({ length: 12 }, (_, n) => 2 * n + 1)];
  const failures = await Promise.all(seeds.map((seed) => soak(seed, shipped, count)));
  expect(failures.filter(Boolean)).toEqual([]);
  expect(Math.min(count.done, count.refused)).toBeGreaterThan(1000);
});
