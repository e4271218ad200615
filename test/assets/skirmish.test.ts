import { expect, test } from 'vitest';
import { openMap } from '../../src/cli/linked-maps.ts';
import { openLevel } from '../../src/cli/places.ts';
import { glance } from '../../src/visibility/glance.ts';
import { findRoute } from '../../src/world/route.ts';

const { level, problems } = await openMap('maps/skirmish.tmj');
const { world, place } = openLevel(level);
const enemies = level.units.filter(({ side }) => side === 'enemy');

test('the skirmish loads with no problems, and nobody has to be moved to stand', () => {
  expect(problems).toEqual([]);
  expect(level.units.map(({ name }) => place(name))).toEqual(level.units.map(({ at }) => at));
});

test('at least two enemies see Mara at once, from 11 to 14 m', () => {
  const mara = place('Mara');
  const watchers = enemies.filter(({ at }) => {
    const metres = Math.hypot(at.x - mara.x, at.y - mara.y);
    return metres >= 11 && metres <= 14 && glance(world, at, mara);
  });
  expect(watchers.length).toBeGreaterThanOrEqual(2);
});

test('every enemy and every room can be reached without opening a door', () => {
  const goals = [...enemies.map(({ at }) => at), { x: 25, y: 5 }, { x: 27.5, y: 19.5 }];
  expect(goals.filter((goal) => !findRoute({ world, bodies: [] }, place('Bram'), goal))).toEqual([]);
});
