// The rolls that are made much of.
import type { EventOf } from '../rules/state/events.ts';
import { LONG_SHOT, type Roll } from '../shot/bar.ts';

export type Drama = 'long-shot' | 'near-miss' | 'near-hit';

/** How near to the line between a hit and a miss a roll must fall, as a share of the bar. */
const NEAR = 0.03;

export function dramaOf({ bar, at, grade }: Roll): Drama | undefined {
  const [hit, isHit] = [1 - bar.nothing, grade !== 'nothing'];
  if (isHit && hit < LONG_SHOT) return 'long-shot';
  if (Math.abs(at - hit) > NEAR) return undefined;
  return isHit ? 'near-hit' : 'near-miss';
}

/** A shot at a spot has a needle only if it may set something off. */
export function shownRoll({ roll }: EventOf<'fired'>): Roll | undefined {
  return roll && roll.bar.kill + roll.bar.wound + roll.bar.scratch > 0 ? roll : undefined;
}
