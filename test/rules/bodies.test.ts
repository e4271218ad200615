// Where a body can get, by every means.
import { expect, test } from 'vitest';
import { isHostile } from '../../src/content/ability-traits.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { isFree } from '../../src/world/world.ts';
import { contentWith, explore, fight } from '../room.ts';

const content = contentWith({
  abilities: {
    zap: { aim: 'unit', ap: 1, range: 30, effects: [{ type: 'harm', damage: 99 }] },
    bomb: { aim: 'spot', ap: 1, radius: 9, effects: [{ type: 'harm', damage: 200 }] },
    vault: { aim: 'spot', ap: 1, item: 'dynamite', effects: [{ type: 'move' }] },
  },
  kinds: {
    tester: { weapon: 'rifle', ap: 20, abilities: ['charge', 'switch', 'zap', 'bomb'], kit: { dynamite: 1 } },
  },
});
const TESTER = { A: { kind: 'tester' } };
const scene = (drawing, units) => fight(drawing, { ...TESTER, ...units }, { content });
const use = (ability, x, y = 0.5) => ({ type: 'use', unit: 'A', ability, at: { x, y } });
const on = (ability, target) => ({ type: 'use', unit: 'A', ability, target });
const endTurn = { type: 'end-turn' };

test.each([
  ['a crate', '=', undefined],
  ['a low wall', '_', undefined],
  ['water', '~', undefined],
  ['a hedge', '%', 'no-room'],
])('a charge at %s', (_, mark, reason) => {
  expect(scene(`.A.${mark}.....a`).refusal(use('charge', 5.5))?.reason).toBe(reason);
});

test('a leap that may run out, and a switch, go only where there is a way back', () => {
  const refusals = ['.A.~~..a', '.A.~~..a\n........'].map((drawing) =>
    [use('vault', 6), on('switch', 'a')].map((command) => scene(drawing).refusal(command)?.reason),
  );
  expect(refusals).toEqual([
    ['no-way-back', 'no-way-back'],
    [undefined, undefined],
  ]);
});

test('whoever has charged over a river is back with the others when the fight ends', () => {
  const room = explore('BA.~~....a.', TESTER, { content });
  room.state = { ...room.state, rules: { ...room.state.rules, winnable: false } };
  room.do(use('charge', 6));
  expect([room.state.phase, room.unit('A').at.x]).toEqual(['combat', 6]);
  room.do(on('zap', 'a'));
  expect([room.state.phase, room.unit('A').at.x]).toEqual(['exploring', 1.5]);
});

test('a door does not shut on a body', () => {
  const room = scene('.A+.a.b');
  const door = (open) => ({ type: 'door', unit: 'A', door: room.stage.level.doors[0].shape, open });
  room.do(door(true));
  room.edit('a', { at: { x: 2.5, y: 0.5 }, health: 0 });
  expect(room.refusal(door(false)).reason).toBe('occupied');
});

test('a body is dragged round a corner, and not through it', () => {
  const room = explore('aA..\n###.\n....\n####\n...b', { b: { facing: 0 } }).edit('a', {
    health: 0,
    alert: false,
  });
  room.state = { ...room.state, phase: 'exploring' };
  room.do({ type: 'drag', unit: 'A', target: 'a' });
  room.move('A', 1, 2.5);
  room.wait(8, () => expect(isFree(room.stage.world(room.state), room.unit('a').at)).toBe(true));
  expect(room.unit('a').at.y).toBeGreaterThan(2);
});

test('a walker stops at a wall that the story has put across the way', () => {
  const room = explore('.A...#....');
  const withWall = room.state.terrain;
  room.state = { ...room.state, terrain: { ...withWall, absent: [0] } };
  room.move('A', 9, 0.5);
  room.state = { ...room.state, terrain: withWall };
  room.wait(4);
  expect(room.unit('A').at.x).toBeLessThan(5);
});

test('one who breaks runs to where there is no fire', () => {
  const room = scene('.A..a..........\n..............b', { a: { kind: 'gunhand' }, b: { kind: 'gunhand' } });
  const fires = [10.5, 12.5].map((x) => ({
    ...placedZone(room.stage, 'fire', { x, y: 1 }, 'party'),
    seenBy: ['enemy'],
  }));
  room.state = { ...room.state, zones: fires };
  const { health } = room.edit('a', { stress: 200 }).unit('a');
  room.do(endTurn);
  expect(room.unit('a')).toMatchObject({ broken: 'ran', health });
  expect(room.unit('a').at.x).toBeGreaterThan(8);
});

test('when both sides fall together it is a draw', () => {
  const phases = ['.A.a.', `.A.a.${'.'.repeat(12)}b`].map((drawing) => {
    const room = scene(drawing);
    room.do(use('bomb', 2.5));
    return room.state.phase;
  });
  expect(phases).toEqual(['drawn', 'lost']);
});

test("what an ability does decides whether it is hostile, whatever the AI's worth of it", () => {
  const pack = contentWith({
    statuses: {
      slowed: { ap: -3, ai: { worth: 50 } },
      blessed: { armour: 2, ai: { worth: -50 } },
      doomed: { effects: [{ type: 'status', status: 'slowed' }] },
    },
    abilities: Object.fromEntries(
      ['slowed', 'blessed', 'doomed'].map((status) => [
        status,
        { aim: 'unit', effects: [{ type: 'status', status }] },
      ]),
    ),
  });
  const hostile = ['slowed', 'blessed', 'doomed', 'smoke pot', 'dynamite'].map((name) =>
    isHostile(pack, pack.abilities[name]),
  );
  expect(hostile).toEqual([true, false, true, false, true]);
});
