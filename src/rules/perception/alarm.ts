// How guards come to know that the party is here.
import { withinReach } from '../../geometry/buckets.ts';
import { heading } from '../../geometry/exact.ts';
import { type Point, direction, distance } from '../../geometry/point.ts';
import { glance } from '../../visibility/glance.ts';
import type { World } from '../../world/world.ts';
import { tipOff } from './perception.ts';
import type { MapDraft } from '../state/draft.ts';
import { type State, fighters } from '../state/state.ts';
import { type Unit, isUp } from '../state/unit.ts';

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
export function alertGuard(draft: MapDraft, guard: Unit, by?: Unit): void {
  const facing = by ? direction(guard.at, by.at) : guard.facing;
  const duty = guard.duty && { ...guard.duty, lookAt: undefined, pause: 0 };
  draft.update(guard.name, { alert: true, wary: true, suspicion: 1, walk: undefined, facing, duty });
  draft.set({ undo: [] });
  if (by) tipOff(draft, 'enemy', by);
  draft.emit({ type: 'alerted', unit: guard.name });
}

/** In a fight, one look is enough. Gives the guards who see one of `intruders`, without alerting them yet. */
export function whoNotices(draft: MapDraft, intruders: readonly Unit[]): [guard: Unit, intruder: Unit][] {
  const near = withinReach(intruders, CONE.range);
  return unawareGuards(draft.state).flatMap((guard): [Unit, Unit][] => {
    const intruder = near(guard.at).find(
      (unit) => unit.side === 'party' && notices(draft.world, guard, unit),
    );
    return intruder ? [[guard, intruder]] : [];
  });
}

export function alertWhoNotices(draft: MapDraft): void {
  for (const [guard, by] of whoNotices(draft, fighters(draft.state, 'party'))) alertGuard(draft, guard, by);
}

/** Alert guards call those near them. The shout is not passed on until their next turn. */
export function callForHelp(draft: MapDraft): void {
  const callers = withinReach(fighters(draft.state, 'enemy'), CALL_RANGE);
  for (const guard of unawareGuards(draft.state)) {
    if (callers(guard.at).some((caller) => distance(caller.at, guard.at) <= CALL_RANGE))
      alertGuard(draft, guard);
  }
}

/** A noise made by `maker` at `at`, which carries `metres` through anything. */
export function makeNoise(draft: MapDraft, maker: Unit | undefined, at: Point, metres: number): void {
  const hears = (unit: Unit): boolean => isUp(unit) && distance(unit.at, at) < metres;
  const intruder = maker?.side === 'party' ? maker : undefined;
  for (const guard of unawareGuards(draft.state).filter(hears)) alertGuard(draft, guard, intruder);
  const side = intruder ? 'enemy' : 'party';
  if (maker && fighters(draft.state, side).some(hears)) tipOff(draft, side, maker);
}

/** A guard who is attacked and lives knows it, and so does any who sees it happen. */
export function alertWitnesses(draft: MapDraft, victim: Unit, attacker: Unit): void {
  if (attacker.side !== 'party' || victim.side !== 'enemy') return;
  for (const guard of unawareGuards(draft.state)) {
    if (guard.name === victim.name || notices(draft.world, guard, victim)) alertGuard(draft, guard, attacker);
  }
}
