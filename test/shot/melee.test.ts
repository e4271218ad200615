import { expect, test } from 'vitest';
import { meleeTable } from '../../src/shot/melee.ts';
import { sees } from '../../src/visibility/full-check.ts';
import { Chance, ROUND, at, box, cover, mapOf, person, seeds, wall } from '../draw-world.ts';
import { bodiesSee } from '../oracle.ts';

const blow = (world, from, to) =>
  meleeTable(world, { attacker: person('a', from), target: person('b', to), skill: 50, round: ROUND });
const across = (shapes, metres = 1.5) => blow(mapOf(shapes).world, at(5, 8), at(5 + metres, 8));
const barrier = box(5.7, 5, 0.1, 6);

test('a blow reaches 1.8 m', () => {
  expect(across([], 1.79).hit).toBeCloseTo(0.82, 9);
  expect(across([], 1.81).reason).toBe('out-of-range');
});

test.each([
  ['round a trunk', wall(box(5.65, 7.9, 0.2, 0.2))],
  ['over low cover', cover(barrier)],
  ['over a low wall', wall(barrier, { height: 1.1 })],
  ['through a hedge', cover(barrier, { height: 2, cover: 0.2 })],
])('it gets %s, less surely', (_, shape) => {
  const { hit, outcomes } = across([shape]);
  expect(hit).toBeCloseTo(0.656, 9);
  expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
});

test.each([
  ['a wall', wall(barrier), 'no-sight'],
  ['boards', cover(barrier, { height: 2, soak: 3 }), 'covered'],
  ['glass', cover(barrier, { elevation: 0.9, soak: 1, material: 'glass' }), 'covered'],
])('it never goes through %s', (_, shape, reason) => {
  expect(across([shape]).reason).toBe(reason);
});

test('among walls it needs only the full check, works both ways, and always has a way round', () => {
  const verdicts = new Set();
  for (const seed of seeds(400)) {
    const chance = new Chance(seed);
    const { world, shapes } = mapOf(chance.walls(at(8, 8), 1));
    const [a, b] = [0, 1].map(() => chance.freePlace(world, () => chance.near(at(8, 8), at(8, 8), 1)));
    if (!a || !b || Math.hypot(a.x - b.x, a.y - b.y) > 1.8) continue;
    const { possible } = blow(world, a, b);
    expect([sees(world, a, b), blow(world, b, a).possible], `seed ${seed}`).toEqual([possible, possible]);
    if (possible) expect(bodiesSee(shapes, a, b), `seed ${seed}`).toBe(true);
    verdicts.add(possible);
  }
  expect(verdicts.size).toBe(2);
});
