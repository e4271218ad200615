import { expect, test } from 'vitest';
import { setUpDuel } from '../../src/range/duel.ts';
import { BANDS, bandOf } from '../../src/display/exposure-bands.ts';
import { ExposureMap, SQUARE } from '../../src/display/exposure.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { levelOf } from '../room.ts';
import { startGame } from '../start-game.ts';

const ROOM = `
  A.........=....a
  ................
  ....##..........
  ######..########
  ...............b
`;

function scene({ seesAll = false, explored = () => true } = {}) {
  const level = levelOf(ROOM);
  const stage = new Stage(level);
  const session = {
    stage,
    shown: { ...startGame(stage, 1).state, side: 'party' },
    explored: { has: explored },
  };
  const exposure = new ExposureMap({ session, commands: {} });
  if (seesAll) exposure.trueState = () => session.shown;
  const read = () => [...exposure.readings(level.bounds)].filter(Boolean);
  return { level, session, exposure, read };
}

const chanceAt = (readings, x, y) =>
  readings.find(({ column, row }) => column === Math.floor(x / SQUARE) && row === Math.floor(y / SQUARE))
    .chance;

test('a square has the odds that the game gives for the best enemy', () => {
  const { level, read } = scene({ seesAll: true });
  const readings = read();
  for (const at of [
    { x: 9.25, y: 0.75 },
    { x: 12.25, y: 1.75 },
    { x: 7.25, y: 4.25 },
    { x: 4.75, y: 4.25 },
  ]) {
    const odds = ['a', 'b'].map((name) => setUpDuel(level, { name }, { name: 'A', at }).table.hit ?? 0);
    expect(Math.max(...odds)).toBeGreaterThan(0);
    expect(chanceAt(readings, at.x, at.y)).toBeCloseTo(Math.max(...odds), 9);
  }
  expect(chanceAt(readings, 4.5, 2.5)).toBe(0);
});

test('a hidden enemy changes nothing for a player, nor does unexplored ground show', () => {
  const [withHidden, without] = [scene(), scene()];
  without.session.shown = {
    ...without.session.shown,
    units: without.session.shown.units.filter(({ name }) => name !== 'b'),
  };
  const readings = withHidden.read();
  expect(readings).toEqual(without.read());
  expect([chanceAt(readings, 12, 4.5), chanceAt(readings, 12, 1.5) > 0]).toEqual([0, true]);
  expect(
    scene({ explored: (x) => x < 1 })
      .read()
      .map(({ column }) => column),
  ).toEqual(Array.from({ length: 20 }, (_, n) => n % 2));
});

test('nothing is worked out twice, until something changes', () => {
  const { session, read } = scene({ seesAll: true });
  const before = read();
  expect(read()).toEqual([]);
  const units = session.shown.units.map((unit) =>
    unit.name === 'A' ? { ...unit, stance: 'crouched' } : unit,
  );
  session.shown = { ...session.shown, units };
  expect(chanceAt(read(), 9.25, 0.75)).toBeLessThan(chanceAt(before, 9.25, 0.75));
});

test('the bands can be told apart without colour', () => {
  const ink = BANDS.map(({ dots }) => dots.length);
  expect(ink.slice(1).every((dots, n) => dots > 1.5 * ink[n])).toBe(true);
  expect([0, 0.001, 0.25, 0.74, 1].map((chance) => BANDS.indexOf(bandOf(chance)))).toEqual([-1, 0, 1, 2, 3]);
});
