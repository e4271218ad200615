// Which key each of a unit's abilities has. They are dealt in an order that nothing in play disturbs.
import { type Content, itemOf } from '../content/content.ts';
import { ABILITY_SLOTS } from '../content/schema/abilities.ts';
import { giversOf } from '../rules/state/givers.ts';
import type { Unit } from '../rules/state/unit.ts';

const SLOTS = Array.from({ length: ABILITY_SLOTS }, (_, n) => n + 1);
/** The slots whose keys are easiest to reach. */
const NEAR_SLOTS = 8;

/** Those that a weapon gives, by its item's name. */
function givenBy(content: Content, item: string | undefined): readonly string[] {
  const record = item === undefined ? undefined : itemOf(content, item);
  return record?.weapon === undefined
    ? []
    : [...record.abilities, ...content.weapons[record.weapon]!.abilities];
}

/** Those that anyone has who holds their item, or has charges. The sneaking ones are last. */
function commonAbilities({ abilities }: Content, { maxCharges }: Unit): string[] {
  return Object.entries(abilities)
    .filter(
      ([, { item, charges, anyone = item !== undefined }]) => anyone && (charges === 0 || maxCharges > 0),
    )
    .sort(([, a], [, b]) => Number(a.sneaking) - Number(b.sneaking))
    .map(([name]) => name);
}

/**
 * Its kind's come first, then the common ones, held or not, and then its perks' in the order taken. Each has the slot
 * that its record names if that is free. Gear's are dealt from the far end, so that no perk moves them.
 */
export function abilitySlots(content: Content, unit: Unit): Map<string, number> {
  const { abilities, kinds, perks } = content;
  const kind = kinds[unit.kind]!;
  const slots = new Map<string, number>();
  const deal = (names: readonly string[], slotFor: (name: string) => number | undefined): void => {
    for (const name of names) {
      const slot = abilities[name]!.on || slots.has(name) ? undefined : slotFor(name);
      if (slot !== undefined) slots.set(name, slot);
    }
  };
  const free = (): number[] => SLOTS.filter((slot) => ![...slots.values()].includes(slot));
  const named = (name: string): number | undefined => free().find((slot) => slot === abilities[name]!.slot);

  const own = [...kind.abilities, ...givenBy(content, kind.weapon), ...givenBy(content, kind.sidearm)];
  const common = commonAbilities(content, unit);
  const isUnclaimed = (slot: number): boolean => common.every((name) => abilities[name]!.slot !== slot);
  deal(own, named);
  deal(own, () => free().find(isUnclaimed) ?? free()[0]);
  deal(common, named);
  deal(common, () => free().findLast((slot) => slot <= NEAR_SLOTS) ?? free()[0]);

  const learnt = (unit.sheet.growth?.perks ?? []).flatMap((perk) => perks[perk]!.abilities);
  deal(learnt, (name) => named(name) ?? free()[0]);
  const carried = [unit.weapon.item, unit.sidearm?.item].flatMap((item) => givenBy(content, item)).sort();
  const others = giversOf(content, unit).flatMap(({ record }) => record.abilities);
  deal([...carried, ...others], () => free().at(-1));
  return slots;
}
