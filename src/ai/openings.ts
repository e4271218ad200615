// What a spot promises for next turn.
import { openChance, pastCover, type Gun } from './gunnery.ts';
import { isWithin, type Spot } from './spots.ts';
import type { Actor } from './squad.ts';

/** The most metres that someone steps out for a shot, and the share of its worth that is left then. */
const STEP_OUT = { metres: 3, share: 0.85 } as const;

/** For next turn: the best shot from a spot, or from one so near that the unit can step out and back. */
export function openingsOf(actor: Actor, gun: Gun, worths: readonly number[]): (spot: Spot) => number {
  const { position, member, friend } = actor;
  if (gun.melee || member.role.flank === 0) return () => 0;
  const metres = Math.min(STEP_OUT.metres, (friend.unit.maxAp - gun.weapon.ap) / friend.unit.pace / 2);
  const shots = new Map<Spot, number>();
  const shotFrom = (spot: Spot): number => {
    let best = shots.get(spot);
    if (best !== undefined) return best;
    best = 0;
    for (let n = 0; n < position.foes.length; n++) {
      const { unit, trace, threat } = position.foes[n]!;
      const line = trace === 'gone' ? undefined : threat.outlook(spot.at);
      const hit = line
        ? openChance(gun, unit.stance, line.metres) * pastCover(gun, line.near[unit.stance], line.soak)
        : 0;
      best = Math.max(best, hit * worths[n]!);
    }
    shots.set(spot, best);
    return best;
  };
  return (spot) => {
    let best = shotFrom(spot);
    for (const other of member.spots)
      if (
        isWithin(spot, other, metres) &&
        STEP_OUT.share * shotFrom(other) > best &&
        member.metres(spot, other) <= metres
      )
        best = STEP_OUT.share * shotFrom(other);
    return best;
  };
}
