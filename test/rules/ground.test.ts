// Smoke, fire, kegs and thrown things.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spotChance } from '../../src/input/preview.ts';
import { placedZone } from '../../src/rules/effects/ground.ts';
import { hazardsOf } from '../../src/rules/effects/hazards.ts';
import { knowledgeOf } from '../../src/rules/perception/knowledge.ts';
import { targetsOf } from '../../src/rules/state/state.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { glance } from '../../src/visibility/glance.ts';
import { horizonFrom, inView } from '../../src/visibility/horizon.ts';
import { withSmoke } from '../../src/visibility/smoke.ts';
import { set } from '../ai/turn.ts';
import { preview, rowsOf } from '../preview.ts';
import { fight, withAbilities } from '../room.ts';

const endTurn = { type: 'end-turn' };
const use = (ability, x, y = 0.5) => ({ type: 'use', unit: 'A', ability, at: { x, y } });
const spreadIn = ({ stage, state }) =>
  hazardsOf(stage, knowledgeOf(state, 'party')).filter(({ type }) => type === 'spread');
const scene = (drawing, units, more) =>
  fight(
    drawing,
    { A: { kind: 'tester' }, ...units },
    { ...withAbilities(['gust', 'blast'], { charges: 3 }), ...more },
  );
const round = (room) => [room.do(endTurn), room.do(endTurn)];

function place(room, name, x, y = 0.5) {
  room.state = {
    ...room.state,
    zones: [...room.state.zones, placedZone(room.stage, name, { x, y }, 'party')],
  };
  return set(room, 'A', {});
}

test('smoke hides each side from the other until it fades', () => {
  const room = place(scene('.A..........a.'), 'smoke', 7);
  const seen = () => ['party', 'enemy'].map((side) => targetsOf(room.state, side).length);
  expect(seen()).toEqual([0, 0]);
  expect(room.refusal({ type: 'attack', unit: 'A', target: 'a' })).toEqual({ reason: 'no-target' });
  round(room);
  expect(seen()).toEqual([0, 0]);
  round(room);
  expect(seen()).toEqual([1, 1]);
});

test('smoke is alike from both ends, for guards too, and the fog agrees', () => {
  const room = place(scene('.A..........a.\n' + '..............\n'.repeat(11)), 'smoke', 7, 6);
  const world = room.stage.world(room.state);
  const point = fc.record({ x: fc.integer({ min: 50, max: 1350 }), y: fc.integer({ min: 50, max: 1150 }) });
  const pairs = fc.sample(fc.tuple(point, point), { seed: 1, numRuns: 400 });
  let [hidden, unlikeFog] = [0, 0];
  for (const [a, b] of pairs.map((pair) => pair.map(({ x, y }) => ({ x: x / 100, y: y / 100 })))) {
    const seen = sees(world, a, b);
    expect([sees(world, b, a), glance(world, a, b)]).toEqual([seen, seen]);
    hidden += !seen;
    unlikeFog += inView(withSmoke(world, horizonFrom(world, a, 40)), b) !== seen;
  }
  expect(hidden).toBeGreaterThan(80);
  expect(unlikeFog).toBeLessThan(4);
});

test('people can fight hand to hand in smoke, and it does not pass through a wall', () => {
  const room = place(scene('.Aa.', { A: { kind: 'blade' } }), 'smoke', 2);
  expect(room.refusal({ type: 'attack', unit: 'A', target: 'a' })).toBeUndefined();
  const walled = place(scene('.A......a.\n##########\n..........'), 'smoke', 5, 2.2);
  expect(targetsOf(walled.state, 'party')).toHaveLength(1);
});

test('fire spreads just where it was drawn to, burns a hedge away, and goes out', () => {
  const room = place(scene('.A..%%%%%%..$..#a'), 'fire', 4.5);
  for (let turn = 0; turn < 3; turn++) {
    const drawn = spreadIn(room).map(({ at }) => at);
    const before = room.happened('spread').length;
    round(room);
    expect(
      room
        .happened('spread')
        .slice(before)
        .map(({ at }) => at),
    ).toEqual(drawn);
  }
  expect(room.happened('spread').length).toBeGreaterThan(3);
  for (let turn = 0; turn < 4; turn++) round(room);
  expect(room.happened('broke').map(({ name }) => name)).toEqual(Array(6).fill('hedge'));
  expect(new Set(room.state.zones.map(({ name }) => name))).toEqual(new Set(['ash']));
});

