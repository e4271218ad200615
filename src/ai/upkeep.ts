// Tactics that get the weapon ready for a later turn.
import { RELOAD_AP, nextAmmo } from '../rules/actions/gear.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { MAIN_WEAPON, swapped } from './loadouts.ts';
import type { Tactic, Spot } from './plan.ts';
import { mainWeapon } from './roles.ts';
import type { Situation } from './situation.ts';

/** Points for reloading an empty weapon. A part-full one is worth the square of its empty share. */
const RELOADING = 8;

export function upkeepAt({ stage, known, unit }: Situation, spot: Spot): Tactic[] {
  if (spot.metres > 0) return [];
  const tactics: Tactic[] = [];
  const { magazine } = weaponOf(stage, unit);
  if (unit.weapon.loaded < magazine && nextAmmo(stage, known, unit) !== undefined) {
    const empty = 1 - unit.weapon.loaded / magazine;
    const after = { ...unit, ap: unit.ap - RELOAD_AP, weapon: { ...unit.weapon, loaded: magazine } };
    const command = { type: 'reload', unit: unit.name } as const;
    tactics.push({ spot, after, command, purpose: 'reload', scores: { aid: RELOADING * empty * empty } });
  }
  if (unit.weapon.item !== mainWeapon(stage, unit)) {
    const command = { type: 'swap', unit: unit.name } as const;
    tactics.push({ spot, after: swapped(unit), command, purpose: 'reload', scores: { aid: MAIN_WEAPON } });
  }
  return tactics.filter(({ after }) => after.ap >= 0);
}
