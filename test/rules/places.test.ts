// The rules of mines, railways and snow, and what is forecast of each.
import { describe, expect, test } from 'vitest';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { isFree } from '../../src/world/world.ts';
import { box } from '../level/maps.ts';
import { cart, DARK, endTurns, exploreAt, fightAt, lamp, lay, line, person, prop } from '../places.ts';
import { preview, rowsOf } from '../preview.ts';

const inSight = (room, side = 'party') => knowledgeOf(room.state, side).units.map(({ name }) => name);
const shot = { type: 'attack', unit: 'A', target: 'x' };

describe('a train', () => {
  const across = [person('A', 5, 10), person('x', 15, 10)];

  test('comes between the turns of its round, is a wall for a round, and comes again', async () => {
    const room = await fightAt([line(), ...across]);
    const seen = [];
    for (let turn = 0; turn < 10; turn++) {
      seen.push(inSight(room).includes('x') ? '.' : '#');
      endTurns(room, 1);
    }
    expect(seen.join('')).toBe('...##....#');
  });

  test('lets nobody be shot through it', async () => {
    const room = await fightAt([line({ round: 1 }), ...across]);
    endTurns(room, 2);
    expect(room.refusal({ type: 'fire-at', unit: 'A', at: { x: 15, y: 10 } })).toEqual({
      reason: 'no-sight',
    });
  });

  test('kills whoever is on the line, of either side, and leaves their bodies beside it', async () => {
    const on = [person('B', 10, 4), person('y', 11.5, 16), person('w', 11.8, 18)];
    const room = await fightAt([line({ round: 1 }), ...across, ...on]);
    endTurns(room, 1);
    expect(room.state.units.filter(({ health }) => health === 0).map(({ name }) => name)).toEqual(['B', 'y']);
    expect(room.state.units.every(({ at }) => isFree(room.stage.world(room.state), at))).toBe(true);
  });

  test('is forecast for a walk on to the line in the turn before it, and not earlier', async () => {
    const room = await fightAt([line(), ...across]);
    const step = { type: 'go', unit: 'A', to: { x: 10, y: 10 } };
    expect(preview(room, step).hazards).toEqual([]);
    endTurns(room, 2);
    expect(preview(room, step).hazards.map(({ type }) => type)).toEqual(['train']);
  });

  test('is forecast for someone who is shoved on to the line', async () => {
    const room = await fightAt([
      line({ round: 1 }),
      person('A', 6.2, 10, { kind: 'brakeman' }),
      person('x', 7.2, 10),
    ]);
    expect(rowsOf(room, { type: 'use', unit: 'A', ability: 'shove', target: 'x' })).toEqual([
      ['x', 'moved, knocked down, 200 dmg later'],
    ]);
  });

  test('does not run outside a fight, and is gone when the fight ends', async () => {
    const asleep = [box('Wall', [17, 0, 1, 20]), person('z', 19.5, 19.5, { facing: 'east' })];
    const quiet = await exploreAt([line({ round: 1 }), person('A', 10, 10)]);
    quiet.wait(20);
    expect(quiet.happened('train')).toEqual([]);
    const room = await exploreAt([
      line({ round: 1 }),
      person('A', 5, 10),
      person('x', 10, 10, { facing: 'west' }),
      ...asleep,
    ]);
    room.wait(10);
    expect(room.state.phase).toBe('combat');
    endTurns(room, 1);
    expect([room.unit('x').health, room.state.terrain.trains]).toEqual([0, []]);
  });
});

