// What people and wounds are worth. Every score in the AI is in points of health.
import { clamp } from '../geometry/point.ts';
import type { Stage } from '../rules/state/stage.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import { breakChance, STRESS } from '../rules/state/stress.ts';
import type { Unit } from '../rules/state/unit.ts';
import { modifiedCritical, modifiedDamage, type AttackChange } from '../shot/modified.ts';
import type { Weights } from './minds.ts';

/** The healths that someone may be left with, and their chances. */
export type HealthOdds = readonly { readonly health: number; readonly chance: number }[];

/** What someone is worth to their side, with so much health left. */
export type Life = (health: number) => number;

/** What a hit does. */
export interface Wound {
  readonly damage: number;
  /** The chance that it is critical, and its damage then. */
  readonly critical: number;
  readonly criticalDamage: number;
}

export function meanWound({ damage, critical, criticalDamage }: Wound): number {
  return damage + critical * (criticalDamage - damage);
}

export function modifiedWound(wound: Wound, changes: readonly AttackChange[]): Wound {
  if (changes.length === 0) return wound;
  return {
    damage: modifiedDamage(wound.damage, changes),
    critical: modifiedCritical(wound.critical, changes),
    criticalDamage: modifiedDamage(wound.criticalDamage, changes),
  };
}

/** Damage for each AP of an ordinary weapon, and the bounds of what a better or worse one multiplies a life by. */
const POWER = { usual: 3.6, least: 0.6, most: 1.25 } as const;
/** Multiplies the life of a boss, whose clause goes with them. */
const BOSS = 1.3;
/** No more attacks than this are reckoned with in a turn. */
export const MOST_ATTACKS = 6;

/** The chance that someone does not break, with so much health left. */
export function steadiness(unit: Unit, health: number): number {
  if (unit.nerve === undefined) return 1;
  const stress = unit.stress + (STRESS.wound * (unit.health - health)) / unit.maxHealth;
  return 1 - breakChance({ nerve: unit.nerve, stress });
}

/** By Lanchester's square law it grows with the root of health, so fire gathers on the weakest. */
export function lifeOf(stage: Stage, weights: Weights, unit: Unit, weight = 1): Life {
  const { damage, ap } = weaponNamed(stage.content, unit.weapon.item);
  const power =
    weight *
    (unit.clause === undefined ? 1 : BOSS) *
    clamp(Math.sqrt(damage / ap / POWER.usual), POWER.least, POWER.most);
  const lostByBreaking = unit.broken ? 1 : weights.breaking;
  return (health) =>
    health <= 0
      ? 0
      : power *
        (weights.standing + weights.health * Math.sqrt(health)) *
        (1 - lostByBreaking * (1 - steadiness(unit, health)));
}

export function meanOf(health: HealthOdds, measure: (health: number) => number): number {
  let sum = 0;
  for (const one of health) sum += one.chance * measure(one.health);
  return sum;
}

/** What `measure` loses to no hit, one hit and so on. At most one of them is taken to be critical, and any adds `once`. */
export function lossesTo(
  health: HealthOdds,
  measure: (health: number) => number,
  { damage, critical, criticalDamage }: Wound,
  most: number,
  once = 0,
): number[] {
  const losses = [0];
  for (let hits = 1; hits <= most; hits++) {
    const plain = once + hits * damage;
    const chance = Math.min(1, hits * critical);
    let loss = 0;
    for (const one of health) {
      const left =
        (1 - chance) * measure(one.health - plain) +
        chance * measure(one.health - plain - criticalDamage + damage);
      loss += one.chance * (measure(one.health) - left);
    }
    losses.push(loss);
  }
  return losses;
}

/** The mean of `losses` over `count` attacks, each with the chance `hit`. */
export function lossOver(losses: readonly number[], hit: number, count: number, hits = 0): number {
  if (count === 0) return losses[hits]!;
  return (
    hit * lossOver(losses, hit, count - 1, hits + 1) + (1 - hit) * lossOver(losses, hit, count - 1, hits)
  );
}

/** After something that does `damage` with a `chance`. */
export function afterHarm(health: HealthOdds, damage: number, chance: number): HealthOdds {
  if (damage === 0 || chance === 0) return health;
  const after: { health: number; chance: number }[] = [];
  const add = (left: number, share: number): void => {
    const same = after.find((one) => one.health === left);
    if (same) same.chance += share;
    else if (share > 0) after.push({ health: left, chance: share });
  };
  for (const one of health) {
    add(Math.max(0, one.health - damage), one.chance * chance);
    add(one.health, one.chance * (1 - chance));
  }
  return after;
}
