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

test('anywhere on or beside a keg offers the same shot at it, and the ground a little way off a walk', () => {
  const { controls } = play('A.......!...\n..........a.');
  const intentAt = (x, y) => {
    controls.pointing.clear();
    controls.update(0);
    controls.pointing.point = { x, y };
    controls.update(0);
    return controls.pointing.intent;
  };
  const shot = { type: 'fire-at', unit: 'A', at: { x: 8.5, y: 0.5 }, aim: 0 };
  expect([intentAt(8.5, 0.7), intentAt(8.5, 0.1), intentAt(8.25, 0.4)]).toEqual([shot, shot, shot]);
  expect(intentAt(7.6, 0.5).type).toBe('go');
  controls.pointing.tool = 'spot';
  expect(intentAt(7.6, 0.5)).toEqual(shot);
});

test("the map stays under the mouse when a shot is fired at the screen's very edge", async () => {
  const row = '.'.repeat(60);
  const { controls, seconds, done } = play(
    [...Array(20).fill(row), `${'.'.repeat(20)}A..........a`.padEnd(60, '.'), ...Array(20).fill(row)].join(
      '\n',
    ),
    { a: { health: 900 } },
    undefined,
    true,
  );
  const { camera } = controls;
  camera.centre = { x: 31.5 - (camera.width / 2 - 10) / camera.scale, y: 20.5 };
  camera.drag(0, 0);
  controls.mouse = camera.toScreen({ x: 31.5, y: 20.2 });
  const { centre } = camera;
  controls.act();
  await seconds(2);
  expect([done(), camera.centre, controls.pointing.intent.type]).toEqual([['attack'], centre, 'attack']);
});
