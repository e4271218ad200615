// Which abilities a unit has, and what they cost it.
import { recordOf } from '../../content/content.ts';
import type { Ability, PassiveTrigger } from '../../content/schema/abilities.ts';
import { addToBag, bagOf, countOf } from '../state/bag.ts';
import type { Refusal } from '../state/commands.ts';
import type { MapDraft } from '../state/draft.ts';
import { giversOf } from '../state/givers.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';

/** A turn has room for an ability for each of the unit's AP, and for at least this many. */
const LEAST_USES = 4;

/** Of the abilities that `on` sets off, or with none of those that are used, the ones that the unit has. */
function abilitiesOn(stage: Stage, state: State, unit: Unit, on: Ability['on']): string[] {
  const givers = giversOf(stage.content, unit);
  const hasMeans = ({ item, charges, anyone = item !== undefined }: Ability): boolean =>
    anyone &&
    (charges === 0 || unit.maxCharges > 0) &&
    (item === undefined || countOf(bagOf(state, unit), item) > 0);
  const given: string[] = [];
  for (const { record } of givers) given.push(...record.abilities);
  return (stage.abilities.get(on) ?? [])
    .filter(({ name, ability }) => given.includes(name) || hasMeans(ability))
    .map(({ name }) => name);
}

/** The unit's active abilities, in the content's order. */
export function abilitiesOf(stage: Stage, state: State, unit: Unit): string[] {
  return abilitiesOn(stage, state, unit, undefined).filter(
    (name) => state.phase === 'exploring' || !stage.content.abilities[name]!.sneaking,
  );
}

/** The unit's passive abilities that are ready for any of `triggers`, whatever their conditions. */
export function passivesOf(
  stage: Stage,
  state: State,
  unit: Unit,
  triggers: readonly PassiveTrigger[],
): string[] {
  return triggers
    .flatMap((on) => abilitiesOn(stage, state, unit, on))
    .filter((name) => !whyUnusable(stage, state, unit, name));
}

/** Abilities may be free, or give AP back, and a turn must still end. */
export function hasUsesLeft({ uses, maxAp }: Unit): boolean {
  return uses < Math.max(LEAST_USES, maxAp);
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
  if (!on && !hasUsesLeft(unit)) return { reason: 'used-up' };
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
