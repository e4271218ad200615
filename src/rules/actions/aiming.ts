// From units and their weapons to the resolver's shot. Previews, the AI and real attacks all come this way.
import type { Weapon } from '../../content/schema/gear.ts';
import { squareAt } from '../../geometry/box.ts';
import { nearestOn } from '../../geometry/outline.ts';
import { direction, distance, moved, type Point } from '../../geometry/point.ts';
import { AIM_SCALE } from '../../shot/aim.ts';
import { markAt, markOn, type Mark, type Part } from '../../shot/mark.ts';
import { meleeTable } from '../../shot/melee.ts';
import { oddsOf } from '../../shot/odds.ts';
import type { NoShot, Odds, OutcomeTable } from '../../shot/outcome.ts';
import type { Round, Shot } from '../../shot/shot.ts';
import { outcomeTable } from '../../shot/table.ts';
import type { Stance } from '../../world/measures.ts';
import { shapesIn } from '../../world/nearby.ts';
import { shortOfWalls } from '../effects/scatter.ts';
import { isSurprised } from '../passives/conditions.ts';
import { modifiedOdds, modifiedTable, type PlainAttack } from '../passives/modifiers.ts';
import { workableLamps } from '../perception/light.ts';
import { facedFrom } from '../state/shield.ts';
import type { Stage } from '../state/stage.ts';
import { playingSideOf, unitsKnownTo, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import { isUp, type Unit } from '../state/unit.ts';

const CROUCH_SCALE = 0.85;
/** A shot at a spot this near to cover or a lamp, in metres, is a shot at that. */
const SPOT_SNAP = 0.3;
/** Metres. */
const LAMP_HEIGHT = 1.2;

export interface Aim {
  /** Extra AP, 0 to 3. */
  readonly aim?: number;
  readonly part?: Part;
}

/** How an attack comes to be made. */
export interface AttackTerms extends Aim {
  readonly overwatch?: boolean;
  /** An ability makes it, and adds `extra` to its chance. It passes by everyone but its target. */
  readonly free?: boolean;
  readonly extra?: number;
}

export function isMelee(stage: Stage, unit: Unit): boolean {
  return weaponOf(stage, unit).projectile === 'blow';
}

/** Skill 90 shoots with 5/9 of the spread of skill 50, and skill 10 with 3/2 of it. */
export function shotSpread(
  weapon: Pick<Weapon, 'spread'>,
  { skill, stance }: Pick<Unit, 'skill' | 'stance'>,
  aim: number,
): number {
  const bySkill = 1 + (50 - skill) / (skill >= 50 ? 90 : 80);
  return weapon.spread * bySkill * spreadScale(stance, aim);
}

/** What aiming and crouching multiply the spread by. */
export function spreadScale(stance: Stance, aim: number): number {
  return AIM_SCALE[aim]! * (stance === 'crouched' ? CROUCH_SCALE : 1);
}

export function roundOf(stage: Stage, unit: Unit, target?: Unit): Round {
  const weapon = weaponOf(stage, unit);
  const { soakScale = 1, woundScale = 1 } = stage.content.ammo[unit.weapon.ammo ?? ''] ?? {};
  const critical = target && isSurprised(target) ? 1 : weapon.critical;
  return {
    damage: weapon.damage,
    soakScale: weapon.soakScale * soakScale,
    woundScale,
    critical,
  };
}

function spotMark(stage: Stage, state: State, from: Point, at: Point): Mark {
  const cover = [...shapesIn(stage.world(state), squareAt(at, SPOT_SNAP))].find(
    (shape) => shape.kind === 'cover' && distance(at, nearestOn(shape.outline, at)) <= SPOT_SNAP,
  );
  const lamp = workableLamps(stage, state).find((one) => distance(one.at, at) <= SPOT_SNAP);
  if (lamp && !cover) return markAt(shortOfWalls(stage.world(state), from, lamp.at), LAMP_HEIGHT);
  if (!cover) return markAt(at);
  const inside = moved(nearestOn(cover.outline, at), direction(from, at), 0.02);
  return markAt(inside, Math.max(0.2, cover.elevation + Math.min(cover.height, 2) / 2));
}

/** Only people whom the shooter's side can see are in a shot, so its table hides nothing and gives nothing away. */
export function shotOf(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit | Point,
  { aim = 0, part, free }: AttackTerms = {},
): Shot {
  const weapon = weaponOf(stage, unit);
  const person = 'name' in target ? target : undefined;
  return {
    shooter: unit,
    mark:
      'name' in target ? markOn(facedFrom(target, unit.at), part) : spotMark(stage, state, unit.at, target),
    spread: shotSpread(weapon, unit, aim),
    range: weapon.range,
    round: roundOf(stage, unit, person),
    bystanders: (free ? [] : unitsKnownTo(state, playingSideOf(unit)))
      .filter((other) => isUp(other) && other.name !== unit.name && other.name !== person?.name)
      .map((other) => facedFrom(other, unit.at)),
  };
}

/** Without modifiers. */
export function plainTableFor(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit | Point,
  terms?: AttackTerms,
): OutcomeTable | NoShot {
  if (isMelee(stage, unit) && 'name' in target) {
    return meleeTable(stage.world(state), {
      attacker: unit,
      target: facedFrom(target, unit.at),
      skill: unit.skill,
      round: roundOf(stage, unit, target),
    });
  }
  return outcomeTable(stage.world(state), shotOf(stage, state, unit, target, terms));
}

function plainAttackOf(
  stage: Stage,
  attacker: Unit,
  target: Unit,
  { part, overwatch, extra }: AttackTerms = {},
): PlainAttack {
  const shot = {
    mark: markOn(facedFrom(target, attacker.at), part),
    round: roundOf(stage, attacker, target),
  };
  return { attacker, target, shot, overwatch, extra };
}

/** `unit` and `target` need not be where the state has them: that is how a spot is previewed. */
export function tableFor(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit | Point,
  terms?: AttackTerms,
): OutcomeTable | NoShot {
  const table = plainTableFor(stage, state, unit, target, terms);
  return table.possible && 'name' in target
    ? modifiedTable(stage, state, plainAttackOf(stage, unit, target, terms), table)
    : table;
}

/** The same odds as `tableFor`, without the work of following the misses. */
export function oddsFor(
  stage: Stage,
  state: State,
  unit: Unit,
  target: Unit | Point,
  terms?: AttackTerms,
): Odds | NoShot {
  if (isMelee(stage, unit)) return tableFor(stage, state, unit, target, terms);
  const odds = oddsOf(stage.world(state), shotOf(stage, state, unit, target, terms));
  if (!odds.possible || !('name' in target)) return odds;
  const modified = modifiedOdds(stage, state, plainAttackOf(stage, unit, target, terms), odds.hit, odds.hits);
  return modified ? { ...odds, ...modified } : odds;
}

/** The better of a unit's chances to hit as it is and standing up; 0 with no shot. */
export function threatOf(stage: Stage, state: State, unit: Unit, target: Unit): number {
  const chances = [...new Set([unit.stance, 'standing' as const])].map((stance) => {
    const odds = oddsFor(stage, state, { ...unit, stance }, target);
    return odds.possible ? odds.hit : 0;
  });
  return Math.max(...chances);
}

/** Whether `unit` would rather not strike `other`. */
export function isSpared(unit: Unit, other: Unit): boolean {
  return other.side === unit.side || other.side === 'neutral';
}

/** The chance that an attack strikes someone who is not the shooter's opponent. */
export function riskToFriends(state: State, unit: Unit, table: OutcomeTable): number {
  const spared = (name: string): boolean =>
    state.units.some((other) => other.name === name && isSpared(unit, other));
  return table.crossfire.reduce((sum, { name, chance }) => sum + (spared(name) ? chance : 0), 0);
}
