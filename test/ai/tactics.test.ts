// The AI and the ground: what it keeps out of, and what it does to the map.
import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { contentWith } from '../room.ts';
import { ambush, playTurn, set } from './turn.ts';

const FIELD = '....................\n'.repeat(4);
const content = contentWith({ kinds: { plain: { weapon: 'rifle' } } });
const scene = (drawing, units) => ambush(drawing, { a: { kind: 'plain' }, ...units }, { content });

test.each([
  ['fire', 1.4],
  ['dynamite', 3],
])('it gets out of %s', (name, radius) => {
  const room = scene(`${FIELD}.A...........=a.....\n${FIELD}`);
  const { at } = room.unit('a');
  room.state = { ...room.state, zones: [placedZone(room.stage, name, at, 'party')] };
  playTurn(set(room, 'a', {}));
  expect(distance(room.unit('a').at, at)).toBeGreaterThan(radius);
});

test("it steps out of a marksman's line", () => {
  const room = scene(`${FIELD}.A...........$a.....\n${FIELD}`);
  playTurn(set(room, 'A', { windUp: { ability: 'dead aim', at: room.unit('a').at }, health: 400 }));
  expect(Math.abs(room.unit('a').at.y - 4.5)).toBeGreaterThan(0.5);
});

test('it shoots a keg beside two opponents', () => {
  const room = scene(`${FIELD}..A$~...............\n..!.~.........a.....\n..B$~...............\n${FIELD}`, {
    A: { stance: 'crouched' },
    B: { stance: 'crouched' },
  });
  playTurn(room);
  expect(room.happened('burst')).toHaveLength(1);
});

test('it shoots the legs of someone who is about to charge', () => {
  const room = scene('.A~~~~~~a.', { A: { kind: 'blade', health: 90 } });
  playTurn(room);
  expect(room.happened('fired').map(({ impact }) => impact.part)).toEqual(['legs']);
});

test('it breaks worn cover that it cannot get round', () => {
  const room = scene('.A&~~~~~a.b', { a: { kind: 'plain', weapon: 'pistol' }, b: { kind: 'plain', ap: 0 } });
  const wear = { 0: 40 };
  const memory = { ...room.state.remembered.enemy, wear };
  room.state = { ...room.state, wear, remembered: { party: memory, enemy: memory } };
  playTurn(room);
  expect(room.happened('broke')).toHaveLength(1);
});

test('it shuts a door on guns that it cannot answer', () => {
  const room = scene('##########\n.A......+a\n##########', { a: { kind: 'plain', ap: 1, health: 10 } });
  const door = room.stage.level.doors[0].shape;
  room.do({ type: 'door', unit: 'a', door, open: true });
  expect(playTurn(room.edit('a', { ap: 1 }))).toEqual(['door']);
});

test('it raises a ward for a friend in the open', () => {
  const room = scene('.A~~~~~~~~~b..$a\n~~~~~~~~~~~~~~~~', {
    a: { kind: 'caster', ap: 3, stance: 'crouched', health: 90 },
    b: { kind: 'plain', ap: 0, health: 10, stance: 'crouched' },
  });
  playTurn(room);
  const [ward] = room.state.terrain.raisedCover;
  expect(distance(ward.at, room.unit('b').at)).toBeLessThan(1);
});
