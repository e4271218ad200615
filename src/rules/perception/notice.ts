// What a guard who is not fighting can see and hear.
import { heading } from '../../geometry/exact.ts';
import { nearestOn } from '../../geometry/outline.ts';
import { type Point, direction, distance } from '../../geometry/point.ts';
import { glance } from '../../visibility/glance.ts';
import { castRay } from '../../visibility/ray.ts';
import type { Shape } from '../../world/shape.ts';
import type { State } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';
import { GUARD_RANGE, type Lighting, seenFrom } from './light.ts';

/** Degrees to either side. */
const HALF_ANGLE = 50;
/** Metres within which a guard notices someone on any side: standing, and crouched. */
export const ARMS_LENGTH = { standing: 1.6, crouched: 0.7 } as const;
/** Metres over which small sounds carry, through anything. They draw a guard over, but alert nobody. */
export const HEARD = { footsteps: 3.5, door: 3.5, impact: 4, fall: 7, takedown: 2.5 } as const;
/** A body is hidden by anything at least this high and this near to it, in metres. */
const HIDES_A_BODY = { height: 0.5, within: 1.5 } as const;

const CONE_COSINE = heading(HALF_ANGLE).x;

export function unawareGuards(state: State): Unit[] {
  return state.units.filter((unit) => unit.side === 'enemy' && !unit.alert && isUp(unit));
}

export function inCone(facing: Point, towards: Point): boolean {
  return facing.x * towards.x + facing.y * towards.y >= CONE_COSINE;
}

function isInView(lighting: Lighting, guard: Unit, at: Point, allRound: number): boolean {
  const metres = distance(guard.at, at);
  if (metres <= allRound) return true;
  if (metres > GUARD_RANGE || !inCone(guard.facing, direction(guard.at, at))) return false;
  return metres <= lighting.darkRange || metres <= seenFrom(lighting, at);
}

/** Metres over which a unit's steps are heard. Nobody hears a crouch. */
export function footstepsOf({ stance, stealth }: Pick<Unit, 'stance' | 'stealth'>): number {
  return stance === 'crouched' ? 0 : HEARD.footsteps / Math.sqrt(stealth);
}

/** In a fight, a guard turns at once to footsteps that carry `heard` metres. */
export function notices(
  lighting: Lighting,
  guard: Unit,
  { at, stance }: Pick<Unit, 'at' | 'stance'>,
  heard = 0,
): boolean {
  return (
    isInView(lighting, guard, at, Math.max(heard, ARMS_LENGTH[stance])) &&
    glance(lighting.world, guard.at, at, stance)
  );
}

export function noticesBody(lighting: Lighting, guard: Unit, at: Point): boolean {
  const hides = ({ kind, transparent, elevation, height, outline }: Shape): boolean =>
    kind !== 'blocker' &&
    !transparent &&
    elevation < HIDES_A_BODY.height &&
    height >= HIDES_A_BODY.height &&
    distance(nearestOn(outline, at), at) <= HIDES_A_BODY.within;
  return (
    notices(lighting, guard, { at, stance: 'crouched' }) &&
    castRay(lighting.world, guard.at, at, hides) !== 'stopped'
  );
}

/** A dead lamp is missed by whoever stood in its light, or looks its way. */
export function noticesDarkness(
  { world, ...rest }: Lighting,
  guard: Unit,
  at: Point,
  radius: number,
): boolean {
  return (
    isInView({ ...rest, world, darkRange: GUARD_RANGE }, guard, at, radius) && glance(world, guard.at, at)
  );
}

/** Nearest first. */
export function guardsWithin(state: State, at: Point, metres: number): Unit[] {
  return unawareGuards(state)
    .filter((guard) => distance(guard.at, at) < metres)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
}
