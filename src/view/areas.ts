// The outlines of the ground that abilities and zones reach.
import type { Ability } from '../content/schema/abilities.ts';
import { type Point, direction, moved } from '../geometry/point.ts';
import { DIRECTIONS, horizonFrom } from '../visibility/horizon.ts';
import type { World } from '../world/world.ts';

/** One direction in so many gives a corner of an outline. */
const EVERY = 4;

/** A circle, as far as walls let it reach. */
export function circleOf(world: World, at: Point, radius: number): Point[] {
  const { metres } = horizonFrom(world, at, radius);
  return DIRECTIONS.flatMap((way, n) => (n % EVERY === 0 ? [moved(at, way, metres[n]!)] : []));
}

function coneOf(world: World, { range, angle }: Ability, from: Point, at: Point): Point[] {
  const ahead = direction(from, at);
  const turn = (point: Point): number => {
    const { x, y } = direction(from, point);
    return Math.atan2(ahead.x * y - ahead.y * x, ahead.x * x + ahead.y * y);
  };
  const rim = circleOf(world, from, range).filter(
    (point) => Math.abs(turn(point)) <= (angle * Math.PI) / 360,
  );
  return [from, ...rim.sort((a, b) => turn(a) - turn(b))];
}

/** Undefined for one that touches only what it is aimed at, or a cone from nobody knows where. */
export function abilityArea(
  world: World,
  ability: Ability,
  from: Point | undefined,
  at: Point,
): Point[] | undefined {
  if (ability.aim === 'cone') return from && coneOf(world, ability, from, at);
  return ability.radius > 0 ? circleOf(world, at, ability.radius) : undefined;
}
