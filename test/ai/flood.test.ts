import { expect, test } from 'vitest';
import { Flood } from '../../src/ai/flood.ts';
import { buildWorld } from '../../src/world/world.ts';
import { placesOn, town } from '../bench/town.ts';

test('a flood gives the same distances however little of it has been asked for', () => {
  const { bounds, shapes } = town(39);
  const shut = buildWorld(bounds, shapes);
  const world = buildWorld(
    bounds,
    shapes.filter(({ name }) => name !== 'door'),
  );
  const place = placesOn(shut, 1);
  const [from, ground] = [place(), { world, bodies: [place(), place()] }];
  const whole = new Flood(ground, from, 25, shut);
  expect(whole.cells.length).toBeGreaterThan(5000);
  const goals = Array.from({ length: 40 }, () => place());
  const asked = goals.map((to) => new Flood(ground, from, 25, shut).metresTo(to));
  expect(asked).toEqual(goals.map((to) => whole.metresTo(to)));
  expect(asked).toContain(Infinity);
});
