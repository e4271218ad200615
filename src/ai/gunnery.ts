// What an attack would do: estimated from one ray, or asked of the rules.
import { type Point, direction, distance } from '../geometry/point.ts';
import { oddsFor, riskToFriends, shotOf, tableFor, weaponOf } from '../rules/aiming.ts';
import type { Weapon } from '../rules/content.ts';
import type { Stage } from '../rules/stage.ts';
import type { State } from '../rules/state.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { baseChance } from '../shot/aim.ts';
import { woundOf } from '../shot/damage.ts';
import { type Part, markOn } from '../shot/mark.ts';
import type { Round } from '../shot/shot.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { Memo } from './memo.ts';
import { type Blow, NO_BLOW } from './worth.ts';

/** A weapon in someone's hands. */
export interface Gun {
  readonly weapon: Weapon;
  readonly melee: boolean;
  readonly spread: number;
  readonly round: Round;
}

/** A blow, and the chance that it strikes a friend instead. */
export interface Chance extends Blow {
  readonly risk: number;
}

const USUAL_MELEE_CHANCE = 0.8;
/** Misses are looked for this many spreads to either side. */
const STRAY_SPREADS = 3;

export function gunOf(stage: Stage, state: State, unit: Unit): Gun {
  const weapon = weaponOf(stage, unit);
  const { spread, round } = shotOf(stage, { ...state, units: [] }, unit, { ...unit, wary: true });
  return { weapon, melee: weapon.projectile === 'blow', spread, round };
}

/** `showing` is the share of the target in the open, and `soak` that of whatever hides the rest. */
export function estimate(
  gun: Gun,
  target: Unit,
  metres: number,
  showing: number,
  soak: number,
  part: Part = 'body',
): Blow {
  const { weapon, round } = gun;
  if (metres > weapon.range) return NO_BLOW;
  const damage = woundOf(target, round, round.damage, part, part === 'head');
  if (gun.melee) return { hit: USUAL_MELEE_CHANCE, damage };
  const pierced = Math.max(0, 1 - (soak * round.soakScale) / round.damage);
  const open = part === 'head' ? Math.min(1, showing * 3) : showing;
  return {
    hit: baseChance(markOn(target, part), gun.spread, metres) * (open + (1 - open) * pierced),
    damage,
  };
}

/** Whether a shot from `from` at `to` could strike someone at `at`: on its way, or beyond as a miss. */
export function inLine(from: Point, to: Point, at: Point, spread: number): 'before' | 'beyond' | undefined {
  const way = direction(from, to);
  const along = (at.x - from.x) * way.x + (at.y - from.y) * way.y;
  const aside = Math.abs((at.y - from.y) * way.x - (at.x - from.x) * way.y);
  if (along <= 0) return undefined;
  if (along < distance(from, to) - BODY_WIDTH) return aside < BODY_WIDTH + 0.1 ? 'before' : undefined;
  return aside < BODY_WIDTH + STRAY_SPREADS * spread * along ? 'beyond' : undefined;
}

const chances = new Memo<Chance>(4000);
const placeKey = ({ at, stance, armour, side }: Unit): string =>
  `${at.x},${at.y},${stance},${armour},${side}`;

/** The real odds of an attack with no AP spent on aiming. Of `people`, only those near the line matter. */
export function realChance(
  stage: Stage,
  state: State,
  people: readonly Unit[],
  unit: Unit,
  gun: Gun,
  target: Unit,
  part: Part = 'body',
): Chance {
  const lineOf = (other: Unit): ReturnType<typeof inLine> =>
    other.name === unit.name || other.name === target.name || !isUp(other) || gun.melee
      ? undefined
      : inLine(unit.at, target.at, other.at, gun.spread);
  const units = people.filter(lineOf);
  const { arm, skill } = unit;
  const key = [
    arm.weapon,
    arm.ammo,
    skill,
    part,
    target.wary,
    ...[unit, target, ...units].map(placeKey),
  ].join();
  return chances.get(stage.world(state), key, () => {
    const scene = { ...state, units };
    const odds = oddsFor(stage, scene, unit, target, { part });
    if (!odds.possible) return { ...NO_BLOW, risk: 0 };
    const nearFriends = units.some((other) => other.side !== target.side);
    const table = nearFriends && tableFor(stage, scene, unit, target, { part });
    const risk = table && table.possible ? riskToFriends(scene, unit, table) : 0;
    return { hit: odds.hit, damage: odds.expectedDamage / odds.hit, risk };
  });
}
