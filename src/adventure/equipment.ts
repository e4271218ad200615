import { ammoFor, itemOf } from '../content/content.ts';
import { countOf } from '../rules/bag.ts';
import { weaponNamed } from '../rules/stats.ts';
import type { HeldWeapon, Unit } from '../rules/unit.ts';
import { stow } from './bag.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { DeedOf } from './deeds.ts';

function takeUp(chapter: Chapter, unit: Unit, item: string): HeldWeapon {
  const { stage, state } = chapter.play;
  const weapon = weaponNamed(stage.content, item, unit.weaponBonuses);
  const fitting = ammoFor(stage.content, weapon);
  const ammo = fitting.find((name) => countOf(state.bag, name) > 0) ?? fitting[0];
  const loaded = Math.min(countOf(state.bag, ammo), weapon.magazine);
  if (ammo !== undefined) stow(chapter, ammo, -loaded);
  return { item, ammo, loaded };
}

/** A gun is unloaded into the bag when it is put away, and loaded from it when it is taken up. */
export function equip(chapter: Chapter, { unit: name, slot, item }: DeedOf<'equip'>): Outcome {
  const { play } = chapter;
  const unit = chapter.party.find((member) => member.name === name);
  if (!unit?.sheet.growth) return { reason: 'bad-order' };
  if (play.state.phase !== 'exploring') return { reason: 'only-exploring' };
  const fits = itemOf(play.stage.content, item)?.kind === (slot === 'armour' ? 'armour' : 'weapon');
  if (item === undefined ? slot === 'weapon' : !fits) return { reason: 'bad-order' };
  if (item !== undefined && countOf(play.state.bag, item) === 0) return { reason: 'no-ammo' };

  if (item !== undefined) stow(chapter, item, -1);
  if (slot === 'armour') {
    if (unit.sheet.wears !== undefined) stow(chapter, unit.sheet.wears, 1);
    play.update(name, { sheet: { ...unit.sheet, wears: item } });
    return undefined;
  }
  const old = unit[slot];
  if (old) stow(chapter, old.item, 1);
  if (old?.ammo !== undefined) stow(chapter, old.ammo, old.loaded);
  play.update(name, { [slot]: item === undefined ? undefined : takeUp(chapter, unit, item) });
  return undefined;
}
