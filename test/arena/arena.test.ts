import { expect, test } from 'vitest';
import { arena } from './arena.ts';
import { Stage } from '../../src/rules/state/stage.ts';
import { startPitchedFight } from '../../src/rules/start.ts';

const seeds = Array.from({ length: 20 }, (_, seed) => seed);

test.each(seeds)('map %i is the same from both ends', (seed) => {
  const level = arena(seed);
  const { right, bottom } = level.bounds;
  const place = ({ x, y }, turned) => (turned ? [right - x, bottom - y] : [x, y]).map((n) => n.toFixed(3));
  const shapes = (turned) =>
    level.shapes
      .map(({ id, name, height, outline }) =>
        [
          name,
          height,
          level.doors.some((door) => door.shape === id),
          outline.points.map((at) => place(at, turned).join()).sort(),
        ].join(),
      )
      .sort();
  expect(shapes(true)).toEqual(shapes(false));

  const { units } = startPitchedFight(new Stage(level), 1);
  const squad = (side) =>
    units
      .filter((unit) => unit.side === side)
      .map(({ kind, skill, at }) => [kind, skill, place(at, side === 'enemy')]);
  expect(squad('party')).toHaveLength(4);
  expect(squad('enemy')).toEqual(squad('party'));
});

test('a seed gives one map, and the maps between them hold every kind of thing', () => {
  expect(arena(3)).toEqual(arena(3));
  const names = new Set(seeds.flatMap((seed) => arena(seed).shapes.map((shape) => shape.name)));
  for (const name of ['wall', 'door', 'glass', 'low wall', 'crate', 'hedge', 'tree', 'water'])
    expect(names).toContain(name);
});
