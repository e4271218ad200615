import { type Content, ammoFor, itemOf, recordOf } from '../../content/content.ts';
import { countOf } from '../../rules/state/bag.ts';
import { weaponNamed } from '../../rules/state/stats.ts';
import type { HeldWeapon, Unit } from '../../rules/state/unit.ts';
import { stow } from './loot.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import type { CommandOf, EquipSlot } from '../commands.ts';

/** In the order in which they are given up. */
const SLOTS = ['sidearm', 'armour', 'weapon'] as const;

function takeUp(draft: AdventureDraft, unit: Unit, item: string): HeldWeapon {
  const { stage, state } = draft.map;
  const weapon = weaponNamed(stage.content, item, unit.weaponBonuses);
  const fitting = ammoFor(stage.content, weapon);
  const ammo = fitting.find((name) => countOf(state.bag, name) > 0) ?? fitting[0];
  const loaded = Math.min(countOf(state.bag, ammo), weapon.magazine);
  if (ammo !== undefined) stow(draft, ammo, -loaded);
  return { item, ammo, loaded };
}

function itemIn({ weapons }: Content, unit: Unit, slot: EquipSlot): string | undefined {
  const item = slot === 'armour' ? unit.sheet.wears : unit[slot]?.item;
  return recordOf(weapons, item)?.unarmed ? undefined : item;
}

/** Swaps with the bag. A gun is unloaded into it when it is put away, and loaded from it when it is taken up. */
function fillSlot(draft: AdventureDraft, name: string, slot: EquipSlot, item: string | undefined): void {
  const { map } = draft;
  const unit = map.unit(name);
  const old = itemIn(map.stage.content, unit, slot);
  if (item !== undefined) stow(draft, item, -1);
  if (old !== undefined) stow(draft, old, 1);
  if (slot === 'armour') return void map.update(name, { sheet: { ...unit.sheet, wears: item } });
  if (unit[slot]?.ammo !== undefined) stow(draft, unit[slot].ammo, unit[slot].loaded);
  map.update(name, { [slot]: item === undefined ? undefined : takeUp(draft, unit, item) });
}

export function equip(draft: AdventureDraft, { unit: name, slot, item }: CommandOf<'equip'>): MaybeRefusal {
  const { map } = draft;
  const unit = draft.party.find((member) => member.name === name);
  if (!unit?.sheet.growth) return { reason: 'bad-command' };
  if (map.state.phase !== 'exploring') return { reason: 'only-exploring' };
  const fits = itemOf(map.stage.content, item)?.kind === (slot === 'armour' ? 'armour' : 'weapon');
  if (item === undefined ? slot === 'weapon' : !fits) return { reason: 'bad-command' };
  if (item !== undefined && countOf(map.state.bag, item) === 0) return { reason: 'no-ammo' };

  fillSlot(draft, name, slot, item);
  return undefined;
}

function bareHands(draft: AdventureDraft, unit: Unit): HeldWeapon {
  const { weapons } = draft.scenario.content;
  const name = Object.keys(weapons).find((known) => weapons[known]!.unarmed);
  if (name === undefined)
    throw new Error(`"${unit.name}" would have no weapon, and none is marked "unarmed"`);
  return takeUp(draft, unit, name);
}

/** Puts an item of that name that the party is using into the bag. False when there is none. */
export function putAway(draft: AdventureDraft, item: string): boolean {
  for (const slot of SLOTS) {
    const unit = draft.party.find((member) => itemIn(draft.scenario.content, member, slot) === item);
    if (!unit) continue;
    // Whoever gives up the weapon in their hand draws their other one.
    if (slot === 'weapon')
      draft.map.update(unit.name, {
        weapon: unit.sidearm ?? bareHands(draft, unit),
        sidearm: unit.weapon,
      });
    fillSlot(draft, unit.name, slot === 'armour' ? slot : 'sidearm', undefined);
    return true;
  }
  return false;
}

/** In the bag, in hand or worn. */
export function ownedCount({ map, party }: AdventureDraft, item: string): number {
  const inUse = party.flatMap((unit) =>
    SLOTS.filter((slot) => itemIn(map.stage.content, unit, slot) === item),
  );
  return countOf(map.state.bag, item) + inUse.length;
}
