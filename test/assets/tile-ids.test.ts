import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { unitTiles } from '../../assets/tilesets/units.ts';

const Tileset = z.object({
  tiles: z.array(
    z.object({
      id: z.number(),
      image: z.string(),
      animation: z.array(z.object({ tileid: z.number() })).optional(),
      objectgroup: z.object({ objects: z.array(z.object({ type: z.string() })) }).optional(),
    }),
  ),
});
const { tiles } = Tileset.parse(JSON.parse(readFileSync('maps/tilesets/props.tsj', 'utf8')));
const idOf = (label: string) => tiles.find(({ image }) => image === `props/${label}.png`)?.id;

test('the last prop of each list keeps the id that maps store', () => {
  const kept = {
    'loot-chest': 34,
    'powder-keg': 36,
    anvil: 116,
    boiler: 234,
    'shingles-eaves-east': 444,
    'violet-carpet-se': 517,
    'washing-line': 612,
    fountain: 716,
    'barricade-ns': 816,
    'gate-pillar': 918,
    'cage-door': 1008,
  };
  expect(Object.fromEntries(Object.keys(kept).map((label) => [label, idOf(label)]))).toEqual(kept);
  expect(new Set(tiles.map(({ id }) => id)).size).toBe(tiles.length);
});

test('a new figure moves none of the ids of units', () => {
  const ids = Object.fromEntries(unitTiles().map(({ label, id }) => [label, id]));
  expect(ids).toMatchObject({
    'rifleman-party': 0,
    'gunhand-enemy': 14,
    'villager-neutral': 29,
    'poacher-neutral': 57,
  });
});

test('whatever burns gives light, in frames that differ', () => {
  const burning = tiles.filter(({ animation }) => animation);
  expect(burning).toHaveLength(7);
  for (const { animation, objectgroup } of burning) {
    expect(objectgroup?.objects.map(({ type }) => type)).toContain('Light');
    const pictures = animation!.map(({ tileid }) =>
      readFileSync(`maps/tilesets/${tiles.find(({ id }) => id === tileid)?.image}`, 'base64'),
    );
    expect(new Set(pictures).size).toBe(4);
  }
});
