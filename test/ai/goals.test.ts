// The AI and the map's objectives, on both sides.
import { expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/outline.ts';
import { distance } from '../../src/geometry/point.ts';
import { startPitchedFight } from '../../src/rules/start.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { Room, levelOf } from '../room.ts';
import { playRounds, playTurn } from './turn.ts';

function job(drawing, units, [goal, left, top, right, bottom, more], first = 'party') {
  const outline = rectangle({ left, top, right, bottom });
  const objectives = [{ id: 'it', name: 'it', goal, outline, ...more }];
  const stage = new Stage({ ...levelOf(drawing, units), objectives });
  return new Room(stage, startPitchedFight(stage, 1, first));
}

const OPEN = `${'.'.repeat(30)}\n`;

const passRound = (room) => [1, 2].forEach(() => room.do({ type: 'end-turn' }));

test('the party leaves its cover and runs when that ends it', () => {
  const room = job(
    `
......................
.A$..................a
.B$..................b
......................`,
    {},
    ['reach', 9, 0, 12, 4],
  );
  expect(playTurn(room)).not.toContain('crouched');
  passRound(room);
  expect(room.state.phase).toBe('won');
});

test('a guard steps into the area in which the party has arrived', () => {
  const room = job('..A.......a.\n............\n............', { A: { health: 400 } }, ['reach', 0, 0, 5, 3]);
  room.do({ type: 'end-turn' });
  playTurn(room);
  room.do({ type: 'end-turn' });
  expect(room.state.phase).toBe('combat');
});

test('all of the party find room in a small area', () => {
  const room = job('A.......#.\nB.......#.\nC.......#a\nD.......#.', {}, ['reach', 5, 1, 7, 3]);
  playTurn(room);
  passRound(room);
  expect(room.state.phase).toBe('won');
});

test('someone stays in an area that is to be held, though there is better cover outside it', () => {
  const room = job('..#..........\n..#.A........\n..#.......~~~\n..........~a.', {}, [
    'hold',
    3.5,
    0,
    6,
    3,
    { rounds: 3 },
  ]);
  room.edit('A', { health: 200, maxHealth: 200 });
  playRounds(room, 3);
  expect(room.state.phase).toBe('won');
});

test('a guard makes for where a runner will be, and not for where they are', () => {
  const placeAfter = (goal) => {
    const room = job(
      `.A${'.'.repeat(28)}\n${OPEN.repeat(17)}${'.'.repeat(10)}a${'.'.repeat(19)}`,
      { A: { kind: 'blade' }, a: { kind: 'rusher' } },
      goal,
      'enemy',
    );
    playTurn(room);
    return room.unit('a').at;
  };
  expect(placeAfter(['reach', 27, 0, 30, 3]).x).toBeGreaterThan(
    placeAfter(['survive', 0, 0, 1, 1, { rounds: 5 }]).x + 3,
  );
});

test('a guard slows a runner who is one turn from the goal', () => {
  const room = job(
    '.A............\n~~~~~~~~~~~~~~\n~~~~~~a~~~~~~~',
    { A: { kind: 'blade', health: 90 } },
    ['reach', 12, 0, 14, 1],
    'enemy',
  );
  playTurn(room);
  expect(room.happened('fired').map(({ impact }) => impact.part)).toEqual(['legs']);
});

test('guards who have lost the party go to what they guard', () => {
  const room = job(
    `.A.#${'.'.repeat(26)}\n...#${'.'.repeat(8)}a${'.'.repeat(17)}`,
    {},
    ['reach', 27, 0, 30, 2],
    'enemy',
  );
  room.state = { ...room.state, sightings: { party: [], enemy: [] } };
  playRounds(room, 4);
  expect(distance(room.unit('a').at, { x: 28.5, y: 1 })).toBeLessThan(3);
});
