import type { Point } from '../geometry/point.ts';
import type { Stance } from '../world/measures.ts';
import type { Route } from '../world/route.ts';
import type { Edge, Pack } from './content.ts';
import type { Patrol } from './level.ts';
import type { AiLevel, AmmoName, KindName, Side, WeaponName } from './names.ts';

export interface Arm {
  readonly weapon: WeaponName;
  readonly ammo: AmmoName;
  readonly loaded: number;
  /** A fine weapon's name, and how it differs from the plain one. */
  readonly item?: string;
  readonly edge?: Edge;
}

/** What someone does while there is no fight. */
export interface Duty {
  /** Where they stand, and which way they look, when they have no patrol. */
  readonly post: Point;
  readonly facing: Point;
  readonly patrol?: Patrol;
  /** Ticks spent at each point of the patrol. */
  readonly wait: number;
  /** How many of its points have been reached. */
  readonly leg: number;
  /** Ticks left before moving on. */
  readonly pause: number;
  /** What caught their eye, and is worth a look. */
  readonly lookAt?: Point;
}

export interface Unit {
  /** Unique: commands and events name units by it. */
  readonly name: string;
  readonly side: Side;
  readonly kind: KindName;
  readonly ai?: AiLevel;
  readonly at: Point;
  /** A unit vector. */
  readonly facing: Point;
  readonly stance: Stance;
  readonly skill: number;
  readonly armour: number;
  /** 0 when fallen. */
  readonly health: number;
  readonly maxHealth: number;
  readonly ap: number;
  readonly maxAp: number;
  /** AP for a metre, standing. */
  readonly pace: number;
  /** The part of an AP that the last move paid for and did not use; the next move starts with it. */
  readonly change: number;
  /** In hand. */
  readonly arm: Arm;
  readonly sidearm?: Arm;
  readonly pack: Pack;
  readonly charges: number;
  readonly maxCharges: number;
  /** From perks: changes every weapon. */
  readonly edges?: readonly Edge[];
  /** Multiplies the time that guards take to notice this unit. */
  readonly stealth?: number;
  /** More health from each medkit that this unit uses. */
  readonly healing?: number;
  /** On overwatch. */
  readonly watching: boolean;
  /** Shot in the legs: has fewer AP next turn. */
  readonly hobbled: boolean;

  /** Knows that the party is here, and takes part in the fight. The party is always alert. */
  readonly alert: boolean;
  /** From 0 to 1, at which a guard raises the alarm. */
  readonly suspicion: number;
  /** Has been alerted before, and cannot be surprised again. */
  readonly wary: boolean;
  /** While exploring: the rest of the route being walked. */
  readonly walk?: Route;
  /** A party member who stays put instead of following the leader. */
  readonly holding: boolean;
  readonly duty?: Duty;
}

export function isUp(unit: Unit): boolean {
  return unit.health > 0;
}
