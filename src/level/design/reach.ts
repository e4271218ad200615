// What cannot be walked to, even with every door open and everything that has a `when` out of the way.
import { touches } from '../../geometry/crossing.ts';
import { type Outline, centreOf } from '../../geometry/outline.ts';
import { clamp } from '../../geometry/point.ts';
import { quoted } from '../../tiled/problems.ts';
import { CELL } from '../../world/measures.ts';
import { regionAt, regionsOf } from '../../world/regions.ts';
import { type World, cellCentre, isOnMap, rowOf } from '../../world/world.ts';
import { type Layout, placeWords } from './plan.ts';

function canEnter(world: World, regions: ReadonlySet<number | undefined>, area: Outline): boolean {
  const { rows } = regionsOf(world);
  const lastRow = Math.min(rows.length - 1, rowOf(world, area.box.bottom));
  for (let row = Math.max(0, rowOf(world, area.box.top)); row <= lastRow; row++) {
    for (const { first, last, region } of rows[row]!) {
      if (!regions.has(region)) continue;
      const [west, east] = [cellCentre(world, first, row), cellCentre(world, last, row)];
      const y = clamp(west.y, area.box.top, area.box.bottom);
      if (touches(area, { x: west.x - CELL / 2, y }, { x: east.x + CELL / 2, y }, 0)) return true;
    }
  }
  return false;
}

export function checkReach({ loaded, ways, features, units, entrances, warn }: Layout): void {
  if (entrances.length === 0) return;
  const reached = new Set(entrances.map(({ at }) => regionAt(ways, at)));
  const cutOff = 'cannot be reached on foot from where the party starts.';

  for (const { title, placed, at, unit } of units) {
    const region = regionAt(ways, at);
    if ((unit.side === 'enemy' || unit.follows) && !reached.has(region))
      warn(`${title}, at ${placeWords(placed)}, ${cutOff}`, placed);
    const astray = unit.duty?.patrol?.points.find(
      (point) => !isOnMap(ways, point) || (regionAt(ways, point) ?? region) !== region,
    );
    if (astray) warn(`${title} cannot reach the point of its patrol at ${placeWords(astray)}.`, astray);
  }

  const areas = [
    ...features.exits.map(({ name, map, outline }) => ({
      title: `the Exit ${quoted(name || map)}`,
      outline,
    })),
    ...features.triggers.map(({ knot, outline }) => ({ title: `the Trigger for ${quoted(knot)}`, outline })),
    ...(loaded.level.objectives ?? [])
      .filter(({ goal }) => goal === 'reach' || goal === 'hold')
      .map(({ name, goal, outline }) => ({ title: `the Objective ${quoted(name || goal)}`, outline })),
  ];
  for (const { title, outline } of areas) {
    const at = centreOf(outline);
    if (!canEnter(ways, reached, outline)) warn(`${title}, at ${placeWords(at)}, ${cutOff}`, at);
  }
}
