// The place that a unit is heading for, and the points that it gains by getting nearer.
import { type Point, clamp, distance } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { routeFor } from '../rules/actions/routes.ts';
import type { Stage } from '../rules/state/stage.ts';

import type { Unit } from '../rules/state/unit.ts';
import { regionAt } from '../world/regions.ts';
import { cutRoute } from '../world/route.ts';
import { nearestSpot } from '../world/spots.ts';
import { floodFrom } from './flood.ts';
import type { Foe } from './foes.ts';

import type { Role } from '../content/schema/gear.ts';
import { sweepPoint } from './sweep.ts';
import { urgencyOf } from './urgency.ts';
import { encloses } from '../geometry/outline.ts';
import type { Goal } from './goal.ts';

export interface Destination {
  /** Metres on foot from a place. */
  readonly metresFrom: (at: Point) => number;
  /** Metres within which there is no need to come nearer, and points for each metre beyond. */
  readonly range: number;
  readonly pull: number;
  readonly inSight: boolean;
  /** From 0 to 1: see `urgencyOf`. */
  readonly urgency: number;
}

/**
 * Flood radii in metres, tried in turn until one holds the unit with `MARGIN` to spare. Beyond the last, a
 * route is used.
 */
const HORIZONS = [24, 48, 96, 192];
const MARGIN = 6;
/** Points a metre that full urgency adds to `pull`. */
const URGENT_PULL = 2;
/** The share of its range that full urgency takes away. */
const URGENT_CLOSING = 0.65;

/** Metres added for being outside an objective's area, and the least pull of an objective. */
const OUTSIDE = 5;
const LEAST_PULL = 1;

function walkingDistance(stage: Stage, known: Knowledge, unit: Unit, to: Point): Destination['metresFrom'] {
  const world = stage.walkways(known);
  const goal = nearestSpot({ world, bodies: [] }, to, regionAt(world, unit.at)) ?? unit.at;
  const beyond = distance(goal, to);
  for (const limit of HORIZONS.filter((metres) => distance(unit.at, goal) < metres - MARGIN)) {
    const flood = floodFrom(world, goal, limit);
    if (flood.metresTo(unit.at) < limit - MARGIN) return (at) => Math.min(limit, flood.metresTo(at)) + beyond;
  }
  const limit = HORIZONS[0]!;
  const flood = floodFrom(world, cutRoute(routeFor(stage, known, unit, goal), limit - MARGIN).at(-1)!, limit);
  return (at) => Math.min(limit, flood.metresTo(at)) + limit;
}

export function destinationOf(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  role: Role,
  foes: readonly Foe[],
  { place, lead, mark, urgency: { least = 0, most = 1 } = {} }: Goal,
): Destination {
  const foe = foes.find(({ trace }) => trace === 'visible') ?? foes[0];
  const inSight = foe?.trace === 'visible';
  const urgency = clamp(urgencyOf(known, unit, foes), least, most);
  const pull = role.advance + URGENT_PULL * urgency;
  if (place) {
    const { at, range, area } = place;
    const metresTo = walkingDistance(stage, known, unit, at);
    const metresFrom = (from: Point): number =>
      area && encloses(area, from) ? 0 : metresTo(from) + (area ? OUTSIDE : 0);
    return { metresFrom, range, pull: Math.max(LEAST_PULL, pull), inSight, urgency };
  }
  // Whoever is set on someone goes looking for them, whoever else is about.
  const seeks =
    unit.hunts !== undefined &&
    lead &&
    !foes.some((one) => one.unit.name === mark?.name && one.trace === 'visible');
  return {
    metresFrom: walkingDistance(
      stage,
      known,
      unit,
      (seeks ? lead : foe?.unit.at) ?? lead ?? sweepPoint(stage, known, unit),
    ),
    range: inSight && !seeks ? role.range * (1 - URGENT_CLOSING * urgency) : 0,
    pull: most === 0 ? 0 : pull,
    inSight,
    urgency,
  };
}
