import { expect, test } from 'vitest';
import { Buckets, withinReach } from '../../src/geometry/buckets.ts';
import { rectangle } from '../../src/geometry/outline.ts';
import { distance } from '../../src/geometry/point.ts';
import { apply } from '../../src/rules/apply.ts';
import { rollsFrom } from '../../src/rules/state/dice.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { initialDraft } from '../../src/rules/start.ts';
import { canWalk } from '../../src/world/ground.ts';
import { regionAt } from '../../src/world/regions.ts';
import { findRoute, routeLength } from '../../src/world/route.ts';
import { searchCells } from '../../src/world/search.ts';
import { nearestSpot } from '../../src/world/spots.ts';
import { pullTaut } from '../../src/world/taut.ts';
import { buildWorld, cellCentre, codeAt, isFreeCell } from '../../src/world/world.ts';
import { peopled, placesOn, town } from '../bench/town.ts';
import { runToEnd } from '../../src/world/coroutine.ts';

const cellsOf = ({ columns, rows }) =>
  Array.from({ length: columns * rows }, (_, n) => [n % columns, Math.floor(n / columns)]);

test('regions are what a flood from cell to cell finds, on a map that ends inside a chunk', () => {
  const { bounds, shapes } = town(39);
  const world = buildWorld(bounds, shapes);
  const [flooded, regions, strays] = [new Set<number>(), [], []];
  for (const start of cellsOf(world)) {
    const region = regionAt(world, cellCentre(world, ...start));
    if ((region !== undefined) !== isFreeCell(world, ...start)) strays.push(start);
    const waiting = [start];
    for (const [x, y] of waiting) {
      if (!isFreeCell(world, x, y) || flooded.has(y * world.columns + x)) continue;
      flooded.add(y * world.columns + x);
      if (regionAt(world, cellCentre(world, x, y)) !== region) strays.push([x, y]);
      waiting.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
    if (waiting.length > 1) regions.push(region);
  }
  expect(strays).toEqual([]);
  expect(regions.length).toBeGreaterThan(3);
  expect(new Set(regions).size).toBe(regions.length);
});

test('routes found chunk by chunk can be walked among people, and are nearly as short as one search of the whole map', () => {
  const { bounds, shapes } = town(52);
  const world = buildWorld(
    bounds,
    shapes.filter(({ name }) => name !== 'door'),
  );
  const place = placesOn(world, 1);
  const ground = { world, bodies: Array.from({ length: 20 }, () => place()) };
  const excess = [];
  while (excess.length < 20) {
    const [from, to] = [place(), place()];
    if (distance(from, to) < 35) continue;
    const [route, cells] = [findRoute(ground, from, to), searchCells(ground, from, to, bounds)];
    expect(route !== undefined).toBe(cells !== undefined);
    if (!route) continue;
    expect(route.slice(1).every((point, n) => canWalk(ground, route[n], point))).toBe(true);
    excess.push(routeLength(route) / routeLength(runToEnd(pullTaut(ground, [from, ...cells, to]))) - 1);
  }
  expect(Math.max(...excess)).toBeLessThan(0.04);
});

test('a search too wide to be careful still finds the only way', () => {
  const { bounds, shapes } = town(260);
  const outline = rectangle({ left: 129.5, top: 0, right: 130, bottom: 258 });
  const wall = { ...shapes.find(({ name }) => name === 'wall'), id: shapes.length, outline };
  const ground = { world: buildWorld(bounds, [...shapes, wall]), bodies: [] };
  const route = findRoute(ground, ...[120, 140].map((x) => nearestSpot(ground, { x, y: 0.5 })));
  expect(route.slice(1).every((point, n) => canWalk(ground, route[n], point))).toBe(true);
  expect(routeLength(route)).toBeLessThan(1.1 * 2 * 258);
});

test('a stage gives the same grid however it came to it, and a change leaves other chunks alone', () => {
  const level = town(26);
  const played = new Stage(level);
  const random = rollsFrom(2);
  const some = (ids) => ids.filter(() => random() < 0.4);
  const listed = (world) =>
    cellsOf(world)
      .map((cell) =>
        world.listings
          .shapes(codeAt(world, ...cell))
          .map(({ id }) => id)
          .join(),
      )
      .join(';');
  const crate = level.shapes.find(({ name }) => name === 'crate');
  let { terrain } = initialDraft(played, 1).state;
  for (let change = 0; change < 12; change++) {
    const raisedCover = some([0, 1, 2]).map((n) => ({
      id: level.shapes.length + n,
      ability: 'ward',
      at: crate.outline.points[n],
      facing: { x: 1, y: 0 },
    }));
    terrain = {
      ...terrain,
      raisedCover,
      absent: some(level.shapes.map(({ id }) => id).filter((id) => id !== crate.id)),
    };
    expect(listed(played.world({ terrain }))).toBe(listed(new Stage(level).world({ terrain })));
  }
  const [before, after] = [terrain, { ...terrain, broken: [crate.id] }].map((each) =>
    played.world({ terrain: each }),
  );
  expect(after.chunks.filter((chunk, n) => chunk !== before.chunks[n]).length).toBeLessThanOrEqual(4);
});

test('a crowd that needs routes at once gets them over several ticks, and nobody is left out', () => {
  const level = town(26);
  const world = buildWorld(level.bounds, level.shapes);
  const place = placesOn(world, 3);
  const units = peopled(level, world, 40, 1).units.map((unit) => {
    let goal = place();
    while (canWalk({ world, bodies: [] }, unit.at, goal) || distance(unit.at, goal) < 8) goal = place();
    return unit.side === 'party'
      ? unit
      : { ...unit, side: 'neutral', patrol: { points: [goal], loop: true } };
  });
  const stage = new Stage({ ...level, units });
  let { state } = initialDraft(stage, 1);
  const off = new Set();
  for (let tick = 1; tick <= 11; tick++) {
    state = apply(stage, state, { type: 'tick' }, 'party').state;
    for (const { name, walk } of state.units) if (walk) off.add(name);
    if (tick === 1) expect(off.size).toBeLessThan(15);
  }
  expect(off.size).toBe(40);
});

test('buckets lose nobody, either side of zero and after a move', () => {
  const random = rollsFrom(4);
  const point = () => ({ x: 60 * random() - 30, y: 60 * random() - 30 });
  const things = Array.from({ length: 60 }, () => ({ at: point() }));
  const buckets = new Buckets(8);
  for (const thing of things) buckets.add(thing, thing.at);
  for (const thing of things) buckets.move(thing, thing.at, (thing.at = point()));
  const near = withinReach(things, 9);
  for (let n = 0; n < 200; n++) {
    const at = point();
    const inRange = (thing) => distance(thing.at, at) <= 9;
    const expected = things.filter(inRange);
    expect(near(at).filter(inRange)).toEqual(expected);
    expect(
      buckets
        .around(at, 9)
        .filter(inRange)
        .sort((a, b) => things.indexOf(a) - things.indexOf(b)),
    ).toEqual(expected);
  }
});
