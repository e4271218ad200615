// The place that a unit is heading for, and the points that it gains by getting nearer.
import { type Point, distance } from '../geometry/point.ts';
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

export interface Quarry {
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

function walkingDistance(stage: Stage, known: Knowledge, unit: Unit, to: Point): Quarry['metresFrom'] {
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

export function quarryOf(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  role: Role,
  foes: readonly Foe[],
): Quarry {
  const foe = foes.find(({ trace }) => trace === 'visible') ?? foes[0];
  const inSight = foe?.trace === 'visible';
  const urgency = urgencyOf(known, unit, foes);
  return {
    metresFrom: walkingDistance(stage, known, unit, foe?.unit.at ?? sweepPoint(stage, known, unit)),
    range: inSight ? role.range * (1 - URGENT_CLOSING * urgency) : 0,
    pull: role.advance + URGENT_PULL * urgency,
    inSight,
    urgency,
  };
}
