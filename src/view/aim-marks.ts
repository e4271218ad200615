import type { NoShot, OutcomeTable } from '../shot/outcome.ts';
import type { World } from '../world/world.ts';
import { COLOUR } from './colours.ts';
import { visibleParts } from './occlusion.ts';
import type { Pen } from './pen.ts';
import { type Point3, between3, distance } from '../geometry/point.ts';
import { WEAPON_DROP } from './grip.ts';

/** Metres: a figure's weapon is drawn this far ahead of its middle. */
const MUZZLE_AHEAD = 0.55;

function lowered(point: Point3): Point3 {
  return { ...point, z: Math.max(0, point.z - WEAPON_DROP) };
}

/** The visible parts of a line of fire. It starts at the weapon, and passes behind the pictures of walls. */
function drawn(world: World, from: Point3, to: Point3): Point3[][] {
  const weapon = between3(from, to, Math.min(0.5, MUZZLE_AHEAD / distance(from, to)));
  return visibleParts(world, lowered(weapon), lowered(to));
}

/** The line of fire, a cross wherever one of the five rays meets a wall, and a ring on each thing in the way. */
export function drawAim(pen: Pen, world: World, table: OutcomeTable | NoShot): void {
  const { rays, fired, hitList } = table;
  const touchesWall = rays.some((ray) => ray.stops.length > 0);
  for (const ray of rays) {
    const stop = ray.stops[0];
    if (touchesWall && ray !== fired)
      pen.lines(drawn(world, ray.from, stop?.at ?? ray.to), {
        colour: stop ? COLOUR.amber : COLOUR.white,
        alpha: 0.4,
        width: 0.6,
      });
  }
  const end = fired.stops[0]?.at ?? fired.to;
  if (table.possible)
    pen.lines(drawn(world, fired.from, end), { colour: COLOUR.white, width: 1.2, edged: true });
  else
    pen.lines(drawn(world, fired.from, end), {
      colour: COLOUR.danger,
      width: 1.2,
      edged: true,
      dashed: true,
    });

  for (const { stops } of rays)
    if (stops[0]) pen.cross(lowered(stops[0].at), 2.2, { colour: COLOUR.amber, width: 1.2, edged: true });
  for (const { kind, at, clip } of hitList) {
    if (clip === 0)
      pen.ring(at, 0.09, {
        colour: kind === 'person' ? COLOUR.danger : COLOUR.gold,
        width: 1.2,
        edged: true,
      });
  }
  if (table.possible) pen.ring(lowered(fired.to), 0.1, { colour: COLOUR.white, width: 1.1, edged: true });
}
