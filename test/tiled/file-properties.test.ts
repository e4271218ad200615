import { expect, test } from 'vitest';
import { loadScenario } from '../../src/level/load-scenario.ts';
import { inMemory } from './sources.ts';

const file = (name, value) => ({ name, type: 'file', value });
const box = { id: 1, x: 32, y: 64, width: 32, height: 32 };
const mapOf = (objects = [], more = {}) => ({
  type: 'map',
  width: 8,
  height: 8,
  tilewidth: 32,
  tileheight: 32,
  layers: [{ type: 'objectgroup', name: 'Things', objects }],
  ...more,
});
const projectOf = (name, ...members) => ({ propertyTypes: [{ name, type: 'class', members }] });
const exitTemplate = (property) => ({ type: 'template', object: { type: 'Exit', properties: [property] } });

async function open(first, others) {
  const files = { 'game/maps/yard.tmj': first, 'game/maps/cellar.tmj': mapOf(), ...others };
  const loaded = await loadScenario('game/maps/yard.tmj', inMemory(files));
  expect(loaded.problems).toEqual([]);
  return loaded;
}

test.each([
  [
    'a template',
    mapOf([{ ...box, template: '../kit/exits/down.tj' }]),
    { 'game/kit/exits/down.tj': exitTemplate(file('map', '../../maps/cellar.tmj')) },
  ],
  [
    'an XML template',
    mapOf([{ ...box, template: 'kit/down.tx' }]),
    {
      'game/maps/kit/down.tx': `<template><object type="Exit"><properties>
        <property name="map" type="file" value="../cellar.tmj"/></properties></object></template>`,
    },
  ],
  [
    'a tileset',
    mapOf([{ ...box, gid: 1 }], { tilesets: [{ firstgid: 1, source: 'art/set.tsj' }] }),
    {
      'game/maps/art/set.tsj': {
        type: 'tileset',
        tilewidth: 32,
        tileheight: 32,
        tiles: [{ id: 0, type: 'Exit', properties: [file('map', '../cellar.tmj')] }],
      },
    },
  ],
  [
    'the project',
    mapOf([{ ...box, type: 'Exit' }]),
    { 'game/a.tiled-project': projectOf('Exit', file('map', 'maps/cellar.tmj')) },
  ],
])('a file property in %s is relative to that file', async (_, first, others) => {
  expect([...(await open(first, others)).maps.keys()]).toEqual(['yard', 'cellar']);
});

test('a path in a string property is relative to the map, wherever it is set', async () => {
  const { maps } = await open(mapOf([{ ...box, template: 'kit/down.tj' }]), {
    'game/maps/kit/down.tj': exitTemplate({ name: 'map', type: 'string', value: 'cellar.tmj' }),
  });
  expect([...maps.keys()]).toEqual(['yard', 'cellar']);
});

test("a map takes what it does not set from its class's defaults", async () => {
  const others = {
    'game/a.tiled-project': projectOf(
      'Place',
      { name: 'title', value: 'Somewhere' },
      { name: 'darkness', value: '60%' },
      file('story', 'words/story.ink'),
      file('content', ''),
    ),
    'game/words/story.ink': '=== hello ===\nHello.\n-> END',
  };
  const properties = [{ name: 'Title', value: 'The yard' }];
  const { scenario, first } = await open(mapOf([], { class: 'Place', properties }), others);
  expect(scenario.features('yard').title).toBe('The yard');
  expect(first.level.darkness).toBe(0.6);
  expect(scenario.script.hasKnot('hello')).toBe(true);
  expect((await open(mapOf(), others)).first.level.darkness).toBeUndefined();
});
