// What wounds are worth. Every score in the AI is in points of health.
import type { Unit } from '../rules/state/unit.ts';

/** Bonus points for taking someone out of the fight, on top of the damage dealt. */
export const FELLING = 30;
/** The share of that bonus that is paid in proportion to health taken, so that fire gathers on the weakest. */
const PARTIAL_CREDIT = 0.5;

/** One attack: its chance, and the damage of an average hit. */
export interface AttackOdds {
  readonly hit: number;
  readonly damage: number;
}

export const NO_ATTACK: AttackOdds = { hit: 0, damage: 0 };

/** The chance that `count` such attacks fell someone. */
export function fellChance({ hit, damage }: AttackOdds, count: number, health: number): number {
  if (count === 0 || damage * count < health) return 0;
  const onHit = damage >= health ? 1 : fellChance({ hit, damage }, count - 1, health - damage);
  return hit * onHit + (1 - hit) * fellChance({ hit, damage }, count - 1, health);
}

export function worthOf(odds: AttackOdds, count: number, { health }: Pick<Unit, 'health'>): number {
  if (odds.hit === 0 || count === 0) return 0;
  const felled = fellChance(odds, count, health);
  const dealt = Math.min(odds.hit * count * Math.min(odds.damage, health), health * (0.9 + 0.1 * felled));
  return dealt + FELLING * ((PARTIAL_CREDIT * dealt) / health + (1 - PARTIAL_CREDIT) * felled);
}
