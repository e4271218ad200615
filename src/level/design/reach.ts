// What cannot be walked to, even with every door open and everything that has a `when` out of the way.
import { touches } from '../../geometry/crossing.ts';
import { type Outline, centreOf } from '../../geometry/outline.ts';
import { clamp, type Point } from '../../geometry/point.ts';
import { GOAL_RULES } from '../../rules/objectives/goals.ts';
import { quoted } from '../../tiled/problems.ts';
import { CELL } from '../../world/measures.ts';
import { regionAt, regionsOf } from '../../world/regions.ts';
import { nearestSpot } from '../../world/spots.ts';
import { type World, cellCentre, changedWorld, isOnMap, rowOf } from '../../world/world.ts';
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

export function checkReach(plan: Layout): void {
  const { loaded, ways, entrances, warn } = plan;
  if (entrances.length === 0) return;
  const found = new Set<string>();
  reachOn(plan, ways, (what, at) => {
    found.add(what);
    warn(`${what} cannot be reached on foot from where the party starts.`, at);
  });
  checkPatrols(plan);
  const ice = loaded.level.shapes.filter((shape) => shape.ice);
  if (ice.length > 0)
    reachOn(plan, changedWorld(ways, ice, []), (what, at) => {
      if (!found.has(what)) warn(`${what} is cut off if the ice is broken. Give it another way.`, at);
    });
}

function checkPatrols({ ways, units, warn }: Layout): void {
  for (const { title, at, unit } of units) {
    const region = regionAt(ways, at);
    const astray = unit.duty?.patrol?.points.find(
      (point) => !isOnMap(ways, point) || (regionAt(ways, point) ?? region) !== region,
    );
    if (astray) warn(`${title} cannot reach the point of its patrol at ${placeWords(astray)}.`, astray);
  }
}

function reachOn(
  { loaded, features, units, entrances }: Layout,
  ways: World,
  cutOff: (what: string, at: Point) => void,
): void {
  // Whoever stands on ice that breaks is washed to the nearest ground.
  const regionOf = (at: Point): number | undefined =>
    regionAt(ways, nearestSpot({ world: ways, bodies: [] }, at) ?? at);
  const reached = new Set(entrances.map(({ at }) => regionOf(at)));

  for (const { title, placed, at, unit } of units)
    if ((unit.side === 'enemy' || unit.follows) && !reached.has(regionOf(at)))
      cutOff(`${title}, at ${placeWords(placed)},`, placed);

  const areas = [
    ...features.exits.map(({ name, map, outline }) => ({
      title: `the Exit ${quoted(name || map)}`,
      outline,
    })),
    ...features.triggers.map(({ knot, outline }) => ({ title: `the Trigger for ${quoted(knot)}`, outline })),
    ...(loaded.level.objectives ?? [])
      .filter(({ goal }) => GOAL_RULES[goal].hasArea)
      .map(({ name, goal, outline }) => ({ title: `the Objective ${quoted(name || goal)}`, outline })),
  ];
  for (const { title, outline } of areas) {
    const at = centreOf(outline);
    if (!canEnter(ways, reached, outline)) cutOff(`${title}, at ${placeWords(at)},`, at);
  }
}
