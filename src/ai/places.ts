// What it is worth for someone to be in one place rather than another, from cheap estimates.
import { effectsWorth } from '../content/effect-traits.ts';
import { distance, type Point } from '../geometry/point.ts';
import { hazardsTo } from '../rules/effects/hazards.ts';
import { facedFrom } from '../rules/state/shield.ts';
import type { Unit } from '../rules/state/unit.ts';
import { estimate, gunOf } from './gunnery.ts';
import { outlookFrom } from './sightline.ts';
import type { Situation } from './situation.ts';
import { threatFrom } from './threat.ts';
import { worthOf } from './worth.ts';

/** Harm from a hazard is certain, and may fell: it counts for more than its points. */
const CERTAIN = 1.5;

/** What zones and wound-up attacks are worth to someone who ends their turn at a place. */
export function groundWorth({ stage, hazards }: Situation, unit: Unit, at: Point): number {
  if (hazards.length === 0) return 0;
  const met = hazardsTo(hazards, { ...unit, at, stance: 'standing' });
  return (
    CERTAIN *
    effectsWorth(
      stage.content,
      met.flatMap(({ effects }) => effects),
    )
  );
}

/** What the opponents could do to one of this side. */
export function threatOn({ foes }: Situation, friend: Unit): number {
  return foes.reduce((sum, foe) => sum + threatFrom(foe, friend), 0);
}

/** What one attack each from this side would do to an opponent. `bare` takes away its cover. */
export function fireOn({ stage, known, unit, friends }: Situation, target: Unit, bare = false): number {
  return [unit, ...friends].reduce((sum, friend) => {
    const gun = gunOf(stage, known, friend);
    const line = outlookFrom(stage.world(known), friend.at)(target.at);
    const walk = (friend.maxAp - gun.weapon.ap) / friend.pace;
    if (!line || (gun.melee && distance(friend.at, target.at) > walk + gun.weapon.range)) return sum;
    const showing = bare ? 1 : line.far[target.stance];
    const odds = estimate(gun, facedFrom(target, friend.at), gun.melee ? 0 : line.metres, showing, line.soak);
    return sum + worthOf(odds, 1, target);
  }, 0);
}
