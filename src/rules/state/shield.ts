import { heading } from '../../geometry/exact.ts';
import { type Point, direction } from '../../geometry/point.ts';
import type { Unit } from './unit.ts';

/** Degrees to either side of where a unit faces that count as its front. */
export const FRONT = 60;
const FRONT_COSINE = heading(FRONT).x;

export function isInFront({ at, facing }: Unit, from: Point): boolean {
  const way = direction(at, from);
  return way.x * facing.x + way.y * facing.y >= FRONT_COSINE;
}

/** A unit as it is to something that comes from a place: a shield adds to its armour from the front. */
export function facedFrom(unit: Unit, from: Point): Unit {
  return unit.shield > 0 && isInFront(unit, from)
    ? { ...unit, armour: unit.armour + unit.shield, shield: 0 }
    : unit;
}
