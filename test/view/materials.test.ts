import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STUFFS, stuffOf } from '../../src/view/stuff.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { tiles } = json('maps/tilesets/props.tsj');

test.each(
  Object.entries({
    'hay-bale': 'straw',
    haystack: 'straw',
    scarecrow: 'straw',
    tent: 'cloth',
    'red-banner': 'cloth',
    logs: 'wood',
    stump: 'wood',
    'oak-trunk': 'wood',
    'gate-ew': 'wood',
    'loot-chest': 'wood',
    'gate-pillar': 'stone',
    topiary: 'hedge',
    sacks: 'sandbag',
    drum: 'metal',
  }),
)('%s is struck as %s', (label, stuff) => {
  const { properties } = tiles.find(({ image }) => image === `props/${label}.png`);
  expect(stuffOf(Object.fromEntries(properties.map(({ name, value }) => [name, value])))).toBe(stuff);
});

test('a true material outweighs a name', () => {
  expect(stuffOf({ name: 'hay cart', material: 'wood' })).toBe('wood');
});

test('every stuff has pictures of its bits', () => {
  const { frames } = json('assets/sheets/effects.json');
  for (const { bits } of Object.values(STUFFS)) expect(frames).toHaveProperty(`${bits}2`);
});
