import { expect, test } from 'vitest';
import { squareAt } from '../../src/geometry/box.ts';
import { outlinesTouch } from '../../src/geometry/crossing.ts';
import { heading, turned } from '../../src/geometry/exact.ts';
import { ellipse, mapOutline, polyline, rectangle } from '../../src/geometry/outline.ts';
import { between, distance } from '../../src/geometry/point.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { bodiesOverlap, canStand, canWalk } from '../../src/world/ground.ts';
import { metresTo, placeOf, reachFrom, routeWithin } from '../../src/world/reach.ts';
import { regionAt } from '../../src/world/regions.ts';
import { findRoute, routeLength, routeToward } from '../../src/world/route.ts';
import { nearestSpot } from '../../src/world/spots.ts';
import { buildWorld, changedWorld, codeAt, isFree } from '../../src/world/world.ts';
import { levelOf } from '../room.ts';
import { wall as plainWall } from '../draw-world.ts';

const BOUNDS = { left: 0, top: 0, right: 20, bottom: 20 };
const wall = (outline, id = 0, more = {}) => plainWall(outline, { id, ...more });
const box = (left, top, right, bottom) => rectangle({ left, top, right, bottom });
const groundOf = (shapes, bodies = []) => ({ world: buildWorld(BOUNDS, shapes), bodies });
const along = (route) =>
  route
    .slice(1)
    .flatMap((to, n) => Array.from({ length: 101 }, (_, step) => between(route[n], to, step / 100)));
const intrudes = (route, shapes) =>
  along(route).some((at) =>
    shapes.some(({ outline }) => outlinesTouch(rectangle(squareAt(at, 0.2249)), outline, 0)),
  );

function randomMap(seed) {
  const random = rollsFrom(seed);
  const point = () => ({ x: 1 + random() * 18, y: 1 + random() * 18 });
  const shapes = Array.from({ length: 16 }, (_, id) => {
    const [at, by] = [point(), heading(random() * 360)];
    const outline = [
      box(0, 0, 0.1 + random() * 5, 0.02 + random()),
      ellipse({ x: 0, y: 0 }, 0.1 + random(), 0.3),
      polyline([
        { x: 0, y: 0 },
        { x: 3, y: 0 },
        { x: 3, y: 2 },
      ]),
    ][id % 3];
    return wall(
      mapOutline(outline, (p) => ({ x: turned(p, by).x + at.x, y: turned(p, by).y + at.y })),
      id,
    );
  });
  const ground = groundOf(shapes);
  const spot = () => nearestSpot(ground, point());
  for (let n = 0; n < 6; n++) ground.bodies.push(spot());
  return { shapes, ground, spot };
}

test.each([0, 0.06, 0.125, 0.2])(
  'a route through a 1 m door, %f m off the grid, is taut and touches no wall',
  (shift) => {
    const [top, bottom] = [9 + shift, 10 + shift];
    const shapes = [wall(box(10, 0, 10.3, top)), wall(box(10, bottom, 10.3, 20), 1)];
    const [from, to] = [
      { x: 4, y: 3 },
      { x: 17, y: 2 },
    ];
    const route = findRoute(groundOf(shapes), from, to);
    // The shortest walk of a body that scrapes the door's jamb.
    const taut = routeLength([from, { x: 9.775, y: top + 0.225 }, { x: 10.525, y: top + 0.225 }, to]);
    expect(routeLength(route) / taut).toBeGreaterThanOrEqual(1);
    expect(routeLength(route) / taut).toBeLessThan(1.04);
    expect(route).toHaveLength(4);
    expect(intrudes(route, shapes)).toBe(false);
  },
);

test('a slanted doorway of 1.4 m lets one through, and one of 0.6 m does not', () => {
  const passes = (width) => {
    const half = width / 2 / Math.SQRT2;
    const lines = [
      polyline([
        { x: 0, y: 0 },
        { x: 10 - half, y: 10 - half },
      ]),
      polyline([
        { x: 10 + half, y: 10 + half },
        { x: 20, y: 20 },
      ]),
    ];
    return (
      findRoute(groundOf(lines.map((line, id) => wall(line, id))), { x: 15, y: 5 }, { x: 5, y: 12 }) !==
      undefined
    );
  };
  expect([passes(1.4), passes(0.6)]).toEqual([true, false]);
});

test('a sealed room is unreachable, and a click in it goes to the nearest spot outside', () => {
  const { bounds, shapes } = levelOf(`
    .........
    ....####.
    ....#..#.
    ....####.
    .........`);
  const ground = { world: buildWorld(bounds, shapes), bodies: [] };
  const [from, inside] = [
    { x: 1, y: 2.5 },
    { x: 6, y: 2.3 },
  ];
  expect(regionAt(ground.world, inside)).not.toBe(regionAt(ground.world, from));
  expect(findRoute(ground, from, inside)).toBeUndefined();
  expect(distance(routeToward(ground, from, inside).at(-1), { x: 6, y: 0.75 })).toBeLessThan(0.02);
});

