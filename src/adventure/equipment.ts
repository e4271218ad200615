import { ITEMS } from '../content/items.ts';
import { weaponOf } from '../rules/aiming.ts';
import { AMMO_NAMES } from '../rules/names.ts';
import type { Arm } from '../rules/unit.ts';
import { stow } from './bag.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { DeedOf } from './deeds.ts';
import { countOf } from './goods.ts';
import { outfit, sheetOf } from './growth.ts';

/** A gun is unloaded into the bag when it is put away, and loaded from it when it is taken up. */
export function equip(chapter: Chapter, { unit: name, slot, item }: DeedOf<'equip'>): Outcome {
  const { adventure, play } = chapter;
  const sheet = sheetOf(adventure, name);
  const found = item === undefined ? undefined : ITEMS.get(item);
  if (!sheet) return { reason: 'bad-order' };
  if (adventure.state.phase !== 'exploring') return { reason: 'only-exploring' };
  if (item === undefined ? slot === 'arm' : found?.kind !== (slot === 'armour' ? 'armour' : 'weapon'))
    return { reason: 'bad-order' };
  if (item !== undefined && countOf(adventure.bag, item) === 0) return { reason: 'no-ammo' };

  if (item !== undefined) stow(chapter, item, -1);
  if (slot === 'armour') {
    if (sheet.wears !== undefined) stow(chapter, sheet.wears, 1);
    outfit(chapter, { ...sheet, wears: item });
    return undefined;
  }
  const old = play.unit(name)[slot];
  if (old) {
    stow(chapter, old.item ?? old.weapon, 1);
    stow(chapter, old.ammo, old.loaded);
  }
  let arm: Arm | undefined;
  if (found?.kind === 'weapon') {
    const { bag } = chapter.adventure;
    const ammo = AMMO_NAMES.find((kind) => countOf(bag, kind) > 0) ?? 'ball';
    const empty = { weapon: found.weapon, item, edge: found.edge, ammo, loaded: 0 };
    arm = {
      ...empty,
      loaded: Math.min(countOf(bag, ammo), weaponOf(play.stage, { ...play.unit(name), arm: empty }).magazine),
    };
    stow(chapter, ammo, -arm.loaded);
  }
  play.update(name, { [slot]: arm });
  return undefined;
}
