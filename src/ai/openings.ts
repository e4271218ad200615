// Scores a spot for next turn, by the best shot within a short walk of it.
import { distance } from '../geometry/point.ts';
import { canWalk } from '../world/ground.ts';
import { type Gun, estimate } from './gunnery.ts';
import type { Spot } from './plan.ts';
import type { Situation } from './situation.ts';
import { worthOf } from './worth.ts';

/** The share of a shot's worth that is lost when getting to it takes all spare AP, and leaves none to get back. */
const WALK_DISCOUNT = 0.5;

export function openingsOf(
  { stage, known, unit, foes }: Situation,
  gun: Gun,
  spots: readonly Spot[],
): (spot: Spot) => number {
  const ground = { world: stage.world(known), bodies: [] };
  const spare = Math.max(1, unit.maxAp - gun.weapon.ap) / unit.pace;
  const visible = foes.filter((foe) => foe.trace === 'visible');
  const shots = spots
    .map(({ at }) => {
      let worth = 0;
      for (const { unit: target, outlook } of visible) {
        const line = outlook(at);
        if (line)
          worth = Math.max(
            worth,
            worthOf(estimate(gun, target, line.metres, line.near[target.stance], line.soak), 1, target),
          );
      }
      return { at, worth };
    })
    .sort((a, b) => b.worth - a.worth);
  return (spot) => {
    let best = 0;
    for (const { at, worth } of shots) {
      if (worth <= best) break;
      const share = distance(spot.at, at) / spare;
      const left = worth * (1 - WALK_DISCOUNT * share);
      if (share <= 1 && left > best && canWalk(ground, spot.at, at)) best = left;
    }
    return best;
  };
}
