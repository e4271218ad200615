import { expect, test } from 'vitest';
import { dramaOf } from '../../src/game/drama.ts';
import { tableFor } from '../../src/rules/actions/aiming.ts';
import { gradingOf } from '../../src/rules/actions/grading.ts';
import { knownTo } from '../../src/rules/perception/knowledge.ts';
import { seedDice } from '../../src/rules/state/dice.ts';
import { GRADES, barOf, rollOnBar } from '../../src/shot/bar.ts';
import { pickBy } from '../../src/shot/table.ts';
import { figuresOf, priceWords } from '../../src/text/bar.ts';
import { chiefReasonOf } from '../../src/text/shot.ts';
import { fight } from '../room.ts';

/** An arrow at someone behind a crate, whom only a critical hit fells. */
function duel(target = 'b') {
  const room = fight('A.......=b.\n..........c\n........!..', { A: { weapon: 'bow', ammo: undefined } }).edit(
    'b',
    { health: 20 },
  );
  const mark = typeof target === 'string' ? room.unit(target) : target;
  const [table, grading] = [tableFor, gradingOf].map((of) =>
    of(room.stage, room.state, room.unit('A'), mark),
  );
  return { room, table, grading, bar: barOf(table.outcomes, grading) };
}

function* rolled(room, command, count) {
  const { state } = room;
  for (let seed = 0; seed < count; seed++) {
    room.state = { ...state, dice: seedDice(seed) };
    const events = room.do(command).map(({ event }) => event);
    yield { events, roll: events.find(({ type }) => type === 'fired').roll };
  }
}

test('the bar tells kills, wounds and scratches apart, and its figures add up as shown', () => {
  const { table, grading, bar } = duel();
  for (const grade of GRADES) expect(bar[grade], grade).toBeGreaterThan(0.01);
  expect(1 - bar.nothing).toBeCloseTo(table.hit, 9);
  const points = figuresOf(table, grading).map(({ chance }) => parseInt(chance));
  expect(points[0] + points[1] + points[2]).toBe(Math.round(100 * table.hit));
  expect(points[3]).toBe(100 - Math.round(100 * table.hit));
  expect(chiefReasonOf(table, grading)).toBe('Crate in the way');
});

test('evenly spread rolls fall evenly along the bar, each in the piece of its outcome', () => {
  const { table, grading, bar } = duel();
  const count = 2000;
  const rolls = Array.from({ length: count }, (_, n) => (n + 0.5) / count).map((value) =>
    rollOnBar(
      table.outcomes,
      grading,
      pickBy(table.outcomes, ({ chance }) => chance, value),
      value,
    ),
  );
  rolls.sort((a, b) => a.at - b.at).forEach(({ at }, n) => expect(at).toBeCloseTo(n / count, 2));
  for (const { at, grade } of rolls) {
    const before = GRADES.slice(0, GRADES.indexOf(grade)).reduce((sum, other) => sum + bar[other], 0);
    expect(at >= before && at < before + bar[grade]).toBe(true);
  }
});

test('the needle falls on the bar that was shown, in the piece that says what happened', () => {
  const { room, bar } = duel();
  const seen = new Set();
  for (const { events, roll } of rolled(room, { type: 'attack', unit: 'A', target: 'b' }, 150)) {
    const damage = events.find(({ type, unit, by }) => type === 'hurt' && unit === 'b' && !by)?.damage;
    expect(roll.bar).toEqual(bar);
    expect(roll.grade).toBe(
      damage === undefined ? 'nothing' : damage >= 20 ? 'kill' : damage < 5 ? 'scratch' : 'wound',
    );
    seen.add(roll.grade);
  }
  expect(seen.size).toBe(4);
});

test("a shot at a keg has the keg's going off as its first piece", () => {
  const at = { x: 8.5, y: 2.5 };
  const seen = new Set();
  for (const { events, roll } of rolled(duel(at).room, { type: 'fire-at', unit: 'A', at }, 80)) {
    expect(roll.grade === 'kill').toBe(events.some(({ type }) => type === 'burst'));
    seen.add(roll.grade);
  }
  expect(seen).toEqual(new Set(['kill', 'nothing']));
});

test('a side is not told the bar of a target whom it cannot see', () => {
  const room = fight('A#...\n.....\n##.##\n..b..', {}, { first: 'enemy' });
  const result = { events: room.do({ type: 'stance', unit: 'b', stance: 'crouched' }), state: room.state };
  const impact = { target: 'nobody in sight', victim: undefined };
  const event = { type: 'fired', unit: 'b', impact, roll: { at: 0.5 } };
  const [known] = knownTo('party', {
    ...result,
    events: [{ event, state: room.state, witnesses: ['party'] }],
  }).events;
  expect(known.event.roll).toBeUndefined();
});

test.each([
  [0.2, 0.1, 'long-shot'],
  [0.2, 0.21, 'near-miss'],
  [0.6, 0.59, 'near-hit'],
  [0.6, 0.5, undefined],
  [0.6, 0.7, undefined],
])('at a chance of %d, a roll of %d is %s', (hit, at, drama) => {
  const bar = { kill: 0, wound: hit, scratch: 0, nothing: 1 - hit };
  expect(dramaOf({ bar, at, grade: at < hit ? 'wound' : 'nothing' })).toBe(drama);
});

test('a long shot is called at its price', () => {
  expect([0.2, 0.05].map(priceWords)).toEqual(['4 to 1', '19 to 1']);
});
