import { describe, expect, test } from 'vitest';
import { MATERIALS } from '../room.ts';
import { projectTypes } from '../../src/level/project-types.ts';
import { box, type Json, map, objects, played, properties, refusal, tiles, tileset } from './maps.ts';
import { BASE_CONTENT } from '../../src/content/base.ts';

const one = (type: string, values: Json) => map([objects([box(type, [2, 2, 1, 1], values, { name: 'it' })])]);

async function read(type: string, values: Json, others?: Json) {
  const { level } = await played(one(type, values), others);
  return type === 'Unit' ? level.units[0] : level.shapes[0];
}

test.each([
  ['Wall', {}, { kind: 'wall', height: 3, elevation: 0, cover: 1, soak: Infinity }],
  [' wALL ', { ' Height ': ' 2.5 M', ELEVATION: '0,5' }, { height: 2.5, elevation: 0.5 }],
  ['Cover', {}, { kind: 'cover', height: 1, cover: 1, soak: Infinity, deflection: 0 }],
  ['Cover', { cover: '40%' }, { cover: 0.4 }],
  ['Cover', { cover: ' 40 % ' }, { cover: 0.4 }],
  ['Cover', { cover: '40' }, { cover: 0.4 }],
  ['Cover', { cover: 40, deflection: 0 }, { cover: 0.4, deflection: 0 }],
  ['Cover', { cover: '0.5%', soak: '14' }, { cover: 0.005, soak: 14 }],
  ['Cover', { cover: '', material: ' ' }, { cover: 1 }],
  ['Cover', { material: 'Metal ', soak: 'All' }, { ...MATERIALS.metal, soak: Infinity, material: 'metal' }],
  ['Blocker', { height: 'deep' }, { kind: 'blocker' }],
  ['Unit', {}, { side: 'enemy', kind: 'rifleman', skill: 50, stance: 'standing', wait: 0 }],
  [
    'Unit',
    { Side: 'PARTY', weapon: ' Bow', skill: '70%' },
    { side: 'party', weapon: 'bow', kind: 'archer', skill: 70 },
  ],
  ['Unit', { facing: '-90°', wait: '2 s', ai: 'Elite' }, { facing: 270, wait: 2, ai: 'elite' }],
  ['Unit', { facing: 'South', kind: 'rusher', weapon: 'pistol' }, { facing: 90, kind: 'rusher' }],
])('a %s with %j', async (type, values, expected) => {
  expect(await read(type, values)).toMatchObject(expected);
});

test.each([
  ['Cover', { cover: 0.4 }, 'is 0.4, but that could mean 0.4% or 40%'],
  ['Cover', { cover: '1' }, 'could mean 1% or 100%'],
  ['Cover', { cover: '140%' }, 'must be a percentage'],
  ['Cover', { cover: 'lots' }, 'is "lots"'],
  ['Cover', { deflection: true }, 'must be a percentage'],
  ['Cover', { cover: '40%', Cover: '60%' }, 'is set twice'],
  ['Cover', { material: 'cheese' }, 'must be one of wood, sandbag'],
  ['Cover', { soak: '1,500' }, 'must be points of damage'],
  ['Wall', { height: -1 }, 'must be a length'],
  ['Wall', { height: '6 ft' }, 'metres'],
  ['Door', { open: 'ajar' }, 'must be true or false'],
  ['Unit', { weapon: 'laser' }, 'must be one of pistol, rifle'],
  ['Unit', { weapon: 'constructor' }, 'must be one of'],
  ['Unit', { skill: 101 }, 'from 0 to 100'],
])('a %s with %j is an error', async (type, values, cause) => {
  const said = await refusal(one(type, values));
  expect(said).toContain(`a.tmj, layer "Things", object "it" #1: the property "${Object.keys(values)[0]}"`);
  expect(said).toContain(cause);
});

test.each([
  ['Cover', { covr: '40%' }, 'Did you mean "cover"?'],
  ['Wall', { heigth: 2 }, 'Did you mean "height"?'],
  ['Unit', { Weapons: 'bow' }, 'Did you mean "weapon"?'],
  ['Walls', {}, 'Did you mean "Wall"?'],
])('a %s with %j is a warning that suggests the word', async (type, values, suggestion) => {
  expect((await played(one(type, values))).problems).toEqual([
    { severity: 'warning', message: expect.stringContaining(suggestion), at: { x: 2.5, y: 2.5 } },
  ]);
});

