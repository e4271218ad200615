// What a setting's own fields do to its maps. maps.test.ts checks that they are sound.
import { expect, test } from 'vitest';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { generateJob } from '../../src/generator/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { PartyFrame } from '../../src/generator/terrain/frame.ts';
import { FreeSpots } from '../../src/generator/units/spots.ts';
import { distance } from '../../src/geometry/point.ts';
import { loadMap } from '../../src/level/load-map.ts';

const library = await piecesOnDisk();

async function made(setting, seed, options = {}) {
  const job = drawJob(library.tables, seed, { setting, goal: 'reach', ...options });
  const { path, files } = await generateJob(library, job);
  return loadMap(path, files);
}

test('a mine is dark even by night, mostly rock, and has lamps with dark between, pit props and carts', async () => {
  const { level } = await made('mine', 1, { night: true });
  expect(level).toMatchObject({ darkness: 0.6, environment: 'pitch dark' });
  const { all } = new FreeSpots(level);
  expect(all.length / 4).toBeLessThan((level.bounds.right * level.bounds.bottom) / 2);
  const lit = all.filter((spot) => level.lamps.some(({ at, radius }) => distance(at, spot) < radius));
  expect(lit.length / all.length).toBeGreaterThan(0.2);
  expect(lit.length / all.length).toBeLessThan(0.65);
  expect(level.shapes.filter(({ material }) => material === 'pit prop').length).toBeGreaterThan(2);
  expect(level.shapes.some(({ rolls }) => rolls)).toBe(true);
});

test('a railway has one line, from edge to edge', async () => {
  const { trains, bounds } = (await made('railway', 1)).level;
  expect(trains).toHaveLength(1);
  const { left, right, top, bottom } = trains[0].shape.outline.box;
  expect([left, right]).toEqual([bounds.left, bounds.right]);
  expect(bottom - top).toBeCloseTo(2.4);
});

test('a pass has snow, ice, and a wind that changes with the seed', async () => {
  const levels = [await made('pass', 1), await made('pass', 2), await made('pass', 3)].map(
    ({ level }) => level,
  );
  for (const { environment, shapes } of levels)
    expect([environment, shapes.some(({ ice }) => ice)]).toEqual(['snow', true]);
  expect(new Set(levels.map(({ wind }) => JSON.stringify(wind))).size).toBeGreaterThan(1);
});

test("a map reads no other setting's tilesets", async () => {
  const { files } = await made('forest', 1);
  const folders = files.flatMap((file) => /tilesets\/(\w+)\/[^/]+\.tsj$/.exec(file)?.[1] ?? []);
  expect(folders).toEqual(['forest']);
});

test.each([
  ['west', { x: 3, y: 5 }],
  ['east', { x: 37, y: 5 }],
  ['north', { x: 5, y: 3 }],
  ['south', { x: 5, y: 37 }],
])('a frame measures from the %s edge', (from, at) => {
  expect(new PartyFrame(from, 40, 24).onMap({ x: 3, y: 5 })).toEqual(at);
});
