// How guards come to know that the party is here.
import { withinReach } from '../geometry/buckets.ts';
import { heading } from '../geometry/exact.ts';
import { type Point, direction, distance } from '../geometry/point.ts';
import { glance } from '../visibility/glance.ts';
import type { World } from '../world/world.ts';
import { tipOff } from './perception.ts';
import type { Play } from './play.ts';
import { type State, fighters } from './state.ts';
import { type Unit, isUp } from './unit.ts';

/** A guard's cone: metres long, and degrees to either side. */
export const CONE = { range: 14, halfAngle: 50 } as const;
/** Metres within which a guard notices someone on any side: standing, and crouched. */
export const ARMS_LENGTH = { standing: 1.6, crouched: 0.7 } as const;
/** Metres over which an alert guard's shout carries. */
const CALL_RANGE = 11;

const CONE_COSINE = heading(CONE.halfAngle).x;

export function inCone(facing: Point, towards: Point): boolean {
  return facing.x * towards.x + facing.y * towards.y >= CONE_COSINE;
}

export function notices(world: World, guard: Unit, other: Pick<Unit, 'at' | 'stance'>): boolean {
  const metres = distance(guard.at, other.at);
  if (metres > CONE.range) return false;
  if (metres > ARMS_LENGTH[other.stance] && !inCone(guard.facing, direction(guard.at, other.at)))
    return false;
  return glance(world, guard.at, other.at, other.stance);
}

export function unawareGuards(state: State): Unit[] {
  return state.units.filter((unit) => unit.side === 'enemy' && !unit.alert && isUp(unit));
}

/** `by` is the party member who gave themselves away, whom the guard's side then knows of. */
export function alertGuard(play: Play, guard: Unit, by?: Unit): void {
  const facing = by ? direction(guard.at, by.at) : guard.facing;
  const duty = guard.duty && { ...guard.duty, lookAt: undefined, pause: 0 };
  play.update(guard.name, { alert: true, wary: true, suspicion: 1, walk: undefined, facing, duty });
  play.set({ undo: [] });
  if (by) tipOff(play, 'enemy', by);
  play.emit({ type: 'alerted', unit: guard.name });
}

/** In a fight, one look is enough. Gives the guards who see one of `intruders`, without alerting them yet. */
export function whoNotices(play: Play, intruders: readonly Unit[]): [guard: Unit, intruder: Unit][] {
  const near = withinReach(intruders, CONE.range);
  return unawareGuards(play.state).flatMap((guard): [Unit, Unit][] => {
    const intruder = near(guard.at).find((unit) => unit.side === 'party' && notices(play.world, guard, unit));
    return intruder ? [[guard, intruder]] : [];
  });
}

export function alertWhoNotices(play: Play): void {
  for (const [guard, by] of whoNotices(play, fighters(play.state, 'party'))) alertGuard(play, guard, by);
}

/** Alert guards call those near them. The shout is not passed on until their next turn. */
export function callForHelp(play: Play): void {
  const callers = withinReach(fighters(play.state, 'enemy'), CALL_RANGE);
  for (const guard of unawareGuards(play.state)) {
    if (callers(guard.at).some((caller) => distance(caller.at, guard.at) <= CALL_RANGE))
      alertGuard(play, guard);
  }
}

/** A noise made by `maker` at `at`, which carries `metres` through anything. */
export function makeNoise(play: Play, maker: Unit, at: Point, metres: number): void {
  const hears = (unit: Unit): boolean => isUp(unit) && distance(unit.at, at) < metres;
  const intruder = maker.side === 'party' ? maker : undefined;
  for (const guard of unawareGuards(play.state).filter(hears)) alertGuard(play, guard, intruder);
  const team = intruder ? 'enemy' : 'party';
  if (fighters(play.state, team).some(hears)) tipOff(play, team, maker);
}

/** A guard who is attacked and lives knows it, and so does any who sees it happen. */
export function alertWitnesses(play: Play, victim: Unit, attacker: Unit): void {
  if (attacker.side !== 'party' || victim.side !== 'enemy') return;
  for (const guard of unawareGuards(play.state)) {
    if (guard.name === victim.name || notices(play.world, guard, victim)) alertGuard(play, guard, attacker);
  }
}
