// Whether changes to a unit's figures help or hurt it.
import type { Bonus } from './schema/fields.ts';
import type { Modifier, RuleChanges } from './schema/modifiers.ts';

/** In points of health for each turn that it lasts: what one more of a figure is worth. */
const ADDED = { ap: 1.5, armour: 2, health: 0.3, damage: 1.2, attackAp: -3, critical: 8 } as const;
/** And what it is worth to halve one. */
const HALVED = { pace: 4, spread: 5, soakScale: 2 } as const;

/** And what a modifier's are: a whole chance, a second roll, all hits being critical, a point, and double damage. */
const MODIFIED = { chance: 20, rolls: 4, critical: 8, damage: 1.2, damageScale: 12 } as const;

/** To its holder, whatever its conditions. */
function modifierWorth({
  on,
  chance = 0,
  rolls = 1,
  most = 1,
  critical = 0,
  damage = 0,
  damageScale = 1,
}: Modifier): number {
  const toAttacker =
    MODIFIED.chance * (chance + (most - 1) / 4) +
    MODIFIED.rolls * Math.sign(rolls - 1) +
    MODIFIED.critical * critical +
    MODIFIED.damage * damage +
    MODIFIED.damageScale * (damageScale - 1);
  return on === 'attack' ? toAttacker : -toAttacker;
}

export function bonusWorth({
  ap = 0,
  armour = 0,
  health = 0,
  pace,
  edge = {},
  modifiers = [],
}: Bonus & RuleChanges): number {
  const halved = (factor = 1): number => (3 * (1 - factor)) / (1 + factor);
  return (
    modifiers.reduce((sum, modifier) => sum + modifierWorth(modifier), 0) +
    ADDED.ap * ap +
    ADDED.armour * armour +
    ADDED.health * health +
    ADDED.damage * (edge.damage ?? 0) +
    MODIFIED.damageScale * ((edge.damageScale ?? 1) - 1) +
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
  modifiers = [],
}: Bonus & RuleChanges): boolean {
  const added = [health, armour, shield, ap, healing, charges, edge.damage, edge.critical, edge.magazine];
  return (
    added.some((figure = 0) => figure < 0) ||
    [pace, edge.spread, edge.soakScale].some((factor = 1) => factor > 1) ||
    (edge.ap ?? 0) > 0 ||
    Math.min(stealth, edge.damageScale ?? 1) < 1 ||
    modifiers.some((modifier) => modifierWorth(modifier) < 0)
  );
}
