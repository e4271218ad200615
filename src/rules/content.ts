// The shapes of the tables in content/. The rules are handed those tables; they name no weapon's numbers.
import type { AmmoName, KindName, WeaponName } from './names.ts';

export interface Weapon {
  /** What leaves it. A blow is melee. */
  readonly projectile: 'bullet' | 'arrow' | 'bolt' | 'blow';
  readonly damage: number;
  readonly ap: number;
  /** Radians, at skill 50. */
  readonly spread: number;
  readonly range: number;
  /** Rounds between reloads; 0 for a weapon that is never reloaded. */
  readonly magazine: number;
  /** Multiplies the soak of cover and armour. */
  readonly soakScale: number;
  readonly critical: number;
  /** Metres within which it is heard. */
  readonly noise: number;
  /** Metres a second. */
  readonly speed: number;
}

/** What a fine weapon or a perk changes. `spread` and `soakScale` multiply, and the rest add. */
export type Edge = Partial<Pick<Weapon, 'damage' | 'ap' | 'spread' | 'critical' | 'soakScale' | 'magazine'>>;

export interface Ammo {
  readonly soakScale: number;
  readonly woundScale: number;
}

export type Supply = AmmoName | 'arrow' | 'medkit';
export type Pack = Readonly<Partial<Record<Supply, number>>>;

export interface Kind {
  readonly health: number;
  readonly ap: number;
  readonly armour: number;
  /** AP for a metre, standing. */
  readonly pace: number;
  readonly weapon: WeaponName;
  readonly sidearm?: WeaponName;
  /** What it carries besides plain ammunition, whichever side it is on. */
  readonly kit?: Pack;
  /** Blasts and wards for each fight. */
  readonly charges: number;
}

export interface Content {
  readonly weapons: Readonly<Record<WeaponName, Weapon>>;
  readonly ammo: Readonly<Record<AmmoName, Ammo>>;
  readonly kinds: Readonly<Record<KindName, Kind>>;
}
