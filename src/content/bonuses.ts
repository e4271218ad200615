// Whether changes to a unit's figures help or hurt it.
import type { Bonus } from './schema/fields.ts';

/** In points of health for each turn that it lasts: what one more of a figure is worth. */
const ADDED = { ap: 1.5, armour: 2, health: 0.3, damage: 1.2, attackAp: -3, critical: 8 } as const;
/** And what it is worth to halve one. */
const HALVED = { pace: 4, spread: 5, soakScale: 2 } as const;

export function bonusWorth({ ap = 0, armour = 0, health = 0, pace, edge = {} }: Bonus): number {
  const halved = (factor = 1): number => (3 * (1 - factor)) / (1 + factor);
  return (
    ADDED.ap * ap +
    ADDED.armour * armour +
    ADDED.health * health +
    ADDED.damage * (edge.damage ?? 0) +
    ADDED.attackAp * (edge.ap ?? 0) +
    ADDED.critical * (edge.critical ?? 0) +
    HALVED.pace * halved(pace) +
    HALVED.spread * halved(edge.spread) +
    HALVED.soakScale * halved(edge.soakScale)
  );
}

/** Whether it makes any figure worse. */
export function isDrawback({
  health,
  armour,
  shield,
  ap,
  healing,
  charges,
  pace,
  stealth = 1,
  edge = {},
}: Bonus): boolean {
  const added = [health, armour, shield, ap, healing, charges, edge.damage, edge.critical, edge.magazine];
  return (
    added.some((figure = 0) => figure < 0) ||
    [pace, edge.spread, edge.soakScale].some((factor = 1) => factor > 1) ||
    (edge.ap ?? 0) > 0 ||
    stealth < 1
  );
}
