import { direction, distance } from '../../geometry/point.ts';
import { stopWalking } from '../actions/movement.ts';
import { alertGuard, drawGuards } from '../perception/alarm.ts';
import { GUARD_RANGE, type Lighting } from '../perception/light.ts';
import { footstepsOf, notices } from '../perception/notice.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import type { Unit } from '../state/unit.ts';
import { turnTowards } from './patrol.ts';
import { STARE_TICKS, startTask, SUSPICIOUS } from './tasks.ts';

/** Seconds that a guard needs to notice someone standing: `seconds`, plus `perMetre` for each metre between them. */
const TO_BE_SURE = { seconds: 0.4, perMetre: 0.15, crouched: 2, wary: 0.5 } as const;
const SECONDS_TO_FORGET = 8;

/** How long a guard must have someone in view, from so many metres, to raise the alarm. */
export function secondsToBeSure(guard: Unit, unit: Pick<Unit, 'stance' | 'stealth'>, metres: number): number {
  return (
    (TO_BE_SURE.seconds + TO_BE_SURE.perMetre * metres) *
    (unit.stance === 'crouched' ? TO_BE_SURE.crouched : 1) *
    (guard.wary ? TO_BE_SURE.wary : 1) *
    unit.stealth
  );
}

/** The party member whom a guard would notice soonest, and in how many seconds. */
export function mostObvious(
  lighting: Lighting,
  guard: Unit,
  party: readonly Unit[],
): { intruder: Unit; seconds: number } | undefined {
  let soonest: ReturnType<typeof mostObvious>;
  const { at } = guard;
  for (const unit of party) {
    const metres = distance(at, unit.at);
    if (metres > GUARD_RANGE) continue;
    const seconds = secondsToBeSure(guard, unit, metres);
    if (seconds < (soonest?.seconds ?? Infinity) && notices(lighting, guard, unit))
      soonest = { intruder: unit, seconds };
  }
  return soonest;
}

export function hearFootsteps(draft: MapDraft, party: readonly Unit[]): void {
  for (const unit of party)
    if (unit.walk && footstepsOf(unit) > 0) drawGuards(draft, unit.at, footstepsOf(unit));
}

/** One tick of a guard's glance at the party. True while the guard is staring and does nothing else. */
export function keepLookout(
  draft: MapDraft,
  lighting: Lighting,
  guard: Unit,
  party: readonly Unit[],
): boolean {
  const { name } = guard;
  const seen = mostObvious(lighting, guard, party);
  if (!seen) {
    if (guard.suspicion > 0 && !guard.task) {
      draft.update(name, {
        suspicion: Math.max(0, guard.suspicion - 1 / (SECONDS_TO_FORGET * TICKS_PER_SECOND)),
      });
    }
    return false;
  }

  const { intruder, seconds } = seen;
  const suspicion = guard.suspicion + 1 / (seconds * TICKS_PER_SECOND);
  draft.update(name, { suspicion });
  draft.traces.push({ type: 'noticed', unit: name, notice: 'glimpse', seenAt: intruder.at });
  if (suspicion < SUSPICIOUS) return false;
  stopWalking(draft, name);
  if (suspicion >= 1) alertGuard(draft, draft.unit(name), intruder);
  else {
    startTask(draft, name, { type: 'look' }, intruder.at);
    const { duty, task } = draft.unit(name);
    if (duty && task?.type === 'look')
      draft.update(name, { duty: { ...duty, lookAt: intruder.at, pause: STARE_TICKS } });
    turnTowards(draft, draft.unit(name), direction(guard.at, intruder.at));
  }
  return true;
}
