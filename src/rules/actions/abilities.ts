// Which abilities a unit has, and what they cost it.
import { type Content, itemOf, recordOf } from '../../content/content.ts';
import type { Ability } from '../../content/schema/abilities.ts';
import { effectWorth } from '../../content/worth.ts';
import type { Part } from '../../shot/mark.ts';
import { addToBag, bagOf, countOf } from '../state/bag.ts';
import type { MapDraft } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';
import type { Refusal } from '../state/commands.ts';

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
  const { charges, weapons } = stage.content.abilities[name]!;
  if (weapons && !weapons.includes(weaponOf(stage, unit).projectile)) return { reason: 'wrong-weapon' };
  if (recordOf(unit.cooldowns, name)) return { reason: 'cooling-down' };
  if (usesLeft(stage, state, unit, name) > 0) return undefined;
  return { reason: unit.charges < charges ? 'no-charges' : 'no-ammo' };
}

/** Uses up an ability's item and charges, and starts its cooldown. */
export function payFor(draft: MapDraft, user: string, name: string): void {
  const { item, charges, cooldown } = draft.stage.content.abilities[name]!;
  if (item !== undefined) addToBag(draft, user, item, -1);
  const unit = draft.unit(user);
  const cooldowns = cooldown > 0 ? { ...unit.cooldowns, [name]: cooldown } : unit.cooldowns;
  draft.update(user, { charges: unit.charges - charges, cooldowns });
}

/** Whether using it counts as an attack. */
export function isHostile(content: Content, { affects, aim, radius, effects }: Ability): boolean {
  const reachesOthers =
    affects !== 'friends' && (aim !== 'self' || radius > 0 || effects.some(({ type }) => type === 'zone'));
  return reachesOthers && effects.some((effect) => effectWorth(content, effect) < 0);
}

export function needsFight({ windUp, effects }: Ability): boolean {
  return windUp || effects.some(({ type }) => type === 'cover');
}
