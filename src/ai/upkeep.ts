// Seeing to one's weapon.
import { RELOAD_AP, nextAmmo } from '../rules/gear.ts';
import { weaponOf } from '../rules/stats.ts';
import { MAIN_WEAPON, swapped } from './loadouts.ts';
import type { Deed, Spot } from './plan.ts';
import { mainWeapon } from './roles.ts';
import type { Situation } from './situation.ts';

/** Points for reloading an empty weapon. A part-full one is worth the square of its empty share. */
const RELOADING = 8;

export function upkeepAt({ stage, known, unit }: Situation, spot: Spot): Deed[] {
  if (spot.metres > 0) return [];
  const deeds: Deed[] = [];
  const { magazine } = weaponOf(stage, unit);
  if (unit.weapon.loaded < magazine && nextAmmo(stage, known, unit) !== undefined) {
    const empty = 1 - unit.weapon.loaded / magazine;
    const after = { ...unit, ap: unit.ap - RELOAD_AP, weapon: { ...unit.weapon, loaded: magazine } };
    const order = { type: 'reload', unit: unit.name } as const;
    deeds.push({ spot, after, order, intent: 'reload', scores: { aid: RELOADING * empty * empty } });
  }
  if (unit.weapon.item !== mainWeapon(stage, unit)) {
    const order = { type: 'swap', unit: unit.name } as const;
    deeds.push({ spot, after: swapped(unit), order, intent: 'reload', scores: { aid: MAIN_WEAPON } });
  }
  return deeds.filter(({ after }) => after.ap >= 0);
}
