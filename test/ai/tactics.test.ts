// The AI and the ground: what it keeps out of, and what it does to the map.
import { expect, test } from 'vitest';
import { distance } from '../../src/geometry/point.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { contentWith } from '../room.ts';
import { ambush, playRounds, playTurn, set } from './turn.ts';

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
  const room = scene('A.......a', { A: { kind: 'rusher', health: 90 } });
  playTurn(room);
  expect(room.happened('fired').map(({ impact }) => impact.part)).toEqual(['legs']);
});

test('it breaks worn cover that it cannot get round', () => {
  const room = scene('.A&~~~~~a.b', {
    A: { kind: 'rusher' },
    a: { kind: 'plain', weapon: 'pistol' },
    b: { kind: 'plain', ap: 0 },
  });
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

test('it does not take cover behind a keg', () => {
  const room = scene(`${FIELD}.A..........!a......\n${FIELD.slice(21)}...............=....`);
  playTurn(set(room, 'A', { health: 200 }));
  expect(distance(room.unit('a').at, { x: 12.5, y: 4.5 })).toBeGreaterThan(3);
});

test.each([
  ['bomber', 'dynamite'],
  ['firebrand', 'fire bottle'],
])('a %s gets close enough to throw at people who keep to their cover', (kind, ability) => {
  const room = ambush(
    `
    ............................
    ..A$.........=..............
    ..B$................=.....a.
    ............................`,
    { A: { stance: 'crouched' }, B: { stance: 'crouched' }, a: { kind } },
  );
  room.edit('a', { bag: { ball: 20, [ability]: 3 } });
  playRounds(room, 4, () => room.happened('used').length > 0);
  expect(room.happened('used')[0].ability).toBe(ability);
});

test('it spends all of a long turn', () => {
  const zap = { aim: 'unit', ap: 1, range: 20, affects: 'enemies', effects: [{ type: 'harm', damage: 17 }] };
  const odd = contentWith({ abilities: { zap }, kinds: { zapper: { weapon: 'fists', abilities: ['zap'] } } });
  const turnOf = (a) => playTurn(ambush('.Aa.', { A: { health: 900 }, a }, { content: odd }));
  expect(
    turnOf({ kind: 'rusher', ap: 40 }).filter((order) => order === 'attack A').length,
  ).toBeGreaterThanOrEqual(9);
  expect(turnOf({ kind: 'zapper' }).filter((order) => order === 'zap A').length).toBeGreaterThanOrEqual(9);
});
