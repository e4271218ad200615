import { expect, test } from 'vitest';
import { explainSight, sees } from '../../src/visibility/full-check.ts';
import { buildWorld } from '../../src/world/world.ts';
import { placesOn, town } from '../bench/town.ts';

test("the overlay's verdict agrees with who is seen, in smoke too", () => {
  const { bounds, shapes } = town(26);
  const world = { ...buildWorld(bounds, shapes), clouds: [{ at: { x: 12.5, y: 12.5 }, radius: 4 }] };
  const place = placesOn(world, 1);
  const pairs = Array.from({ length: 300 }, () => [place(), place()]);
  const verdicts = pairs.map(([a, b]) => explainSight(world, a, b).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['clear', 'blocker', 'wall', 'smoke']));
  expect(verdicts.map((verdict) => verdict === 'clear' || verdict === 'blocker')).toEqual(
    pairs.map(([a, b]) => sees(world, a, b)),
  );
});