describe('a cart', () => {
  const push = (room) => ({ type: 'push', unit: 'A', cart: room.stage.carts[0] });
  const far = person('z', 18, 18);

  test('rolls away from whoever pushes it, and runs down those in its way as forecast', async () => {
    const room = await fightAt([cart(5, 5), person('A', 3.8, 5), person('x', 9, 5), person('y', 9, 6.5)]);
    expect(rowsOf(room, push(room))).toEqual([
      ['x', '20 dmg, knocked down'],
      ['Cart', 'rolls 8.0 m'],
    ]);
    room.do(push(room));
    expect(room.happened('rolled')).toMatchObject([{ to: { x: 13, y: 5 } }]);
    expect(['x', 'y'].map((name) => room.unit(name).maxHealth - room.unit(name).health)).toEqual([20, 0]);
  });

  test('stops at a wall, is cover there, and can be hauled back', async () => {
    const room = await fightAt([cart(5, 5), box('Wall', [8, 0, 1, 9]), person('A', 3.8, 5), far]);
    room.do(push(room));
    const world = room.stage.world(room.state);
    expect([isFree(world, { x: 5, y: 5 }), isFree(world, { x: 7.2, y: 5 })]).toEqual([true, false]);
    room.move('A', 6, 5);
    room.do(push(room));
    expect(room.happened('rolled').map(({ to }) => Math.round(to.x))).toEqual([7, 1]);
    expect(room.unit('A').health).toBe(room.unit('A').maxHealth);
  });

  test('is refused from afar, and when it has no room', async () => {
    const walls = [box('Wall', [3, 4, 1.2, 2]), box('Wall', [5.8, 4, 1, 2])];
    const room = await fightAt([cart(5, 5), ...walls, person('A', 5, 9), far]);
    expect(room.refusal(push(room))).toEqual({ reason: 'too-far' });
    room.move('A', 5, 6);
    expect(room.refusal(push(room))).toEqual({ reason: 'stuck' });
  });
});

test('a pit prop that is shot brings the roof down on those near it', async () => {
  const room = await fightAt([prop(8, 5), person('A', 4, 5), person('x', 9, 7), person('y', 9, 10)]);
  const aim = { type: 'fire-at', unit: 'A', at: { x: 8, y: 5 } };
  expect(rowsOf(room, aim)).toEqual([
    ['x', '16 dmg, knocked down (>99%)'],
    ['Roof fall', 'hits (>99%)'],
  ]);
  while (room.state.terrain.broken.length === 0) room.edit('A', { ap: 10 }).do(aim);
  expect(['x', 'y'].map((name) => room.unit(name).health < room.unit(name).maxHealth)).toEqual([true, false]);
});

describe('pitch dark', () => {
  const chanceOn = async (things, values, kind = 'rifleman') =>
    preview(
      await fightAt([person('A', 3, 5, { kind, weapon: 'rifle' }), person('x', 12, 5), ...things], values),
      shot,
    ).table.hit;

  test('takes 25 points off a shot at someone out of the light, but not from a miner’s', async () => {
    const day = await chanceOn([], {});
    expect(await chanceOn([lamp(12, 5)], DARK)).toBe(day);
    expect(await chanceOn([lamp(3, 5)], DARK)).toBeCloseTo(day - 0.25);
    expect(await chanceOn([], DARK, 'miner')).toBeCloseTo(await chanceOn([], {}, 'miner'));
  });

  test('follows a lamp that is put out, and a fire that is lit', async () => {
    const room = await fightAt(
      [person('A', 11.5, 5), person('B', 3, 5), person('x', 12, 6), lamp(12, 5)],
      DARK,
    );
    const chance = () => preview(room, { ...shot, unit: 'B' }).table.hit;
    const lit = chance();
    room.do({ type: 'lamp', unit: 'A', lamp: room.stage.level.lamps[0].id, lit: false });
    expect(chance()).toBeCloseTo(lit - 0.25);
    lay(room, 'fire', 13.5, 7);
    expect(chance()).toBeCloseTo(lit);
  });
});

