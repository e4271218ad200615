// Fire creeps along cover that burns, with no dice, so next turn's spread can be drawn.
import { recordOf } from '../../content/content.ts';
import { squareAt } from '../../geometry/box.ts';
import { centreOf, edgeCount, edgeEnd } from '../../geometry/outline.ts';
import { type Point, between, distance } from '../../geometry/point.ts';
import { castRay } from '../../visibility/ray.ts';
import { shapesIn } from '../../world/nearby.ts';
import type { Shape } from '../../world/shape.ts';
import type { Stage } from '../state/stage.ts';
import type { PlacedZone, State } from '../state/state.ts';
import { placedZone } from './ground.ts';
import { Buckets } from '../../geometry/buckets.ts';

/** Metres: between the places at which a long shape burns, and beyond its rim that fire reaches in a turn. */
const [SPACING, CREEP] = [1.4, 1];

const places = new WeakMap<Shape, Point[]>();

/** Where a shape burns: its middle if it is small, and otherwise along its outline. */
function placesOn(shape: Shape): Point[] {
  let found = places.get(shape);
  if (found) return found;
  const { outline } = shape;
  const centre = centreOf(outline);
  places.set(shape, (found = []));
  if (outline.points.every((point) => distance(point, centre) <= SPACING)) found.push(centre);
  else
    for (let edge = 0; edge < edgeCount(outline); edge++) {
      const [start, end] = [outline.points[edge]!, edgeEnd(outline, edge)];
      const count = Math.ceil((4 * distance(start, end)) / SPACING);
      for (let n = 0; n < count; n++) {
        const point = between(start, end, (n + 0.5) / count);
        if (found.every((other) => distance(other, point) >= SPACING)) found.push(point);
      }
    }
  return found;
}

function fuelNear(stage: Stage, state: State, at: Point, metres: number): Shape[] {
  return [...shapesIn(stage.world(state), squareAt(at, metres))]
    .filter(({ kind, material }) => kind === 'cover' && recordOf(stage.content.materials, material)?.burns)
    .sort((a, b) => a.id - b.id);
}

/** Zones by place, to tell whether one lies on a spot. */
class Covered {
  private readonly zones = new Buckets<PlacedZone>(4 * SPACING);

  constructor(zones: readonly PlacedZone[]) {
    for (const zone of zones) this.add(zone);
  }

  add(zone: PlacedZone): void {
    this.zones.add(zone, zone.at, SPACING / 2);
  }

  has(names: readonly (string | undefined)[], at: Point): boolean {
    return this.zones.at(at).some((zone) => names.includes(zone.name) && liesOn(zone, at));
  }
}

function liesOn(zone: PlacedZone, at: Point): boolean {
  return distance(zone.at, at) < SPACING / 2;
}

/** Whether a fire lies on something that it is burning. */
export function isOnFuel(stage: Stage, state: State, fire: PlacedZone): boolean {
  return fuelNear(stage, state, fire.at, SPACING).some((shape) =>
    placesOn(shape).some((at) => liesOn(fire, at)),
  );
}

export interface Spread {
  readonly zone: PlacedZone;
  readonly shape: Shape;
}

/** The new fires that there will be when the turn of each one's side next begins. */
export function spreadOf(stage: Stage, state: State, fires: readonly PlacedZone[]): Spread[] {
  const covered = new Covered(state.zones);
  return fires.flatMap((fire) => {
    const { spreads, radius, leaves } = stage.content.zones[fire.name]!;
    return (spreads ? fuelNear(stage, state, fire.at, radius + CREEP) : []).flatMap((shape) =>
      placesOn(shape).flatMap((at): Spread[] => {
        if (distance(at, fire.at) > radius + CREEP) return [];
        // What is brittle goes as soon as it catches, so it catches even under a fire.
        if (!shape.brittle && covered.has([fire.name, leaves], at)) return [];
        if (castRay(stage.world(state), fire.at, at) === 'stopped') return [];
        const zone = placedZone(stage, fire.name, at, fire.side, fire.owner);
        covered.add(zone);
        return [{ zone, shape }];
      }),
    );
  });
}

/** The shapes of which nothing is left once some fires have gone out. `state` has what they leave in their place. */
export function burntOut(stage: Stage, state: State, fires: readonly PlacedZone[]): Shape[] {
  const covered = new Covered(state.zones);
  const burnt = fires.flatMap((fire) => {
    const { spreads, leaves } = stage.content.zones[fire.name]!;
    const isBurnt = (at: Point): boolean => liesOn(fire, at) || covered.has([leaves], at);
    return spreads
      ? fuelNear(stage, state, fire.at, SPACING).filter((shape) => placesOn(shape).every(isBurnt))
      : [];
  });
  return [...new Set(burnt)];
}
