// What is always true of sight, judged by the oracle on seeded random maps.
import { beforeAll, expect, test } from 'vitest';
import { polyline } from '../../src/geometry/outline.ts';
import { cornerRays, fullCheck, sees } from '../../src/visibility/full-check.ts';
import { glance } from '../../src/visibility/glance.ts';
import { castRay } from '../../src/visibility/ray.ts';
import { Chance, at, box, cover, mapOf, seeds, wall } from '../draw-world.ts';
import { CRACK, bodiesSee, clearance, eyeLineIsFree } from '../oracle.ts';

const pairs = [];
beforeAll(() => {
  for (const seed of seeds(30)) {
    const chance = new Chance(seed);
    const map = mapOf(Array.from({ length: 18 }, () => chance.walls(chance.place())).flat());
    for (let n = 0; n < 100; n++) {
      const [a, b] = [chance.freePlace(map.world), chance.freePlace(map.world)];
      pairs.push({ ...map, a, b, chance, name: `seed ${seed}, pair ${n}` });
    }
  }
});
const breaking = (law) => pairs.filter((pair) => !law(pair)).map(({ name }) => name);

test('a ray is stopped exactly when it touches a wall at eye height, wherever its ends are', () => {
  const agrees = ({ world, shapes, chance }) => {
    const [a, b] = [chance.place(), chance.place()];
    return castRay(world, a, b) === 'stopped'
      ? !eyeLineIsFree(shapes, a, b, 2 * CRACK)
      : eyeLineIsFree(shapes, a, b);
  };
  expect(breaking(agrees)).toEqual([]);
});

test('a ray aimed exactly at a corner, a seam or a crack is stopped', () => {
  const stopped = ({ world, shapes, a, chance }) => {
    const { x, y } = chance.pick(chance.pick(shapes.filter(({ height }) => height === 3)).outline.points);
    return castRay(world, a, at(x + (x - a.x) / 10, y + (y - a.y) / 10)) === 'stopped';
  };
  expect(breaking(stopped)).toEqual([]);
});

test('A sees B exactly when B sees A', () => {
  const mutual = ({ world, a, b }) =>
    fullCheck(world, a, b).verdict === fullCheck(world, b, a).verdict &&
    glance(world, a, b) === glance(world, b, a);
  expect(breaking(mutual)).toEqual([]);
});

test('a glance that sees implies a full check that sees', () => {
  expect(
    breaking(({ world, a, b, chance }) => !glance(world, a, b, chance.stance()) || sees(world, a, b)),
  ).toEqual([]);
});

test('no ray starts inside or beyond a wall, even from a place that touches one', () => {
  const honest = ({ world, shapes, a, chance }) => {
    const corner = chance.pick(chance.pick(shapes).outline.points);
    const b = chance.near(corner, corner, 0.25);
    if (!eyeLineIsFree(shapes, b, b, 2 * CRACK))
      return !eyeLineIsFree(shapes, b, b) ? !sees(world, a, b) : true;
    const ends = cornerRays(world, a, b).flat();
    const onBody = (end, centre) =>
      Math.max(Math.abs(end.x - centre.x), Math.abs(end.y - centre.y)) < 0.2251 &&
      eyeLineIsFree(shapes, centre, end, 0);
    return ends.length === 18 && [...new Set(ends)].every((end) => onBody(end, a) || onBody(end, b));
  };
  expect(breaking(honest)).toEqual([]);
});

test('`clear` means that nothing stands near the line', () => {
  const open = ({ world, shapes, a, b }) =>
    fullCheck(world, a, b).verdict !== 'clear' ||
    shapes.every(({ outline }) => clearance(outline, a, b) > 0.03);
  expect(breaking(open)).toEqual([]);
});

test('nobody is seen through a wall, and at most 1.5% of truly visible pairs are refused', async ({
  annotate,
}) => {
  let [visible, refused] = [0, 0];
  const truthful = ({ world, shapes, a, b }) => {
    const [truly, seen] = [bodiesSee(shapes, a, b), sees(world, a, b)];
    if (truly) visible++;
    if (truly && !seen) refused++;
    return truly || !seen;
  };
  expect(breaking(truthful)).toEqual([]);
  await annotate(`Refused: ${refused} of ${visible} truly visible pairs, among ${pairs.length}.`);
  expect(visible / pairs.length).toSatisfy((share) => share > 0.2 && share < 0.8);
  expect(refused / visible).toBeLessThanOrEqual(0.015);
});

test.each([
  [0.00009, false],
  [0.001, true],
])('a crack of %f m lets sight through: %s', (crack, seen) => {
  const sideBySide = [wall(box(8, -4, 1, 12 - crack / 2)), wall(box(8, 8 + crack / 2, 1, 12))];
  const stacked = [
    wall(box(8, -4, 1, 24), { height: 1.35 - crack / 2 }),
    wall(box(8, -4, 1, 24), { elevation: 1.35 + crack / 2 }),
  ];
  for (const walls of [sideBySide, stacked]) expect(sees(mapOf(walls).world, at(2, 8), at(14, 8))).toBe(seen);
});

test('two people along a fence see each other with one ray', () => {
  const { world } = mapOf([wall(polyline([at(0, 7.78), at(16, 7.78)]))]);
  expect(fullCheck(world, at(2, 8.01), at(14, 8.01))).toEqual({ verdict: 'blocker', rays: 1 });
});

test('beyond the edge of the map is wall', () => {
  expect(fullCheck(mapOf([]).world, at(2, 8), at(-4.1, 8)).verdict).toBe('wall');
});

test.each([
  ['a low wall', wall(box(13, 6, 0.3, 4), { height: 1 }), false],
  ['a crate', cover(box(13, 6, 0.3, 4)), false],
  ['a hedge', cover(box(13, 6, 0.3, 4), { cover: 0.2 }), true],
  ['glass', cover(box(13, 6, 0.3, 4), { transparent: true }), true],
  ["the guard's own crate", cover(box(3, 6, 0.3, 4)), true],
])('a glance at someone crouched behind %s', (_, shape, noticed) => {
  const ends = [mapOf([shape]).world, at(2, 8), at(14, 8)];
  expect([glance(...ends, 'crouched'), glance(...ends), sees(...ends)]).toEqual([noticed, true, true]);
});
