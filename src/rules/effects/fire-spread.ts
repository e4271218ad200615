// Fire creeps along cover that burns, with no dice, so next turn's spread can be drawn.
import { squareAt } from '../../geometry/box.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { type Point, distance } from '../../geometry/point.ts';
import { castRay } from '../../visibility/ray.ts';
import type { Shape } from '../../world/shape.ts';
import type { Stage } from '../state/stage.ts';
import type { PlacedZone, State } from '../state/state.ts';
import { FUEL_SPACING, fuelOf } from './fuel.ts';
import { placedZone } from './ground.ts';

/** Metres beyond its rim that fire reaches in a turn. */
const CREEP = 1;

/** Zones by place, to tell whether one lies on a spot. */
class Covered {
  private readonly zones = new Buckets<PlacedZone>(4 * FUEL_SPACING);

  constructor(zones: readonly PlacedZone[]) {
    for (const zone of zones) this.add(zone);
  }

  add(zone: PlacedZone): void {
    this.zones.addBox(zone, squareAt(zone.at, FUEL_SPACING / 2));
  }

  has(names: readonly (string | undefined)[], at: Point): boolean {
    return this.zones.at(at).some((zone) => names.includes(zone.name) && liesOn(zone, at));
  }
}

function liesOn(zone: PlacedZone, at: Point): boolean {
  return distance(zone.at, at) < FUEL_SPACING / 2;
}

/** Gives a test of whether a zone is a fire that lies on something which it is burning. */
export function onFuelIn(stage: Stage, state: State): (zone: PlacedZone) => boolean {
  const fuelNear = fuelOf(stage, state);
  return (zone) =>
    Boolean(stage.content.zones[zone.name]!.spreads) &&
    fuelNear(zone.at, FUEL_SPACING).some((fuel) => liesOn(zone, fuel));
}

export interface Spread {
  readonly zone: PlacedZone;
  readonly shape: Shape;
}

/** The new fires that there will be when the turn of each one's side next begins. */
export function spreadOf(stage: Stage, state: State, fires: readonly PlacedZone[]): Spread[] {
  const [covered, fuelNear] = [new Covered(state.zones), fuelOf(stage, state)];
  return fires.flatMap((fire) => {
    const { spreads, radius, leaves } = stage.content.zones[fire.name]!;
    return (spreads ? fuelNear(fire.at, radius + CREEP) : []).flatMap(({ x, y, shape }): Spread[] => {
      const at = { x, y };
      // What is brittle goes as soon as it catches, so it catches even under a fire.
      if (!shape.brittle && covered.has([fire.name, leaves], at)) return [];
      if (castRay(stage.world(state), fire.at, at) === 'stopped') return [];
      const zone = placedZone(stage, fire.name, at, fire.side, fire.owner);
      covered.add(zone);
      return [{ zone, shape }];
    });
  });
}

/** The shapes of which nothing is left once some fires have gone out. `state` has what they leave in their place. */
export function burntOut(stage: Stage, state: State, fires: readonly PlacedZone[]): Shape[] {
  const [covered, fuelNear] = [new Covered(state.zones), fuelOf(stage, state)];
  const burnt = fires.flatMap((fire) => {
    const { spreads, leaves } = stage.content.zones[fire.name]!;
    const isBurnt = (at: Point): boolean => liesOn(fire, at) || covered.has([leaves], at);
    return spreads ? fuelNear(fire.at, FUEL_SPACING).filter(({ places }) => places.every(isBurnt)) : [];
  });
  return [...new Set(burnt.map(({ shape }) => shape))];
}
