import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { soak } from './soak.ts';

test('random play in the yard, where every ability is to hand, breaks no law and survives a save', async () => {
  const { scenario } = await loadScenario('maps/yard.tmj', DISK);
  const failures = await Promise.all([0, 2, 4, 6].map((seed) => soak(seed, [['yard', scenario]])));
  expect(failures.filter(Boolean)).toEqual([]);
});
