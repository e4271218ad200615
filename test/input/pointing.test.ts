import { expect, test } from 'vitest';
import { previewOf } from '../../src/input/preview.ts';
import { play } from './play.ts';

const LONG_WALL = ['A'.padEnd(60, '.'), '#'.repeat(58).padEnd(60, '.'), '.'.repeat(60)].join('\n');
let clock = 0;
const noTime = () => (clock += 1000);

test('a route that there is no time for is shown frames later, the same, and never for another place', () => {
  const { controls, session } = play(LONG_WALL);
  const { pointing } = controls;
  pointing.point = { x: 3, y: 0.5 };
  controls.update(0, noTime);
  expect(pointing.preview.from).toEqual(pointing.point);

  pointing.point = { x: 1, y: 2.5 };
  let frames = 0;
  // The game ticks all the while, which must not begin the search again.
  do controls.update(50, noTime);
  while (!pointing.preview && ++frames < 500);
  expect(frames).toBeGreaterThan(3);
  expect(pointing.preview.steps).toEqual(previewOf(session.stage, session.state, pointing.intent).steps);
  expect(pointing.preview.from).toEqual(pointing.point);
});

test('a click does not wait for the preview', () => {
  const { controls, done } = play(LONG_WALL);
  controls.pointing.point = { x: 1, y: 2.5 };
  controls.update(0, noTime);
  expect(controls.pointing.preview).toBeUndefined();
  controls.act();
  expect(done()).toEqual(['move']);
});
