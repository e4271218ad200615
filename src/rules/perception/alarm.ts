// How guards come to know that the party is here.
import { withinReach } from '../../geometry/buckets.ts';
import { direction, distance, type Point } from '../../geometry/point.ts';
import { stopWalking } from '../actions/movement.ts';
import { startTask } from '../exploring/tasks.ts';
import type { MapDraft } from '../state/draft.ts';
import { fighters } from '../state/state.ts';
import { isUp, type Unit } from '../state/unit.ts';
import { GUARD_RANGE, lightingOf } from './light.ts';
import { footstepsOf, guardsWithin, notices, unawareGuards } from './notice.ts';
import { tipOff } from './perception.ts';

/** Metres over which a guard's shout carries. */
export const CALL_RANGE = 11;

/** `by` is the party member who gave themselves away, whom the guard's side then knows of. */
export function alertGuard(draft: MapDraft, guard: Unit, by?: Unit): void {
  const facing = by ? direction(guard.at, by.at) : guard.facing;
  const duty = guard.duty && { ...guard.duty, lookAt: undefined, pause: 0 };
  const task = guard.task?.type === 'ring' ? guard.task : undefined;
  stopWalking(draft, guard.name);
  draft.update(guard.name, { alert: true, wary: true, suspicion: 1, facing, duty, task });
  draft.set({ undo: [] });
  if (by) tipOff(draft, 'enemy', by);
  draft.traces.push({ type: 'noticed', unit: guard.name, notice: 'alerted' });
  draft.emit({ type: 'alerted', unit: guard.name });
}

/** A guard catches sight of an intruder, and is sure of it at once. */
export function spotIntruder(draft: MapDraft, guard: Unit, intruder: Unit): void {
  draft.traces.push({ type: 'noticed', unit: guard.name, notice: 'glimpse', seenAt: intruder.at });
  alertGuard(draft, guard, intruder);
}

/** In a fight, one look is enough. Gives the guards who notice one of `intruders`, without alerting them yet. */
export function whoNotices(
  draft: MapDraft,
  intruders: readonly Unit[],
  walking = false,
): [guard: Unit, intruder: Unit][] {
  const guards = unawareGuards(draft.state);
  if (guards.length === 0) return [];
  const [near, lighting] = [withinReach(intruders, GUARD_RANGE), lightingOf(draft.stage, draft.state)];
  return guards.flatMap((guard): [Unit, Unit][] => {
    const intruder = near(guard.at).find(
      (unit) => unit.side === 'party' && notices(lighting, guard, unit, walking ? footstepsOf(unit) : 0),
    );
    return intruder ? [[guard, intruder]] : [];
  });
}

export function alertWhoNotices(draft: MapDraft): void {
  for (const [guard, by] of whoNotices(draft, fighters(draft.state, 'party'))) spotIntruder(draft, guard, by);
}

/** Alert guards call those near them, or after the bell everyone. The shout is not passed on until their next turn. */
export function callForHelp(draft: MapDraft): void {
  const alert = fighters(draft.state, 'enemy');
  const callers = withinReach(alert, CALL_RANGE);
  const allCome = draft.state.alarm === 'rung' && alert.length > 0;
  for (const guard of unawareGuards(draft.state)) {
    if (allCome || callers(guard.at).some((caller) => distance(caller.at, guard.at) <= CALL_RANGE))
      alertGuard(draft, guard);
  }
}

/** A noise made by `maker` at `at`, which carries `metres` through anything. */
export function makeNoise(draft: MapDraft, maker: Unit | undefined, at: Point, metres: number): void {
  const hears = (unit: Unit): boolean => isUp(unit) && distance(unit.at, at) < metres;
  if (metres > 0) draft.traces.push({ type: 'sound', at, metres, loud: true });
  const intruder = maker?.side === 'party' ? maker : undefined;
  for (const guard of unawareGuards(draft.state).filter(hears)) alertGuard(draft, guard, intruder);
  const side = intruder ? 'enemy' : 'party';
  if (maker && fighters(draft.state, side).some(hears)) tipOff(draft, side, maker);
}

/** A small sound, other than footsteps. */
export function makeSound(draft: MapDraft, at: Point, metres: number): void {
  draft.traces.push({ type: 'sound', at, metres, loud: false });
  drawGuards(draft, at, metres);
}

/** The nearest guard who hears a small sound comes to look, and the others turn to it. */
export function drawGuards(draft: MapDraft, at: Point, metres: number): void {
  guardsWithin(draft.state, at, metres).forEach((guard, n) =>
    startTask(draft, guard.name, { type: n === 0 ? 'look' : 'listen' }, at),
  );
}

/**
 * A guard who is attacked and lives knows it. One who sees it happen does too, but outside a fight takes a moment to
 * cry out, and can be silenced first.
 */
export function alertWitnesses(draft: MapDraft, victim: Unit, attacker: Unit): void {
  if (attacker.side !== 'party' || victim.side !== 'enemy') return;
  draft.traces.push({ type: 'attacked', unit: victim.name });
  const lighting = lightingOf(draft.stage, draft.state);
  for (const guard of unawareGuards(draft.state)) {
    const isVictim = guard.name === victim.name;
    if (!isVictim && !notices(lighting, guard, victim)) continue;
    if (!isVictim) draft.traces.push({ type: 'noticed', unit: guard.name, notice: 'glimpse' });
    if (isVictim || draft.state.phase !== 'exploring') alertGuard(draft, guard, attacker);
    else startTask(draft, guard.name, { type: 'shout', about: attacker.name }, victim.at);
  }
}
