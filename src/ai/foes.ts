// The opponents that a side knows of, and where each could get to before it attacks.
import { areaRadiusOf, effectOf, isHostile } from '../content/ability-traits.ts';
import { recordOf } from '../content/content.ts';
import { effectsWorth } from '../content/effect-traits.ts';
import { heading } from '../geometry/exact.ts';
import { distance, moved, type Point } from '../geometry/point.ts';
import { abilitiesOf, usesLeft } from '../rules/actions/abilities.ts';
import { RELOAD_AP } from '../rules/actions/gear.ts';
import { STANCE_AP } from '../rules/actions/move.ts';
import type { Knowledge } from '../rules/perception/knowledge.ts';
import { inSight } from '../rules/perception/perception.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { isFree } from '../world/world.ts';
import { floodFrom, type Flood } from './flood.ts';
import { goalOf } from './goal.ts';
import { gunOf, type Gun } from './gunnery.ts';
import { leadsOf } from './leads.ts';
import type { Mind } from './roles.ts';
import { outlookFrom, type Outlook } from './sightline.ts';
import { stayChance } from './worth.ts';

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
  /** Multiplies the worth of harming it. */
  readonly weight: number;
  readonly gun: Gun;
  /** Its most damaging ability. */
  readonly burst?: { readonly damage: number; readonly range: number; readonly radius: number };
  /** Its AP next turn, after standing up and reloading. */
  readonly ap: number;
  readonly outlook: Outlook;
  /** The places from which it might attack someone at `at`. The first is where it stands. */
  readonly vantagesOn: (at: Point) => readonly Vantage[];
  /** Walking distances from it; only for a melee fighter. */
  readonly walks?: Flood;
}

const COMPASS = Array.from({ length: 12 }, (_, n) => heading(n * 30));
/** Moves that an opponent may make, likeliest first: [30° steps away from its victim's bearing, share of `STRIDE`]. */
const MOVES = [
  [2, 1],
  [-2, 1],
  [0, 1],
  [3, 1],
  [-3, 1],
  [3, 0.35],
  [-3, 0.35],
] as const;
/** Metres: the farthest that anyone is expected to walk for a shot. */
const STRIDE = 4;

function apOf(stage: Stage, foe: Unit): number {
  const reloads = weaponOf(stage, foe).magazine > 0 && foe.weapon.loaded === 0;
  return foe.maxAp - (foe.stance === 'crouched' ? STANCE_AP : 0) - (reloads ? RELOAD_AP : 0);
}

/** An opponent's bag is hidden, so it is assumed to hold its kind's starting kit. */
function burstOf(stage: Stage, known: Knowledge, foe: Unit): Foe['burst'] {
  const { content } = stage;
  const stocked = { ...foe, bag: content.kinds[foe.kind]!.kit };
  return abilitiesOf(stage, known, stocked)
    .filter((name) => usesLeft(stage, known, stocked, name) > 0 && (recordOf(foe.cooldowns, name) ?? 0) <= 1)
    .map((name) => content.abilities[name]!)
    .filter((ability) => isHostile(content, ability))
    .map((ability) => {
      const { aim, range, radius, windUp, effects } = ability;
      const warns = windUp || recordOf(content.zones, effectOf(ability, 'zone')?.zone)?.bursts;
      return {
        damage: -effectsWorth(content, effects) * (warns ? stayChance(foe) : 1),
        range: aim === 'self' ? radius : range,
        radius: areaRadiusOf(content, ability),
      };
    })
    .sort((a, b) => b.damage - a.damage)[0];
}

/** Vantages depend only on the victim's place, so a spot scores the same before and after walking to it. */
function vantagesOf(stage: Stage, known: Knowledge, foe: Unit, gun: Gun, count: number): Foe['vantagesOn'] {
  const world = stage.world(known);
  const ap = apOf(stage, foe);
  const vantageAt = (at: Point, metres: number): Vantage => ({
    outlook: outlookFrom(world, at),
    attacks: Math.max(1, Math.floor((ap - metres * foe.pace) / gun.weapon.ap)),
  });
  const stride = Math.min(STRIDE, Math.max(0, ap - gun.weapon.ap) / foe.pace);
  const walks = floodFrom(stage.walkways(known), foe.at, stride + 0.5);
  const movesFor = (bearing: number): Vantage[] =>
    MOVES.slice(0, count).flatMap(([points, share]) => {
      for (let metres = stride * share; metres > 0.6; metres -= 0.5) {
        const at = moved(foe.at, COMPASS.at((bearing + points) % COMPASS.length)!, metres);
        if (walks.metresTo(at) < Infinity && isFree(world, at)) return [vantageAt(at, metres)];
      }
      return [];
    });
  const byBearing: Vantage[][] = [];
  return ({ x, y }) => {
    let [bearing, most] = [0, -Infinity];
    for (let n = 0; n < COMPASS.length; n++) {
      const along = COMPASS[n]!.x * (x - foe.at.x) + COMPASS[n]!.y * (y - foe.at.y);
      if (along <= most) continue;
      most = along;
      bearing = n;
    }
    return (byBearing[bearing] ??= [vantageAt(foe.at, 0), ...movesFor(bearing)]);
  };
}

/** The nearest `mind.foes` opponents, nearest first. Those out of sight count as farther off, and one who matters more as nearer. */
export function foesOf(stage: Stage, known: Knowledge, unit: Unit, mind: Mind): Foe[] {
  const world = stage.world(known);
  const eyes = fighters(known, known.side);
  const { mark } = goalOf(stage, known, unit);
  const weightOf = ({ name }: Unit): number => (name === mark?.name ? mark.weight : 1);
  return leadsOf(stage, known)
    .map((seen) => ({
      seen,
      metres: (distance(seen.unit.at, unit.at) * (seen.visible ? 1 : 1.5)) / weightOf(seen.unit),
    }))
    .sort((a, b) => a.metres - b.metres)
    .slice(0, mind.foes)
    .map(({ seen: { unit: foe, visible } }): Foe => {
      const gun = gunOf(stage, known, foe, 'standing');
      const seenEmpty = (): boolean => eyes.some((eye) => inSight(world, eye.at, foe.at));

      return {
        unit: foe,
        weight: weightOf(foe),
        trace: visible ? 'visible' : seenEmpty() ? 'gone' : 'hidden',
        gun,
        burst: burstOf(stage, known, foe),
        ap: apOf(stage, foe),
        outlook: outlookFrom(world, foe.at),
        vantagesOn: vantagesOf(stage, known, foe, gun, mind.vantages),
        walks: gun.melee ? floodFrom(stage.walkways(known), foe.at, foe.maxAp / foe.pace) : undefined,
      };
    });
}
