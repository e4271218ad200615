// All the records in force. The rules are handed these, and know none of them by name.
import type { z } from 'zod';
import type { Resistance } from '../world/shape.ts';
import { abilitySchema, statusSchema, zoneSchema } from './schema/abilities.ts';
import { type Item, type Weapon, ammoSchema, itemSchema, weaponSchema } from './schema/gear.ts';
import { type Material, materialSchema } from './schema/materials.ts';
import { type Kind, kindSchema, perkSchema } from './schema/people.ts';

export const SECTIONS = {
  weapons: weaponSchema,
  ammo: ammoSchema,
  materials: materialSchema,
  kinds: kindSchema,
  items: itemSchema,
  perks: perkSchema,
  abilities: abilitySchema,
  statuses: statusSchema,
  zones: zoneSchema,
};

export type Section = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

export type Records = {
  readonly [Name in Section]: Readonly<Record<string, z.infer<(typeof SECTIONS)[Name]>>>;
};

export interface Content extends Records {
  /** A designer's pictures as data URLs, by their paths as the pack gives them. */
  readonly images: Readonly<Record<string, string>>;
}

/** Money, which is no record. */
export const COIN = 'coin';

/** For a name that may be anything, such as "constructor". */
export function recordOf<Type>(
  section: Readonly<Record<string, Type>>,
  name: string | undefined,
): Type | undefined {
  return name !== undefined && Object.hasOwn(section, name) ? section[name] : undefined;
}

const UNPRICED = itemSchema.parse({});

/** A weapon or a round with no item of its own is one that cannot be traded. Any other name is a keepsake. */
export function itemOf(content: Records, name: string | undefined): Item | undefined {
  const own = recordOf(content.items, name);
  if (own) return own;
  if (recordOf(content.weapons, name)) return { ...UNPRICED, kind: 'weapon', weapon: name };
  return recordOf(content.ammo, name) && UNPRICED;
}

/** The rounds that a weapon takes, the plain one first. With none, it needs none. */
export function ammoFor(content: Records, { projectile }: Pick<Weapon, 'projectile'>): string[] {
  return Object.keys(content.ammo).filter((name) => content.ammo[name]!.projectile === projectile);
}

export function resistanceOf({ cover, soak, deflection, brittle, transparent }: Material): Resistance {
  return { cover, soak: soak === 'all' ? Infinity : soak, deflection, brittle, transparent };
}

/** The ability that goes off when something of this material breaks, as a keg's does. */
export function burstAbilityOf({ materials }: Records, material: string | undefined): string | undefined {
  return recordOf(materials, material)?.bursts;
}

export function kindsFor({ kinds }: Records, side: Kind['side']): string[] {
  return Object.keys(kinds).filter((name) => kinds[name]!.side === side);
}
