// Where someone whom the rules move goes: one who is led, runs for a bell, dashes for cover or has broken.
import { distance, type Point } from '../../geometry/point.ts';
import { placesIn, reachFrom, routeWithin } from '../../world/reach.ts';
import type { Route } from '../../world/route.ts';
import { hazardsOf } from '../effects/hazards.ts';
import type { Knowledge } from '../perception/knowledge.ts';
import type { Stage } from '../state/stage.ts';
import type { Unit } from '../state/unit.ts';
import { groundFor } from './footing.ts';
import { metresFor } from './move.ts';
import { affordable, routeFor } from './routes.ts';

function safetyFor(stage: Stage, known: Knowledge, unit: Unit): (at: Point) => boolean {
  const hazards = hazardsOf(stage, known).filter(({ hostile }) => hostile);
  return (at) => !hazards.some(({ reaches }) => reaches({ ...unit, at, stance: 'standing' }));
}

/**
 * The way to the place that costs least, of those within `metres` on foot that no known hazard reaches. With no such
 * place, any will do. Undefined when the unit is best where it is.
 */
export function routeToSafety(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  metres: number,
  costOf: (at: Point, metres: number) => number,
): Route | undefined {
  const reach = reachFrom({ ...groundFor(stage, known, unit), world: stage.world(known) }, unit.at, metres);
  const places = [{ at: unit.at, metres: 0 }, ...placesIn(reach)]
    .map((place) => ({ at: place.at, cost: costOf(place.at, place.metres) }))
    .sort((a, b) => a.cost - b.cost);
  const isSafe = safetyFor(stage, known, unit);
  const { at } = places.find((place) => isSafe(place.at)) ?? places[0]!;
  return at === unit.at ? undefined : routeWithin(reach, at);
}

/** As far towards `goal` as the unit's AP go, or to the safe place that is nearest to there. */
export function safeRouteToward(stage: Stage, known: Knowledge, unit: Unit, goal: Point): Route | undefined {
  const route = affordable(stage, known, unit, routeFor(stage, known, unit, goal));
  const end = route?.at(-1) ?? unit.at;
  return safetyFor(stage, known, unit)(end)
    ? route
    : routeToSafety(stage, known, unit, metresFor(unit), (at) => distance(at, end));
}
