import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { SOUND_NAMES } from '../../src/content/sounds.ts';
import { materialOf } from '../../src/view/materials.ts';
import { RECIPES } from '../../src/view/sound/recipes.ts';
import { field, load, thing } from '../adventure/tale.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { tiles } = json('maps/tilesets/props.tsj');

async function bitsOf(type, name, properties) {
  const { first } = await load({ 'a.tmj': field([thing(type, name, [1, 1, 1, 1], properties)]) });
  return materialOf(BASE_CONTENT, first.level.shapes[0]).look.bits;
}

test.each(
  Object.entries({
    'hay-bale': 'straw',
    haystack: 'straw',
    scarecrow: 'straw',
    tent: 'rag',
    'red-banner': 'rag',
    logs: 'splinter',
    stump: 'splinter',
    'oak-trunk': 'splinter',
    'gate-ew': 'splinter',
    'loot-chest': 'splinter',
    'gate-pillar': 'grit',
    topiary: 'leaf',
    sacks: 'sand',
    drum: 'spark',
    'powder-keg': 'splinter',
  }),
)('%s throws up %s when it is struck', async (label, bits) => {
  const { type, properties } = tiles.find(({ image }) => image === `props/${label}.png`);
  expect(await bitsOf(type, '', Object.fromEntries(properties.map(({ name, value }) => [name, value])))).toBe(
    bits,
  );
});

test("a name says nothing of a material, and another game's material on a wall is stone", async () => {
  expect([
    await bitsOf('Cover', 'hay cart', { material: 'wood' }),
    await bitsOf('Wall', 'oak', { material: 'brick' }),
  ]).toEqual(['splinter', 'grit']);
});

test('every sound and every sort of bit that a record can ask for is made', () => {
  const { frames } = json('assets/sheets/effects.json');
  for (const bits of json('assets/content/drawn.json').bits) expect(frames).toHaveProperty(`${bits}2`);
  expect(Object.keys(RECIPES)).toEqual(expect.arrayContaining([...SOUND_NAMES]));
});
