// The place that a unit is heading for, and the points that it gains by getting nearer.
import type { Role } from '../content/schema/gear.ts';
import { centreOf, encloses, nearestOn } from '../geometry/outline.ts';
import { clamp, distance, type Point } from '../geometry/point.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Goal } from './goal.ts';
import type { Lead } from './leads.ts';
import { outlookFrom } from './sightline.ts';
import { sweepPoint } from './sweep.ts';
import { urgencyOf } from './urgency.ts';
import { wayTo, type Approach } from './way.ts';

export interface Destination extends Approach {
  /** Metres within which there is no need to come nearer, and points for each metre beyond. */
  readonly range: number;
  readonly pull: number;
  readonly area?: NonNullable<Goal['place']>['area'];
  readonly inSight: boolean;
  /** From 0 to 1: see `urgencyOf`. */
  readonly urgency: number;
}

/** Points a metre that full urgency adds to `pull`. */
const URGENT_PULL = 2;
/** The share of its range that full urgency takes away. */
const URGENT_CLOSING = 0.65;

/** While less than this share of its opponent shows, a unit is content only within this share of its range. */
const NO_SHOT = { showing: 0.3, range: 0.5 } as const;
/** Multiplies the pull on someone who hangs back. */
const HANGING_BACK = 0.3;

export function destinationOf(
  stage: Stage,
  known: Knowledge,
  unit: Unit,
  role: Role,
  foes: readonly Lead[],
  { place, lead, meet, mark, precious, urgency: { least = 0, most = 1 } = {} }: Goal,
): Destination {
  const far = (one: Lead): number => distance(one.unit.at, unit.at) / one.weight;
  const nearest = foes.toSorted((a, b) => far(a) - far(b));
  const foe = nearest.find(({ trace }) => trace === 'visible') ?? nearest[0];
  const inSight = foe?.trace === 'visible';
  const urgency = clamp(urgencyOf(known, unit, nearest), least, most);
  const pull = role.advance + URGENT_PULL * urgency;
  const ways = stage.walkways(known);
  if (place) {
    const { at, range, area } = place;
    return { ...wayTo(ways, unit.at, at), range, pull: Math.max(place.pull, pull), area, inSight, urgency };
  }
  // Whoever is set on someone goes looking for them, whoever else is about.
  const seeks =
    unit.hunts !== undefined &&
    lead &&
    !foes.some((one) => one.unit.name === mark?.name && one.trace === 'visible');
  const isCovered =
    inSight &&
    (outlookFrom(stage.world(known), foe.unit.at)(unit.at)?.near[foe.unit.stance] ?? 0) < NO_SHOT.showing;
  return {
    ...wayTo(
      ways,
      unit.at,
      (seeks ? lead : foe && (meet?.(foe.unit) ?? foe.unit.at)) ?? lead ?? sweepPoint(stage, known, unit),
    ),
    range:
      inSight && !seeks ? role.range * (1 - URGENT_CLOSING * urgency) * (isCovered ? NO_SHOT.range : 1) : 0,
    pull: most === 0 ? 0 : precious && fighters(known, known.side).length > 1 ? HANGING_BACK * pull : pull,
    inSight,
    urgency,
  };
}

/** Points for being at a place. Within an area, no place is better than another. */
export function worthOfPlace({ metresFrom, range, pull, area }: Destination, at: Point): number {
  if (!area) return -pull * Math.max(0, metresFrom(at) - range);
  if (encloses(area.outline, at)) return area.worth;
  const rim = distance(centreOf(area.outline), nearestOn(area.outline, at));
  return -pull * Math.max(0, metresFrom(at) - rim);
}