test('people walk under a lintel, and not past the edge of the map', () => {
  const { world } = groundOf([wall(box(5, 0, 6, 20), 0, { elevation: 2, height: 1 })]);
  expect([5.5, 0.3, 0.2, -1].map((x) => isFree(world, { x, y: 5 }))).toEqual([true, true, false, false]);
});

test('someone in the only doorway is walked up to, not through', () => {
  const ground = groundOf(
    [wall(box(10, 0, 10.3, 9)), wall(box(10, 10, 10.3, 20), 1)],
    [{ x: 10.15, y: 9.5 }],
  );
  const end = routeToward(ground, { x: 4, y: 9.5 }, { x: 16, y: 9.5 }).at(-1);
  expect(end.x).toBeGreaterThan(9.4);
  expect(canStand(ground, end)).toBe(true);
});

test('a long way round is found, however far from the two ends it leads', () => {
  const world = buildWorld({ left: 0, top: 0, right: 20, bottom: 90 }, [wall(box(10, 0, 10.2, 85))]);
  expect(routeLength(findRoute({ world, bodies: [] }, { x: 9, y: 2 }, { x: 11, y: 2 }))).toBeCloseTo(
    167.3,
    0,
  );
});

test('on random maps, routes are walkable and keep bodies out of walls and of each other', () => {
  let found = 0;
  for (let seed = 0; seed < 25; seed++) {
    const { shapes, ground, spot } = randomMap(seed);
    for (let pair = 0; pair < 4; pair++) {
      const [from, to] = [spot(), spot()];
      const route = findRoute(ground, from, to);
      if (!route) continue;
      found++;
      expect([route[0], route.at(-1)]).toEqual([from, to]);
      expect(route.slice(1).every((point, n) => canWalk(ground, route[n], point))).toBe(true);
      expect(intrudes(route, shapes)).toBe(false);
      expect(along(route).some((at) => ground.bodies.some((body) => bodiesOverlap(at, body)))).toBe(false);
    }
  }
  expect(found).toBeGreaterThan(85);
});

test('all that the reach shows can be walked to for no more than it says, and little else can', () => {
  let [checked, missed] = [0, 0];
  for (let seed = 0; seed < 12; seed++) {
    const { ground, spot } = randomMap(seed);
    const from = spot();
    const reach = reachFrom(ground, from, 8);
    for (let cell = 0; cell < reach.metres.length; cell += 61) {
      const to = placeOf(reach, cell);
      if (metresTo(reach, to) < Infinity) {
        const route = routeWithin(reach, to);
        expect(route.slice(1).every((point, n) => canWalk(ground, route[n], point))).toBe(true);
        expect(routeLength(route)).toBeLessThanOrEqual(metresTo(reach, to) + 1e-9);
        checked++;
      } else if (distance(from, to) < 8) {
        const route = findRoute(ground, from, to);
        if (route && routeLength(route) < 7.3) missed++;
      }
    }
  }
  expect(checked).toBeGreaterThan(250);
  expect(missed).toBe(0);
});

test('taking a shape away gives the grid that never had it, and shares the chunks that it did not touch', () => {
  const { shapes, ground } = randomMap(3);
  const [changed, fresh] = [
    changedWorld(ground.world, [], [shapes[1]]),
    buildWorld(BOUNDS, shapes.toSpliced(1, 1)),
  ];
  const listed = (world) =>
    Array.from({ length: 6400 }, (_, n) =>
      world.listings
        .shapes(codeAt(world, n % 80, Math.floor(n / 80)))
        .map(({ id }) => id)
        .join(),
    );
  expect(listed(changed)).toEqual(listed(fresh));
  expect(listed(ground.world)).not.toEqual(listed(fresh));
  expect(changed.chunks.filter((chunk, n) => chunk !== ground.world.chunks[n]).length).toBeLessThanOrEqual(4);
});

test('tens of thousands of walls on one spot fit in memory', () => {
  const shapes = Array.from({ length: 30_000 }, (_, id) => wall(box(5, 5, 5.1, 5.1), id));
  const world = changedWorld(buildWorld(BOUNDS, shapes), [], [shapes[7]]);
  expect(world.listings.shapes(codeAt(world, 20, 20)).map(({ id }) => id)).toEqual(
    shapes.toSpliced(7, 1).map(({ id }) => id),
  );
});
