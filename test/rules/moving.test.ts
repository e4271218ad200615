import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { tableFor } from '../../src/rules/actions/aiming.ts';
import { plan } from '../../src/rules/apply.ts';
import { groundFor } from '../../src/rules/actions/footing.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { affordable, routeFor } from '../../src/rules/actions/routes.ts';
import { routeLength } from '../../src/world/route.ts';
import { explore, fight } from '../room.ts';

const FIELD = `
  ....................
  .A................a.
  ....................`;

test('a move costs 1 AP a metre, rounded up, and the next move starts with the change', () => {
  const room = fight(FIELD);
  room.move('A', 4.8, 1.5);
  expect(room.unit('A').ap).toBe(6);
  room.move('A', 5.5, 1.5);
  expect(room.unit('A').ap).toBe(6);
  expect(room.refusal(room.moveCommand('A', 12, 1.5))).toEqual({ reason: 'not-enough-ap', need: 7, have: 6 });
});

test('crouching costs 1 AP and makes a metre cost one and a half', () => {
  const room = fight(FIELD);
  room.do({ type: 'stance', unit: 'A', stance: 'crouched' });
  room.move('A', 5.5, 1.5);
  expect(room.unit('A').ap).toBe(3);
});

test('the cost shown is the cost charged, a door on the way included', () => {
  const room = fight(`
    .A..#......a
    ....+.......
    ....#.......`);
  room.edit('a', { at: { x: 5.5, y: 0.5 } });
  const command = room.moveCommand('A', 3.5, 2.5);
  const cheap = plan(room.stage, room.state, command).ap;
  room.do(command);
  expect(room.unit('A').ap).toBe(10 - cheap);

  const through = fight(`
    .A..#...#a
    ....+...##
    ....#.....`);
  const far = through.moveCommand('A', 6.5, 1.5);
  expect(plan(through.stage, through.state, far).ap).toBe(Math.ceil(routeLength(far.route)) + 1);
  through.do(far);
  expect([through.unit('A').ap, through.state.terrain.openDoors.length]).toEqual([3, 1]);
});

test('a route that is too long is cut to what the AP pay for', () => {
  const { stage, state } = fight(FIELD);
  const [unit] = state.units;
  expect(affordable(stage, state, unit, routeFor(stage, state, unit, { x: 16, y: 1.5 })).at(-1)).toEqual({
    x: 11.5,
    y: 1.5,
  });
});

test('illegal commands are refused with their reasons', () => {
  const room = fight(`
    .A.B..#..a.
    ......#....`);
  const walk = (...xs) => ({ type: 'move', unit: 'A', route: xs.map((x) => ({ x, y: 0.5 })) });
  const reasons = [
    walk(1.5, 5),
    walk(1.5, 8),
    walk(2, 2.5),
    walk(1.5, NaN),
    { type: 'attack', unit: 'A', target: 'a' },
    { type: 'attack', unit: 'A', target: 'B' },
    { type: 'reload', unit: 'a' },
    { type: 'reload', unit: 'nobody' },
    { type: 'fire-at', unit: 'A', at: { x: 5, y: 1.5 }, aim: 1.5 },
    { type: 'tick' },
  ].map((command) => room.refusal(command).reason);
  expect(reasons).toEqual([
    'no-route',
    'no-route',
    'no-route',
    'malformed',
    'no-target',
    'no-target',
    'not-your-unit',
    'not-your-unit',
    'malformed',
    'only-exploring',
  ]);
});

test('the preview from a spot is what you get on arriving there', () => {
  const room = fight(`
    ......*.......
    .A....#...=a..
    ..............`);
  for (const [x, y] of [
    [2.2, 0.4],
    [3, 2.6],
    [5.5, 2.45],
  ]) {
    const command = room.moveCommand('A', x, y);
    const before = tableFor(
      room.stage,
      room.state,
      { ...room.unit('A'), at: command.route.at(-1) },
      room.unit('a'),
    );
    room.do(command);
    const after = tableFor(room.stage, room.state, room.unit('A'), room.unit('a'));
    expect([after.possible, after.hit, after.expectedDamage]).toEqual([
      before.possible,
      before.hit,
      before.expectedDamage,
    ]);
  }
});

