import type { NoShot, OutcomeTable } from '../shot/shot.ts';
import { COLOUR } from './colours.ts';
import type { Pen } from './pen.ts';

/** The line of fire, a cross wherever one of the five rays meets a wall, and a ring on each thing in the way. */
export function drawAim(pen: Pen, table: OutcomeTable | NoShot): void {
  const { rays, fired, hitList } = table;
  const touchesWall = rays.some((ray) => ray.stops.length > 0);
  for (const ray of rays) {
    const stop = ray.stops[0];
    if (touchesWall && ray !== fired)
      pen.line([ray.from, stop?.at ?? ray.to], {
        colour: stop ? COLOUR.amber : COLOUR.white,
        alpha: 0.4,
        width: 0.6,
      });
  }
  const end = fired.stops[0]?.at ?? fired.to;
  if (table.possible) pen.line([fired.from, end], { colour: COLOUR.white, width: 1.2, edged: true });
  else pen.line([fired.from, end], { colour: COLOUR.danger, width: 1.2, edged: true, dashed: true });

  for (const { stops } of rays)
    if (stops[0]) pen.cross(stops[0].at, 2.2, { colour: COLOUR.amber, width: 1.2, edged: true });
  for (const { kind, at, clip } of hitList) {
    if (clip === 0)
      pen.ring(at, 0.09, {
        colour: kind === 'person' ? COLOUR.danger : COLOUR.gold,
        width: 1.2,
        edged: true,
      });
  }
  if (table.possible) pen.ring(fired.to, 0.13, { colour: COLOUR.white, width: 1.1, edged: true });
}
