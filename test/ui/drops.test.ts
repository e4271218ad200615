import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { mapChoices } from '../../src/level/map-choices.ts';
import { Drops } from '../../src/ui/authoring/drops.ts';
import { field, hero, thing } from '../adventure/tale.ts';

const exit = (map) => thing('Exit', '', [9, 0, 1, 5], { map });
const tiled = (map) =>
  JSON.stringify({ ...JSON.parse(map), tilesets: [{ firstgid: 1, source: 'art/set.tsj' }] });
const SET = JSON.stringify({ type: 'tileset', tilewidth: 32, tileheight: 32 });
const YARD = tiled(field([hero, exit('cellar.tmj')]));
const CELLAR = tiled(field([thing('Start', '', [2, 2]), exit('yard.tmj')]));

function page() {
  const calls = [];
  let source;
  const note = (call) => (given) => calls.push(`${call} ${(source = given).path}`);
  const drops = new Drops({
    lastDropped: () => source && { source, isShowing: true },
    play: note('play'),
    supply: note('supply'),
  });
  return {
    calls,
    drops,
    drop: (files) =>
      drops.take(new Map(Object.entries(files).map(([path, body]) => [path, new Blob([body])]))),
    maps: async () => [...(await loadScenario(source.path, source.files)).maps.keys()],
  };
}

test('a missing linked map is added to the adventure, which keeps the files dropped before', async () => {
  const { drop, calls, maps } = page();
  await drop({ 'game/yard.tmj': YARD, 'game/art/set.tsj': SET });
  await drop({ 'cellar.tmj': CELLAR });
  expect(calls).toEqual(['play game/yard.tmj', 'supply game/yard.tmj']);
  expect(await maps()).toEqual(['yard', 'cellar']);
});

test('files may come before their map, and serve the next map too', async () => {
  const { drop, calls, maps } = page();
  await drop({ 'set.tsj': SET });
  await drop({ 'yard.tmj': YARD });
  await drop({ 'other.tmj': tiled(field([hero])) });
  expect(calls).toEqual(['play yard.tmj', 'play other.tmj']);
  expect(await maps()).toEqual(['other']);
});

test('a stray drop leaves the game alone, and the first map starts a new one', async () => {
  const { drop, drops, calls } = page();
  await drop({ 'yard.tmj': YARD, 'set.tsj': SET });
  for (const stray of ['notes.txt', 'package.json']) {
    await drop({ [stray]: '{}' });
    expect(drops.question.value.title).toBe('Nothing has changed');
  }
  await drop({ 'yard.tmj': YARD });
  expect(calls).toEqual(['play yard.tmj', 'play yard.tmj']);
});

test('the map on which an adventure starts is offered first, although its exits lead both ways', async () => {
  const { drop, drops } = page();
  await drop({ 'arena.tmj': field([hero]), 'cellar.tmj': CELLAR, 'yard.tmj': YARD, 'set.tsj': SET });
  expect(drops.question.value.choices).toEqual([
    { path: 'yard.tmj', starts: 2 },
    { path: 'arena.tmj' },
    { path: 'cellar.tmj' },
  ]);
  const campaign = [
    'camp',
    'road',
    'town',
    'keep',
    'manor',
    'mill',
    'farm',
    'vault',
    'fen',
    'cut',
    'siege',
  ].map((name) => `maps/campaign/${name}.tmj`);
  expect((await mapChoices(campaign, DISK)).filter(({ starts }) => starts)).toEqual([
    { path: campaign[1], starts: 11 },
  ]);
});

const twoWay = (to, properties) => field([hero, thing('Start', '', [2, 2]), exit(to)], properties);
const firstsOf = async (files) => {
  const { drop, drops } = page();
  await drop(files);
  return drops.question.value.choices.filter(({ starts }, n) => starts || n === 0).map(({ path }) => path);
};

test('of two maps that are alike, one alone starts the adventure: the marked, the exported or the starter', async () => {
  const maps = { 'mill.tmj': twoWay('starter.tmj'), 'starter.tmj': twoWay('mill.tmj') };
  expect(await firstsOf(maps)).toEqual(['starter.tmj']);
  expect(await firstsOf({ ...maps, 'mill.save-id': 'id' })).toEqual(['mill.tmj']);
  const marked = twoWay('starter.tmj', { first: true });
  expect(await firstsOf({ ...maps, 'mill.tmj': marked, 'a test.tmj': twoWay('mill.tmj') })).toEqual([
    'mill.tmj',
  ]);
  expect(await firstsOf({ 'a.tmj': twoWay('b.tmj'), 'b.tmj': twoWay('a.tmj') })).toEqual(['a.tmj']);
});

test('a zip of one adventure is played with no question', async () => {
  const { drop, calls } = page();
  const files = { 'cellar.tmj': strToU8(CELLAR), 'yard.tmj': strToU8(YARD), 'set.tsj': strToU8(SET) };
  await drop({ 'game.zip': zipSync(files) });
  expect(calls).toEqual(['play yard.tmj']);
});
