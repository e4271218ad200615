import { expect, test } from 'vitest';
import { polyline } from '../../src/geometry/outline.ts';
import { BURST_HEIGHT, blastEffect } from '../../src/shot/blast.ts';
import { Chance, at, box, cover, mapOf, person, seeds, wall } from '../draw-world.ts';

const BLAST = { at: at(8, 8), radius: 2.5, damage: 24 };
const damageTo = (shapes, place, stance) =>
  blastEffect(mapOf(shapes).world, BLAST, [person('a', place, stance)]).wounds[0]?.damage ?? 0;

test('damage falls to half at the rim, and to nothing beyond it', () => {
  expect([8, 9.25, 10.5, 10.51].map((x) => damageTo([], at(x, 8)))).toEqual([24, 18, 12, 0]);
});

test('a low wall shields part of someone standing, and all of someone crouched', () => {
  const low = [wall(box(9.5, 5, 0.2, 6), { height: BURST_HEIGHT + 0.2 })];
  expect([damageTo(low, at(10.5, 8)), damageTo(low, at(10.5, 8), 'crouched')]).toEqual([4, 0]);
});

test('cover soaks its share once, however many pieces it is drawn in', () => {
  const boards = (x, width) => cover(box(x, 5, width, 6), { height: 2, soak: 5 });
  expect(damageTo([boards(9, 0.4)], at(10.5, 8))).toBe(7);
  expect(damageTo([boards(9, 0.2), boards(9.2, 0.2)], at(10.5, 8))).toBe(7);
});

test('nobody and nothing beyond a wall is harmed, at any angle', () => {
  let spared = 0;
  for (const seed of seeds(100)) {
    const chance = new Chance(seed);
    const [angle, away] = [chance.between(0, 7), chance.between(0.001, 1)];
    const point = (out, aside) =>
      at(
        8 + out * Math.cos(angle) - aside * Math.sin(angle),
        8 + out * Math.sin(angle) + aside * Math.cos(angle),
      );
    const crate = cover(polyline([point(away + 0.001, -1), point(away + 0.5, 1)]), { soak: 14 });
    const people = [
      person('a', point(away + chance.between(0.23, 1), chance.between(-1, 1)), chance.stance()),
    ];
    const screen = wall(polyline([point(away, -5), point(away, 5)]));
    expect(blastEffect(mapOf([crate, screen]).world, BLAST, people), `seed ${seed}`).toEqual({
      wounds: [],
      wear: [],
    });
    if (blastEffect(mapOf([crate]).world, BLAST, people).wounds.length > 0) spared++;
  }
  expect(spared).toBeGreaterThan(50);
});

test('one more obstacle never adds to a wound', () => {
  for (const seed of seeds(200)) {
    const chance = new Chance(seed);
    const place = chance.near(BLAST.at, BLAST.at, 1.7);
    const [first, second] = [0, 1].map(() => chance.obstacle(chance.near(BLAST.at, place, 0.3)));
    expect(damageTo([first, second], place), `seed ${seed}`).toBeLessThanOrEqual(damageTo([first], place));
  }
});
