// What an attack would do: estimated from one ray, or asked of the rules.
import type { Weapon } from '../content/schema/gear.ts';
import { distance, type Point } from '../geometry/point.ts';
import {
  isMelee,
  isSpared,
  plainTableFor,
  riskToFriends,
  roundOf,
  shotOf,
  shotSpread,
  type Aim,
} from '../rules/actions/aiming.ts';
import { facedFrom } from '../rules/state/shield.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import { baseChance } from '../shot/aim.ts';
import { woundOf } from '../shot/damage.ts';
import { markOn, type Part } from '../shot/mark.ts';
import { blowChance } from '../shot/melee.ts';
import { missCone } from '../shot/misses.ts';
import { depthIn } from '../shot/occluders.ts';
import { oddsOf } from '../shot/odds.ts';
import type { Person } from '../shot/person.ts';
import type { Round } from '../shot/shot.ts';
import { BODY_WIDTH, type Stance } from '../world/measures.ts';
import { Memo } from './memo.ts';
import type { Wound } from './worth.ts';

/** What the estimates need to know of a unit's weapon, melee or ranged. */
export interface Gun {
  readonly weapon: Weapon;
  readonly melee: boolean;
  /** Standing, and with no aim. */
  readonly spread: number;
  readonly skill: number;
  readonly round: Round;
}

/** An attack's odds: its chance, the damage of an average hit, and the chance that it strikes a friend or a bystander. */
export interface Chance {
  readonly hit: number;
  readonly damage: number;
  readonly risk: number;
}

/** The highest risk to friends and bystanders at which any AI level fires. */
export const MOST_RISK = 0.06;

/** Chances in the open are kept for each step of distance × spread, in metres, up to so many steps. */
const TABLE = { step: 0.02, steps: 200 } as const;

function chancesOn(stance: Stance): Record<Part, number[]> {
  const person = { name: '', at: { x: 0, y: 0 }, stance, armour: 0 };
  const on = (part: Part): number[] =>
    Array.from({ length: TABLE.steps + 1 }, (_, n) =>
      baseChance(markOn(person, part), TABLE.step, n || 0.01),
    );
  return { body: on('body'), head: on('head'), legs: on('legs') };
}

const OPEN = { standing: chancesOn('standing'), crouched: chancesOn('crouched') };

export function gunOf(stage: Stage, unit: Unit): Gun {
  const weapon = weaponOf(stage, unit);
  return {
    weapon,
    melee: weapon.projectile === 'blow',
    spread: shotSpread(weapon, { skill: unit.skill, stance: 'standing' }, 0),
    skill: unit.skill,
    round: roundOf(stage, unit),
  };
}

export function woundBy({ round }: Gun, target: Person, part: Part = 'body'): Wound {
  return {
    damage: woundOf(target, round, round.damage, part, part === 'head'),
    critical: part === 'head' ? 0 : round.critical,
    criticalDamage: woundOf(target, round, round.damage, part, true),
  };
}

/** The chance in the open. `scale` multiplies the spread, as aiming and crouching do. */
export function openChance(gun: Gun, stance: Stance, metres: number, scale = 1, part: Part = 'body'): number {
  if (metres > gun.weapon.range) return 0;
  if (gun.melee) return blowChance(gun.skill);
  const { body, head, legs } = stance === 'standing' ? OPEN.standing : OPEN.crouched;
  const chances = part === 'body' ? body : part === 'head' ? head : legs;
  const steps = Math.min(TABLE.steps - 1, (gun.spread * scale * metres) / TABLE.step);
  const below = Math.floor(steps);
  return chances[below]! + (chances[below + 1]! - chances[below]!) * (steps - below);
}

/** What cover leaves of a chance. `showing` is the share of the target in the open, and `soak` that of what hides the rest. */
export function pastCover({ melee, round }: Gun, showing: number, soak: number, part: Part = 'body'): number {
  if (melee) return 1;
  const pierced = Math.max(0, 1 - (soak * round.soakScale) / round.damage);
  const open =
    part === 'head' ? Math.min(1, showing * 3) : part === 'legs' ? Math.max(0, 2 * showing - 1) : showing;
  return open + (1 - open) * pierced;
}

/** The damage that one attack on the body can be expected to do. */
export function meanDamage(gun: Gun, target: Person, metres: number, showing = 1, soak = 0): number {
  return openChance(gun, target.stance, metres) * pastCover(gun, showing, soak) * woundBy(gun, target).damage;
}

/** Whether someone at `at` stands so near the line from `from` to `to` that they would hide the target. */
export function standsBetween(from: Point, to: Point, at: Point): boolean {
  const metres = distance(from, to);
  const along = ((at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y)) / metres;
  const aside = ((at.y - from.y) * (to.x - from.x) - (at.x - from.x) * (to.y - from.y)) / metres;
  return along > 0 && along < metres - BODY_WIDTH && Math.abs(aside) < BODY_WIDTH + 0.1;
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

/** The resolver's odds of an attack, without modifiers, and with only `people` as bystanders. */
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
    const table = spared || melee ? plainTableFor(stage, scene, unit, target, { aim, part }) : undefined;
    const odds = table ?? oddsOf(stage.world(scene), shotOf(stage, scene, unit, target, { aim, part }));
    if (!odds.possible) return { hit: 0, damage: 0, risk: 0 };
    const risk = table?.possible ? riskToFriends(scene, unit, table) : 0;
    return { hit: odds.hit, damage: odds.expectedDamage / odds.hit, risk };
  });
}
