// The records that give someone abilities, modifiers and immunities.
import { type Content, type Section, itemOf, recordOf } from '../../content/content.ts';
import type { RuleChanges } from '../../content/schema/modifiers.ts';
import type { Unit } from './unit.ts';

export interface Giver {
  readonly section: Section;
  readonly name: string;
  readonly record: RuleChanges & { readonly abilities: readonly string[] };
}

/** A status that stacks is listed once for each time that they have it. */
export function giversOf(content: Content, { kind, sheet, weapon, clauses, statuses }: Unit): Giver[] {
  const givers: Giver[] = [];
  const add = (
    section: Exclude<Section, 'materials' | 'abilities' | 'zones' | 'environments' | 'sounds' | 'music'>,
    name?: string,
  ): void => {
    const record = recordOf<Giver['record']>(content[section], name);
    if (record) givers.push({ section, name: name!, record });
  };
  add('kinds', kind);
  add('weapons', itemOf(content, weapon.item)!.weapon);
  add('items', weapon.item);
  add('ammo', weapon.ammo);
  add('items', sheet.wears);
  for (const perk of sheet.growth?.perks ?? []) add('perks', perk);
  for (const clause of clauses) add('clauses', clause);
  for (const { name } of statuses) add('statuses', name);
  return givers;
}

/** `source` is the name of a status, a zone or an ability. */
export function isImmune(content: Content, unit: Unit, source: string): boolean {
  return giversOf(content, unit).some(({ record }) => record.immune?.includes(source));
}
