// Which abilities a unit has, and what they cost it.
import { itemOf, recordOf } from '../../content/content.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import type { Part } from '../../shot/mark.ts';
import { addToBag, bagOf, countOf } from '../state/bag.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';

/** A turn has room for an ability for each of the unit's AP, and for at least this many. */
const LEAST_USES = 4;

/** Of the abilities that pass `test`, those that the unit has, in the content's order. */
function abilitiesWhere(
  stage: Stage,
  state: State,
  unit: Unit,
  test: (ability: Ability) => boolean,
): string[] {
  const { content } = stage;
  const { kind, sheet, weapon, statuses, maxCharges } = unit;
  const givers = [
    content.kinds[kind],
    weaponOf(stage, unit),
    itemOf(content, weapon.item),
    recordOf(content.ammo, weapon.ammo),
    itemOf(content, sheet.wears),
    ...(sheet.growth?.perks ?? []).map((perk) => content.perks[perk]),
    ...statuses.map(({ name }) => content.statuses[name]),
  ];
  const given: string[] = [];
  for (const record of givers) if (record) given.push(...record.abilities);
  const hasMeans = ({ item, charges, anyone = item !== undefined }: Ability): boolean =>
    anyone &&
    (charges === 0 || maxCharges > 0) &&
    (item === undefined || countOf(bagOf(state, unit), item) > 0);
  return stage.abilities
    .filter(({ name, ability }) => test(ability) && (given.includes(name) || hasMeans(ability)))
    .map(({ name }) => name);
}

/** The unit's active abilities. */
export function abilitiesOf(stage: Stage, state: State, unit: Unit): string[] {
  return abilitiesWhere(
    stage,
    state,
    unit,
    ({ on, sneaking }) => !on && (!sneaking || state.phase === 'exploring'),
  );
}

/** The unit's passive abilities that are triggered by a hit on any of `parts`. */
export function abilitiesOnHit(stage: Stage, state: State, unit: Unit, ...parts: Part[]): string[] {
  return abilitiesWhere(
    stage,
    state,
    unit,
    ({ on }) => on === 'hit' || parts.some((part) => part === on),
  ).filter((name) => !whyUnusable(stage, state, unit, name));
}

export function usesLeft({ content }: Stage, state: State, unit: Unit, name: string): number {
  const { item, charges } = content.abilities[name]!;
  return Math.min(
    item === undefined ? Infinity : countOf(bagOf(state, unit), item),
    charges === 0 ? Infinity : Math.floor(unit.charges / charges),
  );
}

/** What stops a unit from using an ability that it has, whatever it aims at. */
export function whyUnusable(stage: Stage, state: State, unit: Unit, name: string): Refusal | undefined {
  const { charges, weapons, on } = stage.content.abilities[name]!;
  if (weapons && !weapons.includes(weaponOf(stage, unit).projectile)) return { reason: 'wrong-weapon' };
  if (recordOf(unit.cooldowns, name)) return { reason: 'cooling-down' };
  // Abilities may be free, or give AP back, and a turn must still end.
  if (!on && unit.uses >= Math.max(LEAST_USES, unit.maxAp)) return { reason: 'used-up' };
  if (usesLeft(stage, state, unit, name) > 0) return undefined;
  return { reason: unit.charges < charges ? 'no-charges' : 'no-ammo' };
}

/** Uses up an ability's item and charges, and starts its cooldown. */
export function payFor(draft: MapDraft, user: string, name: string): void {
  const { item, charges, cooldown, on } = draft.stage.content.abilities[name]!;
  if (item !== undefined) addToBag(draft, user, item, -1);
  const unit = draft.unit(user);
  const cooldowns = cooldown > 0 ? { ...unit.cooldowns, [name]: cooldown } : unit.cooldowns;
  const uses = unit.uses + Number(draft.state.phase === 'combat' && !on);
  draft.update(user, { charges: unit.charges - charges, cooldowns, uses });
}
