// All the records in force. The rules are handed these, and know none of them by name.
import type { z } from 'zod';
import type { Resistance } from '../world/shape.ts';
import { suggestion } from './near-miss.ts';
import { abilitySchema, statusSchema, zoneSchema } from './schema/abilities.ts';
import { audioSchema } from './schema/audio.ts';
import { environmentSchema } from './schema/environments.ts';
import { ammoSchema, itemSchema, weaponSchema, type Item, type Weapon } from './schema/gear.ts';
import { materialSchema, type Material } from './schema/materials.ts';
import { clauseSchema, kindSchema, MOST_CLAUSES, perkSchema, type Kind } from './schema/people.ts';

export const SECTIONS = {
  weapons: weaponSchema,
  ammo: ammoSchema,
  materials: materialSchema,
  kinds: kindSchema,
  items: itemSchema,
  perks: perkSchema,
  clauses: clauseSchema,
  abilities: abilitySchema,
  statuses: statusSchema,
  zones: zoneSchema,
  environments: environmentSchema,
  sounds: audioSchema,
  music: audioSchema,
};

export type Section = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

/** These decide no rule. A record in one may be written as its file alone. */
export function isAudioSection(section: string): section is 'sounds' | 'music' {
  return section === 'sounds' || section === 'music';
}

export type Records = {
  readonly [Name in Section]: Readonly<Record<string, z.infer<(typeof SECTIONS)[Name]>>>;
};

export interface Content extends Records {
  /** A designer's pictures as data URLs, by their paths as the pack gives them. A sheet's is its portrait. */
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

/** The name under which a section lists a record that is written in any letter case. */
export function nameIn(section: object, written: string): string | undefined {
  return Object.keys(section).find((name) => plainRecordName(name) === plainRecordName(written));
}

export function plainRecordName(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, ' ');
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

export function clauseOfKind({ kinds, clauses }: Records, kind: string): string | undefined {
  const { clause } = kinds[kind]!;
  return clause === undefined ? undefined : nameIn(clauses, clause);
}

/**
 * Clauses as someone has listed them, in any letter case. Throws the reason if one is unknown or there are too many.
 */
export function readClauses({ clauses }: Records, written: string): string[] {
  const names = written
    .split(',')
    .filter((one) => one.trim() !== '')
    .map((one) => {
      const name = nameIn(clauses, one);
      if (name === undefined)
        throw new Error(
          `there is no clause "${one.trim()}". ${suggestion(one.trim(), Object.keys(clauses))}`,
        );
      return name;
    });
  const distinct = [...new Set(names)];
  if (distinct.length > MOST_CLAUSES)
    throw new Error(`a crew holds ${MOST_CLAUSES} clauses at most, and these are ${distinct.length}.`);
  return distinct;
}

/** The clauses that a crew may hold. */
export function crewClauses({ clauses }: Records): string[] {
  return Object.keys(clauses).filter((name) => !clauses[name]!.boss);
}
