import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgeEnd, encloses, polygon } from '../../src/geometry/outline.ts';
import { distanceToSegment } from '../../src/geometry/point.ts';
import { subtract } from '../../src/level/subtract.ts';
import { box, boxes, corners, map, objects, played, tiles } from './maps.ts';

const river = tiles(['.11.', '.11.', '.11.'], { class: 'Blocker' });
const bridge = tiles(['....', '2222'], { class: 'Floor' });

test('a bridge one tile wide leaves a gap of one metre', async () => {
  expect(boxes(await played(map([river, bridge])))).toEqual([
    [1, 0, 3, 1],
    [1, 2, 3, 3],
  ]);
});

test('a floor cancels only blockers, and only on lower layers', async () => {
  expect(boxes(await played(map([bridge, river])))).toEqual([[1, 0, 3, 3]]);
  expect(boxes(await played(map([{ ...river, class: 'Wall' }, bridge])))).toEqual([[1, 0, 3, 3]]);
});

test('a floor cuts a line', async () => {
  const ditch = objects([box('Blocker', [2, 0], {}, { polyline: corners([0, 0], [0, 4]) })]);
  expect(boxes(await played(map([ditch, bridge])))).toEqual([
    [2, 0, 2, 1],
    [2, 2, 2, 4],
  ]);
});

test('planks that meet at a slant leave no sliver of water between them', async () => {
  const planks = [0, 1].map((n) =>
    box('Floor', [0, 2], {}, { rotation: 17, polygon: corners([0, n], [9, n], [9, n + 1], [0, n + 1]) }),
  );
  const { level } = await played(map([objects([box('Blocker', [2, 0, 3, 12])]), objects(planks)]));
  const onDeck = ({ x, y }: { x: number; y: number }) =>
    Math.abs((y - 2) * Math.cos(0.2967) - x * Math.sin(0.2967) - 1) < 0.99;
  expect(level.shapes.length).toBeGreaterThan(1);
  expect(level.shapes.flatMap(({ outline }) => outline.points).filter(onDeck)).toEqual([]);
});

test('what is left is exactly what is in the blocker and in no floor, for any polygons', () => {
  const point = (steps: number) =>
    fc
      .record({ x: fc.integer({ min: 0, max: steps }), y: fc.integer({ min: 0, max: steps }) })
      .map(({ x, y }) => ({ x: (x * 10) / steps, y: (y * 10) / steps }));
  const outline = fc.array(fc.oneof(point(5), point(97)), { minLength: 3, maxLength: 7 }).map(polygon);
  const probes = Array.from({ length: 400 }, (_, n) => ({
    x: (n % 20) / 2 + 0.1234,
    y: Math.floor(n / 20) / 2 + 0.2345,
  }));
  const law = fc.property(outline, fc.array(outline, { minLength: 1, maxLength: 3 }), (blocker, floors) => {
    const left = subtract(blocker, floors);
    const clear = probes.filter((probe) =>
      [blocker, ...floors].every((each) =>
        each.points.every((a, n) => distanceToSegment(probe, a, edgeEnd(each, n)) > 0.001),
      ),
    );
    expect(clear.map((probe) => left.filter((piece) => encloses(piece, probe)).length)).toEqual(
      clear.map((probe) =>
        Number(encloses(blocker, probe) && !floors.some((floor) => encloses(floor, probe))),
      ),
    );
  });
  fc.assert(law, { seed: 1, numRuns: 400 });
});
