// What the schema cannot check: that the records fit each other.
import { ammoFor, plainRecordName, recordOf, SECTION_NAMES, type Records, type Section } from './content.ts';
import { EFFECT_TRAITS, traitsOf } from './effect-traits.ts';
import { valueWords, type PackError } from './errors.ts';
import { suggestion } from './near-miss.ts';
import type { Ability } from './schema/abilities.ts';
import type { Conditions } from './schema/conditions.ts';
import type { Effect } from './schema/effects.ts';
import { weaponSchema } from './schema/gear.ts';
import type { Modifier, RuleChanges } from './schema/modifiers.ts';
import { SOUND_NAMES } from './sounds.ts';

/** The section that each field names a record of. */
const NAMES_IN: Readonly<Record<string, readonly Section[]>> = {
  weapon: ['weapons'],
  sidearm: ['weapons'],
  abilities: ['abilities'],
  bursts: ['abilities'],
  rolls: ['abilities'],
  kinds: ['kinds'],
  leaves: ['zones'],
  status: ['statuses'],
  zone: ['zones'],
  material: ['materials'],
  item: ['items', 'ammo'],
  kit: ['items', 'ammo'],
  ability: ['abilities'],
  clause: ['clauses'],
  immune: ['statuses', 'zones', 'abilities'],
  weapons: ['weapons'],
  sound: ['sounds'],
  breaks: ['sounds'],
};

/** What a field may name besides records. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  weapons: weaponSchema.shape.projectile.options,
  sound: SOUND_NAMES,
  breaks: SOUND_NAMES,
};

/** Fields that hold more fields, or lists of them. */
const NESTED = ['effects', 'modifiers', 'if', 'user', 'other'];

function typesCausedBy(...causes: string[]): Effect['type'][] {
  return Object.entries(EFFECT_TRAITS).flatMap(([type, { cause }]) =>
    causes.includes(cause) ? (type as Effect['type']) : [],
  );
}

const ON_A_UNIT = typesCausedBy('any');
const IN_A_BURST = typesCausedBy('any', 'burst');

function unknownNames(records: Records, fields: object, path: readonly PropertyKey[]): PackError[] {
  return Object.entries(fields).flatMap(([field, value]: [string, unknown]) => {
    if (NESTED.includes(field) && value !== undefined)
      return Array.isArray(value)
        ? (value as object[]).flatMap((inner, n) => unknownNames(records, inner, [...path, field, n]))
        : unknownNames(records, value!, [...path, field]);
    const known = NAMES_IN[field]
      ?.flatMap((section) => Object.keys(records[section]).map(plainRecordName))
      .concat(OTHER_NAMES[field] ?? []);
    if (!known || value === undefined) return [];
    const named =
      typeof value === 'string' ? [value] : Array.isArray(value) ? (value as string[]) : Object.keys(value!);
    return named
      .filter((name) => !known.includes(name))
      .map((name) => ({
        path: [...path, field],
        cause: `"${field}" names ${valueWords(name)}. ${suggestion(name, [...new Set(known)])}`,
      }));
  });
}

function conditionsFault({ under = Infinity, over = -1, within = Infinity, beyond = -1 }: Conditions = {}):
  | string
  | undefined {
  if (over >= under)
    return 'no chance is both "under" the one and "over" the other, so its "if" never holds.';
  return beyond >= within
    ? 'nobody is both "within" the one and "beyond" the other, so its "if" never holds.'
    : undefined;
}

function passiveFault({ on, if: conditions, spread }: Ability): string | undefined {
  if (!on) return conditions && '"if" needs "on".';
  if (spread !== undefined)
    return '"spread" cannot go with "on". A passive rolls only by the effect "attack".';
  const odd = on === 'turn' && Object.keys(conditions ?? {}).find((name) => name !== 'user');
  return odd
    ? `"on: turn" has no attack and no other person, so "if" cannot ask for "${odd}".`
    : conditionsFault(conditions);
}

function modifierFault({ on: _on, if: conditions, ...changes }: Modifier): string | undefined {
  const odd = (['critical', 'stopped'] as const).find((name) => conditions?.[name] !== undefined);
  if (odd)
    return `a modifier comes before the roll, so its "if" cannot ask for "${odd}". Use a passive ability.`;
  return Object.keys(changes).length === 0
    ? 'a modifier changes nothing. Give it "chance", "rolls", "most", "critical", "damage" or "damageScale".'
    : conditionsFault(conditions);
}

