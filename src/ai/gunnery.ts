// What an attack would do: estimated from one ray, or asked of the rules.
import { type Point, direction, distance } from '../geometry/point.ts';
import {
  type Aim,
  isMelee,
  isSpared,
  oddsFor,
  riskToFriends,
  roundOf,
  shotOf,
  shotSpread,
  tableFor,
} from '../rules/actions/aiming.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Weapon } from '../content/schema/gear.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { baseChance } from '../shot/aim.ts';
import { woundOf } from '../shot/damage.ts';
import { type Part, markOn } from '../shot/mark.ts';
import { missCone } from '../shot/misses.ts';
import { depthIn } from '../shot/occluders.ts';
import type { Round } from '../shot/shot.ts';
import { BODY_WIDTH } from '../world/measures.ts';
import { Memo } from './memo.ts';
import { type AttackOdds, NO_ATTACK } from './worth.ts';
import { abilitiesOnHit } from '../rules/actions/abilities.ts';
import { facedFrom } from '../rules/state/shield.ts';
import type { Person } from '../shot/person.ts';

/** What the estimates need to know of a unit's weapon, melee or ranged. */
export interface Gun {
  readonly weapon: Weapon;
  readonly melee: boolean;
  readonly spread: number;
  readonly round: Round;
  /** Whether a hit in the body or the head triggers a passive ability. */
  readonly hasPassives: boolean;
}

/** An attack's odds. `risk` is the chance that it strikes a friend or a bystander instead. */
export interface Chance extends AttackOdds {
  readonly risk: number;
}

const USUAL_MELEE_CHANCE = 0.8;
/** The highest risk to friends and bystanders at which any AI level fires. */
export const MOST_RISK = 0.06;

export function gunOf(stage: Stage, state: State, unit: Unit, stance = unit.stance): Gun {
  const weapon = weaponOf(stage, unit);
  return {
    weapon,
    melee: weapon.projectile === 'blow',
    spread: shotSpread(weapon, { skill: unit.skill, stance }, 0),
    round: roundOf(stage, unit),
    hasPassives: abilitiesOnHit(stage, state, unit, 'body', 'head').length > 0,
  };
}

/** `showing` is the share of the target in the open, and `soak` that of whatever hides the rest. */
export function estimate(
  gun: Gun,
  target: Person,
  metres: number,
  showing: number,
  soak: number,
  part: Part = 'body',
): AttackOdds {
  const { weapon, round } = gun;
  if (metres > weapon.range) return NO_ATTACK;
  const damage = woundOf(target, round, round.damage, part, part === 'head');
  if (gun.melee) return { hit: USUAL_MELEE_CHANCE, damage };
  const pierced = Math.max(0, 1 - (soak * round.soakScale) / round.damage);
  const open = part === 'head' ? Math.min(1, showing * 3) : showing;
  return {
    hit: baseChance(markOn(target, part), gun.spread, metres) * (open + (1 - open) * pierced),
    damage,
  };
}

/** Whether someone at `at` stands so near the line from `from` to `to` that they would hide the target. */
export function standsBetween(from: Point, to: Point, at: Point): boolean {
  const way = direction(from, to);
  const along = (at.x - from.x) * way.x + (at.y - from.y) * way.y;
  const aside = Math.abs((at.y - from.y) * way.x - (at.x - from.x) * way.y);
  return along > 0 && along < distance(from, to) - BODY_WIDTH && aside < BODY_WIDTH + 0.1;
}

/** Those of `people` whom a hit or a miss could strike. */
function inReachOf(people: readonly Unit[], unit: Unit, target: Unit, spread: number): Unit[] {
  const cone = missCone(spread, distance(unit.at, target.at));
  const depthOf = depthIn({ ...cone, halfWidth: cone.halfWidth + BODY_WIDTH / 2 }, unit.at, target.at);
  return people.filter(
    (other) =>
      other.name !== unit.name && other.name !== target.name && isUp(other) && depthOf([other.at]) < Infinity,
  );
}

const chances = new Memo<Chance>(4000);
const placeKey = ({ at, stance, armour, side }: Unit): string =>
  `${at.x},${at.y},${stance},${armour},${side}`;

/** The real odds of an attack, with only `people` as bystanders. */
export function realChance(
  stage: Stage,
  state: State,
  people: readonly Unit[],
  unit: Unit,
  target: Unit,
  { aim = 0, part = 'body' }: Aim = {},
): Chance {
  // The cache key is built from the resolver's input, so it covers every perk and bonus.
  const { spread, range, round, bystanders } = shotOf(stage, { ...state, units: people }, unit, target, {
    aim,
  });
  const melee = isMelee(stage, unit);
  const units = melee
    ? []
    : inReachOf(people, unit, target, spread).filter((other) =>
        bystanders.some(({ name }) => name === other.name),
      );
  const key = [
    melee && unit.skill,
    spread,
    range,
    part,
    ...Object.values(round),
    ...[unit, target, ...units].map((one) => placeKey(facedFrom(one, unit.at))),
  ].join();
  return chances.get(stage.world(state), key, () => {
    const scene = { ...state, units };
    const spared = units.some((other) => isSpared(unit, other));
    const table = spared ? tableFor(stage, scene, unit, target, { aim, part }) : undefined;
    const odds = table ?? oddsFor(stage, scene, unit, target, { aim, part });
    if (!odds.possible) return { risk: 0, ...NO_ATTACK };
    const risk = table?.possible ? riskToFriends(scene, unit, table) : 0;
    return { hit: odds.hit, damage: odds.expectedDamage / odds.hit, risk };
  });
}
