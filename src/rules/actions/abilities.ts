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

function allAbilitiesOf(stage: Stage, state: State, unit: Unit): string[] {
  const { content } = stage;
  const { kind, sheet, weapon, maxCharges } = unit;
  const given = [
    content.kinds[kind],
    weaponOf(stage, unit),
    itemOf(content, weapon.item),
    recordOf(content.ammo, weapon.ammo),
    itemOf(content, sheet.wears),
    ...(sheet.growth?.perks ?? []).map((perk) => content.perks[perk]),
  ].flatMap((record) => record?.abilities ?? []);
  const hasMeans = ({ item, charges, anyone = item !== undefined }: Ability): boolean =>
    anyone &&
    (charges === 0 || maxCharges > 0) &&
    (item === undefined || countOf(bagOf(state, unit), item) > 0);
  return Object.keys(content.abilities).filter(
    (name) => given.includes(name) || hasMeans(content.abilities[name]!),
  );
}

/** The unit's active abilities, in the content's order. */
export function abilitiesOf(stage: Stage, state: State, unit: Unit): string[] {
  return allAbilitiesOf(stage, state, unit).filter((name) => !stage.content.abilities[name]!.on);
}

/** The unit's passive abilities that are triggered by a hit on `part`. */
export function abilitiesOnHit(stage: Stage, state: State, unit: Unit, part: Part = 'body'): string[] {
  return allAbilitiesOf(stage, state, unit).filter((name) => {
    const { on } = stage.content.abilities[name]!;
    return (on === 'hit' || on === part) && usesLeft(stage, state, unit, name) > 0;
  });
}

export function usesLeft({ content }: Stage, state: State, unit: Unit, name: string): number {
  const { item, charges } = content.abilities[name]!;
  return Math.min(
    item === undefined ? Infinity : countOf(bagOf(state, unit), item),
    charges === 0 ? Infinity : Math.floor(unit.charges / charges),
  );
}

/** Uses up an ability's item and charges. */
export function payFor(draft: MapDraft, name: string, { item, charges }: Ability): void {
  if (item !== undefined) addToBag(draft, name, item, -1);
  draft.update(name, { charges: draft.unit(name).charges - charges });
}

/** Whether using it counts as an attack. */
export function isHostile(content: Content, { affects, aim, radius, effects }: Ability): boolean {
  const reachesOthers =
    affects !== 'friends' && (aim !== 'self' || radius > 0 || effects.some(({ type }) => type === 'zone'));
  return reachesOthers && effects.some((effect) => effectWorth(content, effect) < 0);
}

export function needsFight({ effects }: Ability): boolean {
  return effects.some(({ type }) => type === 'cover');
}
