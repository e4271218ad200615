import { ammoFor, itemOf } from '../../content/content.ts';
import { countOf } from '../../rules/state/bag.ts';
import { weaponNamed } from '../../rules/state/stats.ts';
import type { HeldWeapon, Unit } from '../../rules/state/unit.ts';
import { stow } from './loot.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import type { CommandOf } from '../commands.ts';

function takeUp(draft: AdventureDraft, unit: Unit, item: string): HeldWeapon {
  const { stage, state } = draft.map;
  const weapon = weaponNamed(stage.content, item, unit.weaponBonuses);
  const fitting = ammoFor(stage.content, weapon);
  const ammo = fitting.find((name) => countOf(state.bag, name) > 0) ?? fitting[0];
  const loaded = Math.min(countOf(state.bag, ammo), weapon.magazine);
  if (ammo !== undefined) stow(draft, ammo, -loaded);
  return { item, ammo, loaded };
}

/** A gun is unloaded into the bag when it is put away, and loaded from it when it is taken up. */
export function equip(draft: AdventureDraft, { unit: name, slot, item }: CommandOf<'equip'>): MaybeRefusal {
  const { map } = draft;
  const unit = draft.party.find((member) => member.name === name);
  if (!unit?.sheet.growth) return { reason: 'bad-command' };
  if (map.state.phase !== 'exploring') return { reason: 'only-exploring' };
  const fits = itemOf(map.stage.content, item)?.kind === (slot === 'armour' ? 'armour' : 'weapon');
  if (item === undefined ? slot === 'weapon' : !fits) return { reason: 'bad-command' };
  if (item !== undefined && countOf(map.state.bag, item) === 0) return { reason: 'no-ammo' };

  if (item !== undefined) stow(draft, item, -1);
  if (slot === 'armour') {
    if (unit.sheet.wears !== undefined) stow(draft, unit.sheet.wears, 1);
    map.update(name, { sheet: { ...unit.sheet, wears: item } });
    return undefined;
  }
  const old = unit[slot];
  if (old) stow(draft, old.item, 1);
  if (old?.ammo !== undefined) stow(draft, old.ammo, old.loaded);
  map.update(name, { [slot]: item === undefined ? undefined : takeUp(draft, unit, item) });
  return undefined;
}
