// The opponents that a side knows of, and where each could get to before it attacks.
import { heading, turned } from '../geometry/exact.ts';
import { type Point, direction, distance, moved } from '../geometry/point.ts';
import type { Knowledge } from '../rules/knowledge.ts';
import { inSight } from '../rules/perception.ts';
import type { Stage } from '../rules/stage.ts';
import { fighters, opposing } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { isFree } from '../world/world.ts';
import { type Flood, floodFrom } from './flood.ts';
import { type Gun, gunOf } from './gunnery.ts';
import type { Mind } from './roles.ts';
import { type Outlook, outlookFrom } from './sightline.ts';

export interface Vantage {
  readonly outlook: Outlook;
  /** How many attacks it would have AP for there. */
  readonly attacks: number;
}

export interface Foe {
  /** As last seen or heard. */
  readonly unit: Unit;
  /** `hidden`: may well be where it was. `gone`: that place is in sight, and empty. */
  readonly trace: 'visible' | 'hidden' | 'gone';
  readonly gun: Gun;
  /** Where it is comes first. */
  readonly vantages: readonly Vantage[];
  /** For one who fights hand to hand, how far it has to walk. */
  readonly walks?: Flood;
}

/** Degrees from straight ahead, and the share of its spare AP that it walks. The widest flanks come first. */
const MOVES = [
  [60, 1],
  [-60, 1],
  [0, 1],
  [100, 1],
  [-100, 1],
  [80, 0.35],
  [-80, 0.35],
].map(([degrees, share]) => ({ by: heading(degrees!), share: share! }));

function vantagesOf(
  stage: Stage,
  known: Knowledge,
  foe: Unit,
  gun: Gun,
  towards: Point,
  count: number,
): Vantage[] {
  const [world, ways] = [stage.world(known), stage.walkways(known)];
  const vantageAt = (at: Point, metres: number): Vantage => ({
    outlook: outlookFrom(world, at),
    attacks: Math.max(1, Math.floor((foe.maxAp - metres * foe.pace) / gun.weapon.ap)),
  });
  const spare = Math.max(0, foe.maxAp - gun.weapon.ap) / foe.pace;
  const stride = Math.min(spare, gun.melee ? spare : 4);
  const walks = floodFrom(ways, foe.at, stride + 0.5);
  const moves = MOVES.slice(0, count).flatMap(({ by, share }) => {
    for (let metres = stride * share; metres > 0.6; metres -= 0.5) {
      const at = moved(foe.at, turned(direction(foe.at, towards), by), metres);
      if (walks.metresTo(at) < Infinity && isFree(world, at)) return [vantageAt(at, metres)];
    }
    return [];
  });
  return [vantageAt(foe.at, 0), ...moves];
}

/** The nearest few, nearest first. Those out of sight count as farther off. */
export function foesOf(stage: Stage, known: Knowledge, unit: Unit, mind: Mind): Foe[] {
  const world = stage.world(known);
  const eyes = fighters(known, known.team);
  return known.sightings[known.team]
    .filter((seen) => seen.unit.side === opposing(known.team) && isUp(seen.unit))
    .map((seen) => ({ ...seen, metres: distance(seen.unit.at, unit.at) * (seen.visible ? 1 : 1.5) }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, mind.foes)
    .map(({ unit: foe, visible }): Foe => {
      const gun = gunOf(stage, known, { ...foe, stance: 'standing' });
      const seenEmpty = (): boolean => eyes.some((eye) => inSight(world, eye.at, foe.at));
      // Rounded, so that a short step does not change what is expected of it.
      const towards = { x: Math.round(unit.at.x / 4) * 4, y: Math.round(unit.at.y / 4) * 4 };
      return {
        unit: foe,
        trace: visible ? 'visible' : seenEmpty() ? 'gone' : 'hidden',
        gun,
        vantages: vantagesOf(stage, known, foe, gun, towards, mind.vantages),
        walks: gun.melee ? floodFrom(stage.walkways(known), foe.at, foe.maxAp / foe.pace) : undefined,
      };
    });
}
