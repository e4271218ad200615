import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { oddsFor } from '../../src/rules/actions/aiming.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { bodiesOverlap } from '../../src/world/ground.ts';
import { isFree } from '../../src/world/world.ts';
import { explore } from '../room.ts';

const away = { facing: 0 };
const endTurn = { type: 'end-turn' };
const recorded = (...points) => ({ patrol: { points: points.map(([x, y]) => ({ x, y })), loop: false } });

test('the party follows its leader through a door and back without jamming', () => {
  const room = explore(`
    .B...#........
    .AC..+........
    .D...#........`);
  for (const x of [12, 1]) {
    room.move('A', x, 1.5);
    room.wait(7, () =>
      expect(room.state.units.every(({ at }) => isFree(room.stage.world(room.state), at))).toBe(true),
    );
    const { units } = room.state;
    expect(units.map((unit) => [unit.walk, unit.at.x > 6])).toEqual(units.map(() => [undefined, x > 6]));
    expect(distance(room.unit('A').at, { x, y: 1.5 })).toBeLessThan(0.6);
    expect(units.some((one) => units.some((other) => one !== other && bodiesOverlap(one.at, other.at)))).toBe(
      false,
    );
  }
});

test('someone told to hold stays behind, and a holding leader scouts alone', () => {
  const room = explore('.CBA............');
  room.do({ type: 'hold', unit: 'C', holding: true });
  room.move('A', 14, 0.5);
  room.wait(5);
  expect(['B', 'C'].map((name) => Math.round(room.unit(name).at.x))).toEqual([13, 2]);
  room.do({ type: 'lead', unit: 'C' });
  room.move('C', 5, 0.5);
  room.wait(3);
  expect(['A', 'B', 'C'].map((name) => Math.round(room.unit(name).at.x))).toEqual([14, 13, 5]);
});

test('the keys walk the leader, and find a doorway that was narrowly missed', () => {
  const room = explore(`
    .....#.....
    .A.........
    .....#.....`).edit('A', { at: { x: 1.5, y: 1.1 } });
  room.do({ type: 'steer', direction: { x: 1, y: 0 } });
  room.wait(2);
  room.do({ type: 'steer' });
  const { at } = room.unit('A');
  room.wait(1);
  expect(at.x).toBeGreaterThan(7.5);
  expect(room.unit('A').at).toEqual(at);
});

test('a guard walks his patrol back and forth, and waits at its ends', () => {
  const room = explore('.A#.a......', { a: { ...recorded([4.5, 0.5], [9.5, 0.5]), wait: 1 } });
  const places = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(
    () => (room.wait(1), Math.round(room.unit('a').at.x)),
  );
  expect(places).toEqual([5, 6, 7, 8, 9, 10, 9, 8, 6, 5, 5, 5]);
});

const YARD = `
  ..................
  .A#...............
  ..#........a=.....
  ...............b..`;

test('a guard grows suspicious, raises the alarm, calls a friend and dashes for cover; then the party acts', () => {
  const room = explore(YARD, { a: { facing: 180 }, b: away });
  room.wait(3);
  expect(room.state.phase).toBe('exploring');
  room.move('A', 4, 0.5);
  const post = room.unit('a');
  room.wait(6);
  const story = room.events
    .filter(({ type }) => type !== 'sighted')
    .map(({ type, unit }) => [type, unit].join(' ').trim());
  expect(story.slice(0, 5)).toEqual(['suspicious a', 'alerted a', 'alerted b', 'combat-began', 'moved a']);
  expect([room.state.turn, room.state.round, room.unit('A').ap]).toEqual(['party', 1, 10]);
  const threat = (guard) => oddsFor(room.stage, room.state, room.unit('A'), guard).expectedDamage;
  expect(threat(room.unit('a'))).toBeLessThan(0.8 * threat(post));
});

test('a guard sees only in his cone, and overlooks someone crouched behind cover', () => {
  const phaseAfter = (facing, stance) => {
    const room = explore('.A$......a.', { A: { stance }, a: { facing } });
    room.wait(10);
    return room.state.phase;
  };
  expect([phaseAfter(180, 'standing'), phaseAfter(90, 'standing'), phaseAfter(180, 'crouched')]).toEqual([
    'combat',
    'exploring',
    'exploring',
  ]);
});

