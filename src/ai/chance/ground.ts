// What the ground means for someone: how far they must walk, and what they can hit from where they stand.
import { distance, type Point } from '../../geometry/point.ts';
import type { Stage } from '../../rules/state/stage.ts';
import type { State } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { floodFrom } from '../flood.ts';
import { gunOf, meanDamage } from '../gunnery.ts';
import { outlookFrom } from '../sightline.ts';
import { attacksWith } from './build.ts';

/** Metres as far as which a way is searched for. */
const LONGEST_WAY = 50;
/** Beyond that, or with no way at all, a walk is taken for this many times the straight line. */
const DETOUR = 1.25;
/** Lines of fire are traced to this many of the nearest opponents. */
const MOST_TARGETS = 4;

/** Metres. Many walks to one `goal` cost little more than one. */
export function walkingDistance(stage: Stage, state: State, from: Point, goal: Point): number {
  const straight = distance(from, goal);
  if (straight > LONGEST_WAY) return straight * DETOUR;
  const metres = floodFrom(stage.lastingWays(state), goal, LONGEST_WAY).metresTo(from);
  return metres === Infinity ? straight * DETOUR : metres;
}

/** Damage in a whole turn to the best of the targets, through their cover. Only a melee weapon is carried nearer first. */
export function damageFromHere(stage: Stage, state: State, unit: Unit, targets: readonly Unit[]): number {
  const gun = gunOf(stage, unit);
  const outlook = outlookFrom(stage.world(state), unit.at);
  const damageTo = (target: Unit): number => {
    const line = outlook(target.at);
    if (!line) return 0;
    const metres = gun.melee ? Math.min(line.metres, gun.weapon.range) : line.metres;
    const damage = meanDamage(gun, target, metres, line.far[target.stance], line.soak);
    return attacksWith(gun, unit.maxAp - (line.metres - metres) * unit.pace) * damage;
  };
  const nearest = targets.toSorted((a, b) => distance(unit.at, a.at) - distance(unit.at, b.at));
  return Math.max(0, ...nearest.slice(0, MOST_TARGETS).map(damageTo));
}