test("other games' classes and properties are left alone", async () => {
  const list = [
    box('Well', [1, 1, 1, 1], { cover: 'lots', covr: 1 }),
    box('Wall', [3, 3, 1, 1], { color: 'red', material: 'stone' }),
  ];
  const { level, problems } = await played(map([objects(list)]));
  expect([level.shapes.length, problems]).toEqual([1, []]);
});

test('each property comes from the first of object, template, tile, layer, group, material and project', async () => {
  const soaks: number[] = [];
  for (let unset = 0; unset <= 7; unset++) {
    const soak = (rank: number) => properties(rank >= unset ? { soak: rank } : {});
    const layer = objects([{ template: 'a.tj', properties: soak(0) }], { properties: soak(3) });
    const group = {
      type: 'group',
      class: 'Cover',
      layers: [layer],
      properties: [...soak(4), ...properties(unset <= 5 ? { material: 'wood' } : {})],
    };
    const { level } = await played(map([group]), {
      'a.tj': {
        type: 'template',
        tileset: { firstgid: 1, source: 'a.tsj' },
        object: { gid: 1, properties: soak(1) },
      },
      'a.tsj': tileset([{ properties: soak(2) }]),
      'a.tiled-project': { propertyTypes: [{ name: 'Cover', type: 'class', members: soak(6) }] },
    });
    soaks.push(level.shapes[0]!.soak);
  }
  expect(soaks).toEqual([0, 1, 2, 3, 4, MATERIALS.wood.soak, 6, Infinity]);
});

test("an object's class comes before its tile's, and a tile's before its layer's", async () => {
  const placed = objects(
    [{ gid: 1, type: 'Blocker' }, { gid: 1 }, { gid: 2 }, { gid: 3 }, { gid: 1, type: 'Prop' }],
    { class: 'Wall' },
  );
  const { level } = await played(
    map([placed], { tilesets: [tileset([{ type: 'Cover' }, {}, { type: 'grass' }])] }),
  );
  expect(level.shapes.map(({ kind }) => kind)).toEqual(['blocker', 'cover', 'wall', 'wall']);
});

test('an error on a tile is reported once, with the tile and its tileset', async () => {
  const set = tileset([{ type: 'Cover', properties: properties({ cover: 'lots' }) }]);
  expect(await refusal(map([tiles(['111'])], { tilesets: [set] }))).toBe(
    'a.tmj, layer "Tiles", tile 0 of "set": the property "cover" is "lots", but must be a percentage from 0% to 100%.',
  );
});

describe('in a Tiled project', () => {
  test.each([
    ['Cover', { material: 'hedge' }],
    ['Cover', {}],
    ['Door', {}],
    ['Unit', { kind: 'archer' }],
    ['Unit', { weapon: 'sword' }],
  ])("the vocabulary's own classes change nothing for a %s with %j", async (type, values) => {
    const inProject = await played(one(type, values), {
      'a.tiled-project': { propertyTypes: projectTypes(BASE_CONTENT) },
    });
    const alone = await played(one(type, values));
    expect(inProject.map.classes.has(type)).toBe(true);
    expect([inProject.level, inProject.problems]).toEqual([alone.level, []]);
  });

  test("a default weapon arms a unit with no kind, but does not replace a kind's own", async () => {
    const project = {
      'a.tiled-project': {
        propertyTypes: [{ name: 'Unit', type: 'class', members: properties({ weapon: 'pistol' }) }],
      },
    };
    expect(await read('Unit', {}, project)).toMatchObject({ weapon: 'pistol', kind: 'gunhand' });
    expect(await read('Unit', { kind: 'archer' }, project)).not.toHaveProperty('weapon');
  });

  test('an enum that is saved as a number is read by its name', async () => {
    const side = { name: 'side', type: 'int', propertytype: 'Team', value: 1 };
    const type = { name: 'Team', type: 'enum', storageType: 'int', values: ['enemy', 'neutral'] };
    const { level } = await played(map([objects([{ type: 'Unit', properties: [side] }])]), {
      'a.tiled-project': { propertyTypes: [type] },
    });
    expect(level.units[0]!.side).toBe('neutral');
  });
});
