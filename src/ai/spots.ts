// The places that the AI examines: behind cover, at corners, beside people, and on the way to its destination.
import { cornersOf } from '../geometry/box.ts';
import { centreOf, nearestOn, type Outline } from '../geometry/outline.ts';
import { between, direction, distance, moved, type Point } from '../geometry/point.ts';
import { chaseLimit } from '../rules/actions/chase.ts';
import { metresFor } from '../rules/actions/move.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { MELEE_REACH } from '../shot/melee.ts';
import { canWalk, type Ground } from '../world/ground.ts';
import type { Destination } from './destination.ts';
import type { Flood } from './flood.ts';
import { hazardsIn } from './ground.ts';
import { touchTargets } from './roles.ts';
import { sheltersNear } from './shelters.ts';
import type { Situation } from './situation.ts';
import { COMPASS } from './vantages.ts';

export interface Spot {
  readonly at: Point;
  /** On foot from where the unit stands. */
  readonly metres: number;
  /** Among the unit's spots; -1 for a place that it is put in some other way. */
  readonly index: number;
}

/** Whoever is looking for them. `unhindered` has the doors as they stand. */
interface Seeker {
  readonly unit: Unit;
  readonly origin: Spot;
  readonly destination: Destination;
  readonly unhindered: Ground;
}

/** Metres added to a spot's distance for each metre that it is out of range of the destination, when ranking them. */
const OUT_OF_THE_WAY = 0.3;
/** Metres of a step aside, which may be all that it takes to clear a line of fire. */
const SIDESTEP = 0.75;
/** Metres. A shorter move is not worth an order. */
const LEAST_MOVE = 0.3;
/** Metres from someone, or from raised cover, at which to stand. */
const CLOSE = 0.9;
/** How many places on the way to its destination are examined. */
const STRIDES = 5;
const ESCAPES = { most: 6, apart: 1.5 } as const;

/** The nearest place within a blow of someone, and one on each side of them. */
function beside(flood: Flood, at: Point, from: Point): Point[] {
  const { x, y } = direction(at, from);
  const [nearest] = COMPASS.map((way) => moved(at, way, MELEE_REACH - 0.2))
    .map((place) => ({ place, metres: flood.metresTo(place) }))
    .sort((a, b) => a.metres - b.metres || 0);
  const sides = [
    { x, y },
    { x: -y, y: x },
    { x: y, y: -x },
    { x: -x, y: -y },
  ];
  return [nearest!.place, ...sides.map((way) => moved(at, way, CLOSE))];
}

/** The nearest place just inside an area, its middle, and places round that. */
function placesInside(outline: Outline, from: Point): Point[] {
  const [middle, nearest] = [centreOf(outline), nearestOn(outline, from)];
  const corners = cornersOf(outline.box).map((corner) => between(middle, corner, 0.6));
  return [moved(nearest, direction(nearest, middle), LEAST_MOVE), middle, ...corners];
}

/** Places on the shortest way to the destination, each as far as some AP pay for. */
function onTheWay({ destination, unit }: Seeker, flood: Flood): Point[] {
  const most = metresFor({ ...unit, stance: 'standing' });
  const stride = Math.max(1, most / STRIDES);
  const best: Point[] = [];
  for (const at of destination.along(most)) {
    const metres = flood.metresTo(at);
    if (metres <= most) best[Math.ceil(metres / stride)] = at;
    if (metres <= most && destination.metresFrom(at) <= destination.range) break;
  }
  return best.filter(() => true);
}

/** From a hazard, the nearest ways out in different directions. */
function escapes(situation: Situation, { unit }: Seeker, flood: Flood): Point[] {
  const hazards = hazardsIn(situation, situation.known).filter(
    ({ hostile, reaches }) => hostile && reaches(unit),
  );
  const found: Point[] = [];
  for (const cell of hazards.length > 0 ? flood.cells : []) {
    const at = flood.place(cell);
    if (
      (flood.column(cell) + flood.row(cell)) % 2 ||
      found.some((other) => distance(other, at) < ESCAPES.apart)
    )
      continue;
    const there = { ...unit, at };
    if (!hazards.some(({ reaches }) => reaches(there)) && found.push(at) === ESCAPES.most) break;
  }
  return found;
}

/** Those whom it may want to walk right up to. */
function peopleToTouch({ stage, known, leads }: Situation, unit: Unit): Unit[] {
  const touched = touchTargets(stage, known, unit);
  const needsHelp = (other: Unit): boolean =>
    other.side === unit.side &&
    other !== unit &&
    2 * other.health < other.maxHealth &&
    (isUp(other) || other.side === 'party');
  return [
    ...(touched.foes ? leads.map((lead) => lead.unit) : []),
    ...(touched.friends ? known.units.filter(needsHelp) : []),
  ];
}

export function spotsOf(situation: Situation, member: Seeker, flood: Flood): Spot[] {
  const { stage, known, leads, mind } = situation;
  const { unit, destination, unhindered } = member;
  const farthest = metresFor({ ...unit, stance: 'standing' });
  const raised = known.terrain.raisedCover.flatMap(({ at, facing }) =>
    [1, -1].map((side) => moved(at, facing, side * CLOSE)),
  );
  // Ranking goes by the straight line to where the way leads in two turns.
  const way = destination.along(2 * farthest);
  const ahead = way.at(-1) ?? unit.at;
  const range = Math.max(0, destination.range - destination.metresFrom(ahead));
  const ranked = (
    leads.length > 0
      ? sheltersNear(
          stage,
          unit.at,
          farthest,
          leads.map((lead) => lead.unit.at),
        )
      : []
  )
    .map(({ at, handicap }) => {
      const beyond = Math.max(0, distance(at, ahead) - range);
      return { at, rank: distance(unit.at, at) + handicap + OUT_OF_THE_WAY * beyond };
    })
    .sort((a, b) => a.rank - b.rank);
  const places = [
    ...escapes(situation, member, flood),
    ...peopleToTouch(situation, unit)
      .filter(({ at }) => distance(at, unit.at) < farthest + MELEE_REACH)
      .flatMap(({ at }) => beside(flood, at, unit.at)),
    ...(destination.area ? placesInside(destination.area.outline, unit.at) : []),
    ...onTheWay(member, flood),
    ...COMPASS.filter((_, n) => destination.inSight && n % 3 === 0).map((way) =>
      moved(unit.at, way, SIDESTEP),
    ),
    ...raised,
    ...ranked.map(({ at }) => at),
  ];
  // One who has been put beyond the limit may go anywhere.
  const wouldChase = chaseLimit(stage, known, unit);
  const isBeyond = !wouldChase(unit.at);
  const [spots, taken] = [[member.origin], new Set([-1])];
  for (const place of places) {
    if (spots.length > mind.spots) break;
    const cell = flood.cellAt(place);
    if (taken.has(cell)) continue;
    taken.add(cell);
    const at = flood.place(cell);
    const metres = canWalk(unhindered, unit.at, at) ? distance(unit.at, at) : flood.metres(cell);
    if (metres > LEAST_MOVE && metres <= farthest && (isBeyond || wouldChase(at)))
      spots.push({ at, metres, index: spots.length });
  }
  return spots;
}

/** As the crow flies. */
export function isWithin({ at: a }: Spot, { at: b }: Spot, metres: number): boolean {
  return metres >= 0 && (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= metres * metres;
}
