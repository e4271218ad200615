// How each kind of fighter weighs a position, and how hard each level thinks.
import { itemOf } from '../content/content.ts';
import type { Role } from '../content/schema/gear.ts';
import type { Stage } from '../rules/state/stage.ts';
import { weaponNamed } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';

/** Default weights, which a weapon's or a kind's `ai` field overrides. */
const RANGED = { advance: 0.6, caution: 0.6, watch: 0.5, flank: 0.35, order: 3, dashes: true };
const MELEE = { ...RANGED, advance: 0.9, caution: 0.45, flank: 0, order: 5 };
/** The default distance to fight from, as a share of the weapon's range. */
const USUAL_RANGE = 0.4;

/** The weapon that a unit came with, even while its sidearm is in hand. */
export function mainWeapon({ content }: Stage, { kind, weapon, sidearm }: Unit): string {
  const isSidearm = itemOf(content, weapon.item)!.weapon === content.kinds[kind]!.sidearm;
  return (sidearm && isSidearm ? sidearm : weapon).item;
}

/** A kind's `ai` weights apply only while the unit has that kind's usual weapon. */
export function roleOf(stage: Stage, unit: Unit): Role {
  const { name, projectile, range, ai } = weaponNamed(stage.content, mainWeapon(stage, unit));
  const kind = stage.content.kinds[unit.kind]!;
  return {
    range: USUAL_RANGE * range,
    ...(projectile === 'blow' ? MELEE : RANGED),
    ...ai,
    ...(name === kind.weapon && kind.ai),
  };
}

/** How hard an AI level thinks. It is counted in positions, not time, so every machine plays the same game. */
export interface Mind {
  /** Positions estimated for one decision, and how many of the best are then given the real odds. */
  readonly spots: number;
  readonly checks: number;
  /** How many of the nearest opponents are considered. */
  readonly foes: number;
  /** How many moves each of those opponents is expected to try before it shoots. */
  readonly vantages: number;
  /** Whether it plans with the rest of its squad, and works out whom each opponent would answer. */
  readonly squad: boolean;
  readonly calledShots: boolean;
  /** Multiplies its role's, while an opponent is in sight. */
  readonly caution: number;
}

export const MINDS = {
  veteran: { spots: 48, checks: 6, foes: 4, vantages: 2, squad: false, calledShots: false, caution: 1 },
  elite: { spots: 90, checks: 12, foes: 6, vantages: 7, squad: true, calledShots: true, caution: 1.8 },
} as const satisfies Record<string, Mind>;