test('a guard who glimpsed something comes to look, then goes back to his post', () => {
  const room = explore(
    `
    ..............
    .A$........a..
    ..#...........
    ..#...........
    ..............`,
    { A: { stance: 'crouched' }, a: { facing: 180 } },
  );
  room.do({ type: 'stance', unit: 'A', stance: 'standing' });
  room.wait(1);
  room.edit('A', { at: { x: 1.5, y: 30 } });
  let nearest = Infinity;
  room.wait(25, () => (nearest = Math.min(nearest, room.unit('a').at.x)));
  expect(nearest).toBeLessThan(2.5);
  expect(room.unit('a')).toMatchObject({ alert: false, facing: { x: -1, y: 0 }, at: { x: 11.5, y: 1.5 } });
});

test('gunfire is heard through walls, and a bow is not', () => {
  const alerted = (weapon) => {
    const room = explore('.A....a.......#....b.', { A: { weapon }, a: away, b: away }).edit('a', {
      health: 500,
    });
    room.do({ type: 'attack', unit: 'A', target: 'a' });
    room.wait(1);
    return [room.state.phase, room.unit('A').ap, room.unit('b').alert];
  };
  expect(alerted('rifle')).toEqual(['combat', 4, true]);
  expect(alerted('bow')).toEqual(['combat', 6, false]);
});

test('a quiet kill starts no fight, and a fight ends when only the unaware are left', () => {
  const drawing = '.Aa...........#....b.';
  const units = { A: { weapon: 'sword', skill: 100 }, a: { ...away, kind: 'gunhand' }, b: away };
  const quiet = explore(drawing, { ...units, A: { ...units.A, stance: 'crouched' } });
  quiet.do({ type: 'attack', unit: 'A', target: 'a' });
  expect([quiet.unit('a').health, quiet.state.phase, quiet.unit('A').ap]).toEqual([0, 'exploring', 10]);

  const seen = explore(drawing, units).edit('a', { health: 5 });
  expect(seen.state.phase).toBe('combat');
  seen.edit('b', { alert: false });
  seen.do({ type: 'attack', unit: 'A', target: 'a' });
  expect(seen.state.phase).toBe('exploring');
});

test('an arrow rolled as a hit lands after its target has walked out of sight', () => {
  const room = explore(
    `
    .....................#...
    .....................#...
    .A....................a..
    .........................`,
    { A: { weapon: 'bow', skill: 100 }, a: recorded([22.5, 2.5], [22.5, 0.4]) },
    { seed: 2 },
  );
  room.wait(0.2);
  room.do({ type: 'attack', unit: 'A', target: 'a', aim: 3 });
  expect(room.happened('fired')[0].impact.end).toBe('target');
  expect(room.unit('a').health).toBe(40);
  room.wait(2);
  expect(sees(room.stage.world(room.state), room.unit('A').at, room.unit('a').at)).toBe(false);
  expect(room.unit('a').health).toBe(16);
});

test('a fight ends when the enemy can neither reach nor shoot the party, and does not start again', () => {
  const room = explore('.A..~~..a.', { a: away }).edit('a', {
    health: 500,
    weapon: { item: 'pistol', ammo: 'ball', loaded: 6 },
  });
  room.do({ type: 'attack', unit: 'A', target: 'a' });
  room.wait(1);
  room.do(endTurn);
  room.do(endTurn);
  expect(room.state.phase).toBe('combat');
  room.edit('a', { weapon: { item: 'sword', loaded: 0 } });
  room.do(endTurn);
  room.do(endTurn);
  room.wait(5);
  expect(room.state.phase).toBe('exploring');
});

test('guards who lose the party give up, but cannot be surprised again; the fallen get up', () => {
  const room = explore(
    `
    .BA.............
    ..#........a....
    ..#.............`,
  ).edit('B', { health: 0 });
  room.move('A', 1.5, 2.5);
  let rounds = 0;
  for (; room.state.phase === 'combat'; rounds++) [endTurn, endTurn].forEach((command) => room.do(command));
  expect(rounds).toBe(5);
  expect([room.unit('a').alert, room.unit('B').health]).toEqual([false, 10]);

  room.edit('A', { at: { x: 5, y: 1.5 } }).edit('a', { facing: { x: 1, y: 0 }, health: 500 });
  room.do({ type: 'attack', unit: 'A', target: 'a' });
  room.wait(1);
  expect([room.state.phase, room.state.turn]).toEqual(['combat', 'enemy']);
});
