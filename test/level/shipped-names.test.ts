import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadMap } from '../../src/level/load-map.ts';

test("a window's pane is not called after its wall, or a shot would seem to go through stone", async () => {
  const { level } = await loadMap('maps/skirmish.tmj', DISK);
  const panes = level.shapes.filter(({ material }) => material === 'glass');
  expect([...new Set(panes.map(({ name }) => name))]).toEqual(['window']);
});
