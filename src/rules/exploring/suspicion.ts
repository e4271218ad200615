import { direction, distance } from '../../geometry/point.ts';
import type { World } from '../../world/world.ts';
import { alertGuard, notices } from '../perception/alarm.ts';
import type { MapDraft } from '../state/draft.ts';
import { TICKS_PER_SECOND } from '../state/time.ts';
import type { Unit } from '../state/unit.ts';
import { turnTowards } from './patrol.ts';
import { stopWalking } from './walking.ts';

/** Above this a guard stops to stare, and will come to look. */
export const SUSPICIOUS = 0.35;
/** Seconds that a guard needs to notice someone standing: `seconds`, plus `perMetre` for each metre between them. */
const TO_BE_SURE = { seconds: 0.4, perMetre: 0.15, crouched: 2, wary: 0.5 } as const;
const SECONDS_TO_FORGET = 8;
const STARE_TICKS = TICKS_PER_SECOND;

/** The party member whom a guard would notice soonest, and in how many seconds. */
export function mostObvious(
  world: World,
  guard: Unit,
  party: readonly Unit[],
): { intruder: Unit; seconds: number } | undefined {
  let soonest: ReturnType<typeof mostObvious>;
  for (const unit of party) {
    if (!notices(world, guard, unit)) continue;
    const seconds =
      (TO_BE_SURE.seconds + TO_BE_SURE.perMetre * distance(guard.at, unit.at)) *
      (unit.stance === 'crouched' ? TO_BE_SURE.crouched : 1) *
      (guard.wary ? TO_BE_SURE.wary : 1) *
      unit.stealth;
    if (seconds < (soonest?.seconds ?? Infinity)) soonest = { intruder: unit, seconds };
  }
  return soonest;
}

/** One tick of a guard's glance at the party. True while the guard is staring and does nothing else. */
export function keepLookout(draft: MapDraft, guard: Unit, party: readonly Unit[]): boolean {
  const seen = mostObvious(draft.world, guard, party);
  if (!seen) {
    if (guard.suspicion > 0 && !guard.duty?.lookAt) {
      draft.update(guard.name, {
        suspicion: Math.max(0, guard.suspicion - 1 / (SECONDS_TO_FORGET * TICKS_PER_SECOND)),
      });
    }
    return false;
  }

  const { intruder, seconds } = seen;
  const suspicion = guard.suspicion + 1 / (seconds * TICKS_PER_SECOND);
  if (suspicion < SUSPICIOUS) {
    draft.update(guard.name, { suspicion });
    return false;
  }
  stopWalking(draft, guard.name);
  if (suspicion >= 1) alertGuard(draft, draft.unit(guard.name), intruder);
  else {
    draft.update(guard.name, {
      suspicion,
      duty: guard.duty && { ...guard.duty, lookAt: intruder.at, pause: STARE_TICKS },
    });
    turnTowards(draft, draft.unit(guard.name), direction(guard.at, intruder.at));
    if (guard.suspicion < SUSPICIOUS) draft.emit({ type: 'suspicious', unit: guard.name });
  }
  return true;
}
