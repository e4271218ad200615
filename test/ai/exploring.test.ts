import { expect, test } from 'vitest';
import { exploringCommand } from '../../src/ai/exploring/explore.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { Room, levelOf } from '../room.ts';
import { startGame } from '../start-game.ts';

const [NORTH, EAST, SOUTH, WEST] = [270, 0, 90, 180].map((facing) => ({ facing }));
const CLIENT = { side: 'neutral', follows: true };

/** The objective's area is the 3 m square with that top left corner. */
function job(drawing, units, objective, [left, top] = [0, 0]) {
  const outline = rectangle({ left, top, right: left + 3, bottom: top + 3 });
  const objectives = objective ? [{ id: 'job', name: '', optional: false, outline, ...objective }] : [];
  const stage = new Stage({ ...levelOf(drawing, units), objectives });
  return new Room(stage, startGame(stage, 1).state);
}

/** Until exploring ends. Gives every order but the ticks, and the most suspicion that a guard had. */
function play(room, seconds = 60) {
  const played = { orders: [], suspicion: 0 };
  while (room.state.phase === 'exploring' && room.state.tick < seconds * 20) {
    const command = exploringCommand(room.stage, knowledgeOf(room.state, 'party'));
    room.do(command);
    if (command.type !== 'tick') played.orders.push(command);
    if (played.orders.length > 100) throw new Error('It dithers.');
    for (const { side, suspicion } of room.state.units)
      if (side === 'enemy') played.suspicion = Math.max(played.suspicion, suspicion);
  }
  return played;
}

const typesOf = ({ orders }) => orders.map(({ type }) => type);

const YARD = `
  ........................
  BA......................
  ........................
  ........................
  ........................
  ............a...........
  ........................
  ........................
  ........................
  ........................
  ........................
  ........................`;

test('it goes round behind a guard who watches the straight way, with one order', () => {
  const room = job(YARD, { a: NORTH }, { goal: 'reach' }, [21, 0]);
  const played = play(room);
  expect([room.state.phase, played.suspicion, typesOf(played)]).toEqual(['won', 0, ['move']]);
});

test('short of time, it runs straight', () => {
  const room = job(YARD, { a: NORTH }, { goal: 'reach', within: 2 }, [21, 0]);
  expect(play(room).orders[0].route.every(({ y }) => y < 3)).toBe(true);
});

test('it crouches along a low wall, and stands again past it', () => {
  const room = job(
    `
    BA..........................
    ........____________........
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ............................
    ..............a.............`,
    { a: NORTH },
    { goal: 'reach' },
    [25, 0],
  );
  const { orders, suspicion } = play(room);
  expect([room.state.phase, suspicion]).toEqual(['won', 0]);
  expect(orders.flatMap(({ stance }) => stance ?? [])).toEqual(['crouched', 'standing']);
});

const CELLAR = `
  A.....#.....
  ......#..c..
  ......#.....
  ......+.....
  ......#.....`;

test('it fetches someone whom it cannot see, and leads them to the place', () => {
  const room = job(CELLAR, { c: CLIENT }, { goal: 'reach', unit: 'c' });
  expect(typesOf(play(room))).toEqual(['move', 'move']);
  expect(room.state.phase).toBe('won');
});

test('a leader who is there already brings in a straggler', () => {
  const room = job('.A..........B\n.............\n.............', {}, { goal: 'reach' });
  play(room);
  expect(room.state.phase).toBe('won');
});

test('it holds a place by going there and waiting', () => {
  const room = job(CELLAR, { c: { side: 'neutral' } }, { goal: 'hold', rounds: 2 }, [9, 2]);
  expect([typesOf(play(room)), room.state.phase]).toEqual([['move'], 'won']);
});

const CAMP = `
  A.......................
  ......................t.
  B.......................
  ........................
  ........................
  ........................
  .................a......`;

test('it creeps up on the one to defeat, past a nearer guard, and takes them down', () => {
  const room = job(CAMP, { t: EAST, a: SOUTH }, { goal: 'defeat', unit: 't' }, [20, 0]);
  expect(play(room).orders.at(-1)).toMatchObject({ type: 'use', ability: 'takedown', target: 't' });
  expect(room.state.phase).toBe('won');
});

test('it shoots first when the one to defeat is about to be sure of it', () => {
  const room = job(
    `
    A...................####
    .......................t
    B...................####`,
    { t: WEST },
    { goal: 'defeat', unit: 't' },
    [21, 0],
  );
  const attacks = play(room).orders.filter(({ type }) => type === 'attack');
  expect(attacks[0].target).toBe('t');
  expect(room.events.find(({ type }) => type === 'fired' || type === 'alerted').type).toBe('fired');
});

test('with no objective it searches the map for the last guard', () => {
  const room = job(CELLAR, { c: EAST });
  play(room, 180);
  expect(room.state.phase).not.toBe('exploring');
});

test('it decides the same wherever an unseen guard is', () => {
  const firstOrders = (top, bottom, facing) => {
    const drawing = `
      A.........#######.......
      ..........#${top}#.......
      ..........#${bottom}#.......
      ..........#######.......
      ........................`;
    return play(job(drawing, { a: facing }, { goal: 'reach' }, [21, 0]), 1).orders;
  };
  const orders = firstOrders('a....', '.....', EAST);
  expect(orders).toHaveLength(1);
  expect(firstOrders('.....', '....a', WEST)).toEqual(orders);
});