const AMBUSH = `
  .A.........a
  .....#######
  .....#b.....
  ............`;

test('a move stops when a new enemy comes into sight, costs only what was walked, and cannot be undone', () => {
  const room = explore(AMBUSH, { b: { facing: 0 } });
  expect(room.state.phase).toBe('combat');
  room.move('A', 8, 3.5);
  expect(room.happened('halted')).toEqual([{ type: 'halted', unit: 'A', by: 'sighting' }]);
  expect(room.unit('A').at.x).toBeLessThan(5);
  expect(room.unit('A').ap).toBe(10 - Math.ceil(distance({ x: 1.5, y: 0.5 }, room.unit('A').at)));
  expect(room.refusal({ type: 'undo' })).toEqual({ reason: 'nothing-to-undo' });
});

test('nothing that the party knows gives away a hidden enemy', () => {
  const room = explore(AMBUSH, { b: { facing: 0 } });
  expect(groundFor(room.stage, room.state, room.unit('A')).bodies).toEqual([room.unit('a').at]);
  expect(JSON.stringify(knowledgeOf(room.state, 'party'))).not.toContain('"b"');
});

test('moves and stances are undone one by one, until dice are rolled', () => {
  const room = fight(FIELD);
  const start = room.state;
  room.move('A', 3, 1);
  room.do({ type: 'stance', unit: 'A', stance: 'crouched' });
  room.do({ type: 'undo' });
  room.do({ type: 'undo' });
  expect(room.state).toEqual(start);
  room.move('A', 3, 1);
  room.do({ type: 'attack', unit: 'A', target: 'a' });
  expect(room.refusal({ type: 'undo' })).toEqual({ reason: 'nothing-to-undo' });
});

test('only the last twelve moves can be undone', () => {
  const room = fight(FIELD);
  for (let n = 1; n <= 20; n++) room.move('A', 2 + (n % 2) * 0.3, 1);
  for (let n = 0; n < 12; n++) room.do({ type: 'undo' });
  expect(room.refusal({ type: 'undo' })).toEqual({ reason: 'nothing-to-undo' });
});

test('a move of a millimetre is charged as a quarter of a metre', () => {
  const room = fight(FIELD);
  const shuffle = () => {
    const { at } = room.unit('A');
    return { type: 'move', unit: 'A', route: [at, { x: at.x + 0.001, y: at.y }] };
  };
  const { ap, pace } = room.unit('A');
  for (let n = 0; n < Math.floor((4 * ap) / pace); n++) room.do(shuffle());
  expect(room.refusal(shuffle())).toEqual({ reason: 'not-enough-ap', need: 1, have: 0 });
});

test("an enemy's move is witnessed only while he is in sight, and he leaves a last-seen marker", () => {
  const room = fight(
    `
    .A....#.....
    ......#.....
    ......a.....`,
    {},
    { first: 'enemy' },
  );
  const events = room.move('a', 9, 0.5).filter(({ event }) => event.type === 'moved');
  expect(events.map((recorded) => recorded.witnesses.includes('party'))).toEqual([true, false]);
  const [marker] = room.state.sightings.party;
  expect(marker.visible).toBe(false);
  expect(marker.unit.at.y).toBeGreaterThan(1.5);
});

test('a door changes walking, sight and shots at once, and will not shut on anyone', () => {
  const room = fight(`
    ....#.....
    ...A+...a.
    ....#.....`);
  const door = room.stage.level.doors[0].shape;
  const attack = { type: 'attack', unit: 'A', target: 'a' };
  expect(room.refusal(attack).reason).toBe('no-target');
  room.do({ type: 'door', unit: 'A', door, open: true });
  expect(room.refusal(attack)).toBeUndefined();
  room.move('A', 4.5, 1.5);
  expect(room.refusal({ type: 'door', unit: 'A', door, open: false }).reason).toBe('occupied');
  room.do({ type: 'undo' });
  room.do({ type: 'door', unit: 'A', door, open: false });
  expect(room.refusal(attack).reason).toBe('no-target');
});