function abilityFault({ aim, on, radius, scatter, spread, windUp, effects }: Ability): string | undefined {
  if (spread !== undefined && scatter > 0) return '"spread" cannot go with "scatter": an ability rolls once.';
  const [needsUnit, needsSpot] = ['unit', 'spot'].map((need) =>
    effects.find((effect) => traitsOf(effect).aim === need),
  );
  if (needsUnit && (aim !== 'unit' || on || radius > 0))
    return `the effect "${needsUnit.type}" needs "aim: unit" and no "radius".`;
  if (scatter > 0 && (aim !== 'spot' || on || windUp || needsSpot))
    return '"scatter" needs "aim: spot", and cannot go with "windUp", "move" or "cover".';
  if (windUp && (aim === 'unit' || on || needsSpot))
    return '"windUp" cannot go with "aim: unit", "on", "move" or "cover".';
  if (needsSpot && (aim !== 'spot' || on)) return `the effect "${needsSpot.type}" needs "aim: spot".`;
  const touches = effects.find((effect) => traitsOf(effect).touches && (effect.to ?? 'aim') === 'aim');
  if (touches && aim === 'spot' && !on && radius === 0)
    return `it is aimed at a spot, so the effect "${touches.type}" needs a "radius".`;
  return undefined;
}

/** Whether a train, ice or a cart can carry it out on someone. */
export function canBeInflicted({ on, aim, radius, effects }: Ability): boolean {
  return (
    !on && aim === 'self' && radius === 0 && effects.every(({ type, to }) => ON_A_UNIT.includes(type) && !to)
  );
}

function burstFault({ abilities }: Records, name: string | undefined): string | undefined {
  const ability = recordOf(abilities, name);
  const isSound =
    !ability || (ability.aim === 'spot' && ability.effects.every(({ type }) => IN_A_BURST.includes(type)));
  return isSound
    ? undefined
    : `"bursts" needs an ability with "aim: spot" and only these effects: ${IN_A_BURST.join(', ')}.`;
}

function faultOf(records: Records, section: Section, name: string): string | undefined {
  if (section === 'abilities')
    return passiveFault(records.abilities[name]!) ?? abilityFault(records.abilities[name]!);
  const burst =
    (section === 'zones' || section === 'materials') && burstFault(records, records[section][name]!.bursts);
  if (burst) return burst;
  const rolls = section === 'materials' && recordOf(records.abilities, records.materials[name]!.rolls);
  if (rolls && !canBeInflicted(rolls))
    return `"rolls" needs an ability with no "aim", "on", "radius" or "to", and only these effects: ${ON_A_UNIT.join(', ')}.`;
  if (section === 'statuses' || section === 'zones') {
    const odd = records[section][name]!.effects.find(({ type }) => !ON_A_UNIT.includes(type));
    return odd && `it cannot have the effect "${odd.type}". Choose from ${ON_A_UNIT.join(', ')}.`;
  }
  if (section === 'weapons') {
    const weapon = records.weapons[name]!;
    const lacks = weapon.magazine > 0 && ammoFor(records, weapon).length === 0;
    return lacks ? `it has a "magazine", but no ammo has the projectile "${weapon.projectile}".` : undefined;
  }
  if (section !== 'items') return undefined;
  const { kind, weapon } = records.items[name]!;
  if ((kind === 'weapon') !== (weapon !== undefined))
    return '"kind: weapon" and "weapon" go together: give both, or neither.';
  const isMisnamed = Object.hasOwn(records.weapons, name) && weapon !== name;
  return isMisnamed ? `it has a weapon's name, so it needs "kind: weapon" and "weapon: ${name}".` : undefined;
}

export function mismatchesIn(records: Records): PackError[] {
  return SECTION_NAMES.flatMap((section) =>
    Object.entries<object>(records[section]).flatMap(([name, record]) => {
      const cause =
        faultOf(records, section, name) ??
        (record as RuleChanges).modifiers?.map(modifierFault).find(Boolean);
      return [
        ...unknownNames(records, record, [section, name]),
        ...(cause ? [{ path: [section, name], cause }] : []),
      ];
    }),
  );
}
