import { FATES, type Fate, fateOf } from '../../range/volley.ts';
import type { Point3 } from '../../geometry/point.ts';
import { raised } from '../../input/tilt.ts';
import type { Impact } from '../../rules/state/events.ts';
import type { World } from '../../world/world.ts';
import { COLOUR } from '../colours.ts';
import { visibleParts } from '../occlusion.ts';
import type { Pen } from '../pen.ts';

/** shot.css has the same ones, for the odds card and the tally. */
const INKS: Readonly<Record<Fate, number>> = {
  hit: 0xff7a5c,
  pierce: 0xc9a0a8,
  person: 0xd977d0,
  obstacle: 0x7f9bc4,
  miss: 0xa39cb0,
};
/** Metres across a dot, and across the dark edge under it. */
const DOT = { size: 0.055, edge: 0.1 } as const;
const TRACERS = 5;
/** So many flights stay, faintly, to lead the eye to the misses that land far off. */
const TRAILS = 120;

/** A growing volley is drawn again in every frame. */
const trails = new WeakMap<Impact, Point3[][]>();

function trailOf(world: World, impact: Impact): Point3[][] {
  if (!trails.has(impact)) trails.set(impact, visibleParts(world, impact.flight.from, impact.flight.to));
  return trails.get(impact)!;
}

/** A dot wherever a shot came to rest. */
export function drawLandings(pen: Pen, world: World, impacts: readonly Impact[]): void {
  const dot = ({ flight: { to } }: Impact, size: number, colour: number, alpha: number): void => {
    const { x, y } = raised(to, to.z);
    pen.square(x - size / 2, y - size / 2, size, size, colour, alpha);
  };
  for (const impact of impacts.slice(0, TRAILS))
    pen.lines(trailOf(world, impact), {
      colour: INKS[fateOf(impact)],
      alpha: 0.12,
      width: 0.5,
    });
  for (const impact of impacts) dot(impact, DOT.edge, COLOUR.ink, 0.45);
  for (const fate of FATES)
    for (const impact of impacts) if (fateOf(impact) === fate) dot(impact, DOT.size, INKS[fate], 1);
}

export function drawTracers(pen: Pen, world: World, fresh: readonly Impact[]): void {
  pen.lines(
    fresh.slice(0, TRACERS).flatMap((impact) => trailOf(world, impact)),
    { colour: COLOUR.flame, alpha: 0.6, width: 0.7 },
  );
}