describe('thin ice', () => {
  const pond = [box('Ice', [8, 6, 3, 6]), box('Ice', [11, 6, 3, 6]), box('Ice', [8, 16, 3, 3])];

  test('breaks as one sheet under a blast, chills those on it and puts them on the bank', async () => {
    const room = await fightAt([...pond, person('A', 2, 9), person('x', 13, 11), person('y', 9, 17)]);
    lay(room, 'dynamite', 8.5, 6.5);
    endTurns(room, 2);
    const [a, world] = [room.unit('x'), room.stage.world(room.state)];
    expect([a.maxHealth - a.health, a.statuses.map(({ name }) => name)]).toEqual([12, ['chilled']]);
    expect([a.at, { x: 12, y: 9 }, room.unit('y').at].map((at) => isFree(world, at))).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('is forecast for a throw', async () => {
    const room = await fightAt([...pond, person('A', 2, 9, { kind: 'miner' }), person('x', 13.5, 11.5)]);
    expect(rowsOf(room, { type: 'use', unit: 'A', ability: 'dynamite', at: { x: 9, y: 8 } })).toEqual([
      ['x', '12 dmg later'],
      ['Ice', 'breaks later'],
    ]);
  });

  test('is named on the card of a walk, as is the light in the pitch dark', async () => {
    const room = await fightAt([...pond, lamp(4, 9), person('A', 6, 9), person('x', 18, 18)], DARK);
    const groundAt = (x) => preview(room, { type: 'go', unit: 'A', to: { x, y: 9 } }).ground;
    expect([groundAt(4), groundAt(9)]).toEqual([['lit'], ['ice', 'unlit']]);
  });

  test('stops no shot, whole or broken', async () => {
    const people = [person('A', 2, 9), person('x', 16, 9)];
    const [open, room] = [await fightAt(people), await fightAt([...pond, ...people])];
    expect(preview(room, shot).table.hit).toBe(preview(open, shot).table.hit);
    lay(room, 'dynamite', 10, 9);
    endTurns(room, 2);
    expect(room.state.terrain.broken).toHaveLength(2);
    expect(preview(room, shot).table.hit).toBe(preview(open, shot).table.hit);
  });
});

describe('wind', () => {
  const people = [person('A', 2, 2), person('x', 18, 18)];
  const places = (room) => room.state.zones.map(({ name, at }) => `${name} ${at.x.toFixed(1)}`);

  test('carries smoke and fire 3 m a round, up to a wall, and leaves ash alone', async () => {
    const room = await fightAt([...people, box('Wall', [7, 12, 1, 6])], { wind: 'east' });
    for (const [name, y] of [
      ['smoke', 5],
      ['fire', 10],
      ['smoke', 15],
      ['ash', 1],
    ])
      lay(room, name, 5, y);
    endTurns(room, 2);
    expect(places(room).sort()).toEqual(['ash 5.0', 'fire 8.0', 'smoke 6.8', 'smoke 8.0']);
  });

  test('is forecast for smoke', async () => {
    const room = await fightAt([person('A', 2, 10, { kind: 'trapper' }), person('x', 18, 18)], {
      wind: 'east',
    });
    expect(rowsOf(room, { type: 'use', unit: 'A', ability: 'smoke pot', at: { x: 6, y: 10 } })).toEqual([
      ['Smoke', 'blown downwind later'],
    ]);
  });

  test('is forecast for a friend downwind of a fire', async () => {
    const scene = [person('A', 2, 10, { kind: 'trapper' }), person('B', 11, 10), person('x', 18, 18)];
    const toss = { type: 'use', unit: 'A', ability: 'fire bottle', at: { x: 7, y: 10 } };
    const atRisk = async (wind) =>
      preview(await fightAt(scene, { wind }), toss).atRisk.map(({ name }) => name);
    expect([await atRisk('east'), await atRisk('north')]).toEqual([['B'], []]);
  });
});

describe('tracks', () => {
  const SNOW = { environment: 'snow' };
  const screen = box('Wall', [4, 8, 7, 1]);

  test.each([
    [SNOW, true],
    [{}, false],
  ])('with %o, give away someone who has gone out of sight: %s', async (values, isKnown) => {
    const room = await fightAt([screen, person('A', 12, 2), person('x', 12, 10)], values, { first: 'enemy' });
    room.move('x', 6, 10.5);
    endTurns(room, 1);
    const [{ unit }] = knowledgeOf(room.state, 'party').sightings.party;
    expect(unit.at.x === 6).toBe(isKnown);
  });

  test('are filled in as turns pass', async () => {
    const room = await fightAt([person('A', 2, 2), person('x', 18, 18)], SNOW);
    room.move('A', 9, 2);
    const prints = [room.unit('A').tracks.length];
    endTurns(room, 8);
    expect([...prints, room.unit('A').tracks.length]).toEqual([7, 0]);
  });

  test.each([
    [SNOW, 'tracks'],
    [{}, undefined],
  ])('with %o, a guard who turns round takes up %s', async (values, task) => {
    const room = await exploreAt(
      [screen, person('A', 13, 7), person('x', 13, 15, { facing: 'south' })],
      values,
    );
    room.move('A', 7, 7);
    room.wait(2.5);
    room.edit('x', { facing: { x: 0, y: -1 }, post: { ...room.unit('x').post, facing: { x: 0, y: -1 } } });
    room.wait(1);
    expect(room.unit('x').task?.type).toBe(task);
  });
});
