import { expect, test } from 'vitest';
import { takeOut } from '../../src/rules/actions/harm.ts';
import { MapDraft } from '../../src/rules/state/draft.ts';
import { breakChance } from '../../src/rules/state/stress.ts';
import { fight } from '../room.ts';

const endTurn = { type: 'end-turn' };
const GUNHANDS = Object.fromEntries('abcd'.split('').map((name) => [name, { kind: 'gunhand' }]));
const gang = (units, seed) =>
  fight('.A....a..........\n......b.c.d......', { ...GUNHANDS, ...units }, { seed });

function fell(room, ...names) {
  const draft = new MapDraft(room.stage, room.state);
  for (const name of names) takeOut(draft, name);
  room.state = draft.state;
  return room;
}

test('each loss counts for more than the last, and a leader for more again', () => {
  const room = gang();
  expect(['b', 'c', 'd'].map((name) => fell(room, name).unit('a').stress)).toEqual([23, 53, 98]);
  expect(fell(gang({ b: { kind: 'captain' } }), 'b').unit('a').stress).toBe(58);
});

test('an attack from behind shakes more than one from the front', () => {
  const stress = [-1, 1].map((x) => {
    const room = gang().edit('a', { facing: { x, y: 0 }, armour: 40, maxHealth: 999, health: 999 });
    room.do({ type: 'attack', unit: 'A', target: 'a' });
    return room.unit('a').stress;
  });
  expect(stress).toEqual([3, 12]);
});

test('they break as often as was shown', () => {
  const room = gang().edit('a', { stress: 70 });
  const start = room.state;
  expect(breakChance(room.unit('a'))).toBe(0.4);
  for (let n = 0; n < 200; n++) {
    room.state = { ...start, dice: room.state.dice };
    room.do(endTurn);
  }
  const broke = room.happened('nerve').filter((event) => event.broke).length;
  expect(Math.abs(broke - 80)).toBeLessThan(3 * Math.sqrt(200 * 0.4 * 0.6));
});

test('the broken run and lose their turn, and the second time they give up', () => {
  const room = gang().edit('a', { stress: 150 });
  room.do(endTurn);
  expect(room.unit('a')).toMatchObject({ broken: 'ran', ap: 0, health: 30 });
  expect(room.unit('a').at.x).toBeGreaterThan(13);
  room.do(endTurn);
  room.do(endTurn);
  expect(room.happened('fell')).toEqual([{ type: 'fell', unit: 'a', gaveUp: true }]);
});

test.each([1, 2, 3, 4, 5])(
  'the last of a gang gives up within three rounds, even out of sight (seed %i)',
  (seed) => {
    const room = fell(fight('.A..#.a.b.c', GUNHANDS, { seed }), 'b', 'c');
    for (let turn = 0; turn < 5 && room.state.phase === 'combat'; turn++) room.do(endTurn);
    expect(room.state.phase).toBe('won');
  },
);

test('heroes, brutes and those whose death is in the story never break', () => {
  const room = fell(gang({ a: { kind: 'gunhand', fearless: true }, b: { kind: 'brute' } }), 'c', 'd');
  expect(['A', 'a', 'b'].map((name) => breakChance({ ...room.unit(name), stress: 999 }))).toEqual([0, 0, 0]);
});
