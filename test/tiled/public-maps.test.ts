import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadMap } from '../../src/level/load-map.ts';
import { buildWorld, isFree } from '../../src/world/world.ts';
import { disk, PUBLIC_MAPS, PUBLIC_MAPS_SKIPPED } from './sources.ts';

interface Expected {
  file: string;
  orientation: string;
  tileLayers: number;
  tiles: number;
  objects: number;
  missing?: string[];
}

test("every public map gives Tiled's own counts, and plays or says why not", async ({ skip }) => {
  skip(Boolean(PUBLIC_MAPS_SKIPPED), PUBLIC_MAPS_SKIPPED);
  const all = JSON.parse(readFileSync(`${PUBLIC_MAPS}/expected.json`, 'utf8')) as Expected[];
  expect(all).toHaveLength(79);

  for (const { file, orientation, tileLayers, tiles, objects, missing = [] } of all) {
    const loaded = await loadMap(`${PUBLIC_MAPS}/${file}`, disk);
    const said = loaded.problems.map(({ message }) => message).join('\n');
    expect.soft(loaded.counts, file).toEqual({ tileLayers, tiles, objects });
    expect
      .soft(loaded.ok, file)
      .toBe(orientation === 'orthogonal' && missing.every((path) => path.endsWith('.png')));
    for (const path of missing) expect.soft(said, file).toContain(path);
    if (orientation !== 'orthogonal')
      expect.soft(said, file).toContain(`its orientation is "${orientation}"`);
    if (!loaded.ok) continue;

    const { bounds, shapes, units } = loaded.level;
    const world = buildWorld(bounds, shapes);
    expect
      .soft(new Set(units.map(({ side, at }) => side === 'party' && isFree(world, at))), file)
      .toEqual(new Set([true]));
  }
});