test('fire does not spread through a wall', () => {
  const room = place(scene('.A...#%.a'), 'fire', 4.7);
  room.do(endTurn);
  room.do(endTurn);
  expect(room.happened('spread')).toEqual([]);
});

test('whoever begins a turn in fire is hurt and burns, and a walk there says so', () => {
  const room = place(scene('.A.....a'), 'fire', 7);
  const walk = (x) =>
    preview(room, { type: 'go', unit: 'A', to: { x, y: 0.5 } }).hazards.map(({ name }) => name);
  expect([walk(3), walk(6.2)]).toEqual([[], ['fire']]);
  room.do(endTurn);
  expect(room.unit('a')).toMatchObject({ health: 31, statuses: [{ name: 'burning' }] });
});

test('a blast sets off a chain of kegs, exactly as previewed, and a wall stops it', () => {
  const room = scene('.A......!.!.a..b\n...........#####\n...........#c...');
  const rows = rowsOf(room, use('blast', 7));
  room.do(use('blast', 7));
  expect(room.happened('burst')).toHaveLength(2);
  const lost = ['a', 'b', 'c'].map((name) => 40 - room.unit(name).health);
  expect(rows).toEqual([
    ['a', `${lost[0]} dmg`],
    ['Powder keg', '2 go off'],
  ]);
  expect(lost.slice(1)).toEqual([0, 0]);
});

test('a shot sets off a keg as often as its preview says', () => {
  const drawing = `.A${'.'.repeat(24)}!a`;
  const shot = { type: 'fire-at', unit: 'A', at: { x: 26.5, y: 0.5 } };
  const { chance } = spotChance(preview(scene(drawing), shot));
  const room = scene(drawing);
  const start = room.state;
  let dice = start.dice;
  for (let n = 0; n < 300; n++) {
    room.state = { ...start, dice };
    room.do(shot);
    dice = room.state.dice;
  }
  expect(chance).toBeLessThan(0.9);
  expect(Math.abs(room.happened('burst').length - 300 * chance)).toBeLessThan(
    3 * Math.sqrt(300 * chance * (1 - chance)),
  );
});

test('fire sets off a keg', () => {
  const room = place(scene('.A.......!.a'), 'fire', 8);
  round(room);
  expect(room.happened('burst')).toHaveLength(1);
});

test('a throw lands only where its preview says, as often as it says, and never beyond a wall', () => {
  const room = scene('.A........#...a\n..........#....\n..........#....');
  const command = use('fire bottle', 9.5, 1.5);
  const results = preview(room, command).forecast.results.map(({ chance, now }) => ({
    chance,
    at: now.state.zones[0].at,
  }));
  expect(results.map(({ chance }) => chance.toFixed(1))).toEqual(['0.4', ...Array(6).fill('0.1')]);
  expect(Math.max(...results.map(({ at }) => at.x))).toBeLessThan(10);
  const start = room.state;
  for (let n = 0; n < 400; n++) {
    room.state = { ...start, dice: room.state.dice };
    room.do(command);
  }
  const counts = results.map(
    ({ at }) => room.happened('used').filter((event) => event.at.x === at.x && event.at.y === at.y).length,
  );
  expect(counts.reduce((sum, count) => sum + count)).toBe(400);
  results.forEach(({ chance }, n) =>
    expect(Math.abs(counts[n] - 400 * chance)).toBeLessThan(3 * Math.sqrt(400 * chance * (1 - chance))),
  );
});

test('dynamite waits a turn, and a gust blows it on', () => {
  const room = place(scene('.A.......a..'), 'dynamite', 4);
  room.do(use('gust', 5));
  expect(room.state.zones[0].at).toEqual({ x: 7, y: 0.5 });
  set(room, 'a', { at: { x: 8.5, y: 0.5 } }).do(endTurn);
  expect(room.unit('a').health).toBe(40);
  room.do(endTurn);
  expect([room.unit('A').health, room.unit('a').health, room.state.zones]).toEqual([40, 14, []]);
});
