// What a unit could have in hand for an attack, and what it takes to get it there.
import { ammoFor } from '../content/content.ts';
import { bagOf, countOf } from '../rules/state/bag.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import { RELOAD_AP, SWAP_AP, nextAmmo, whyUnloaded } from '../rules/actions/gear.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { mainWeapon } from './roles.ts';

export interface Loadout {
  /** The unit after drawing or loading the weapon, less the AP for that. */
  readonly unit: Unit;
  readonly ready?: UnitCommand;
  /** Points lost for changing weapon or rounds, or gained for drawing the main weapon again. */
  readonly score: number;
  /** Other rounds are only considered for a shot from where the unit is. */
  readonly onTheSpot?: boolean;
}

/** Points for having the main weapon in hand rather than the sidearm. */
export const MAIN_WEAPON = 2;
/** Points that another kind of round has to gain. */
const OTHER_ROUNDS = 1.5;

function reloaded(stage: Stage, state: State, unit: Unit, ammo: string): Unit {
  const loaded = Math.min(weaponOf(stage, unit).magazine, countOf(bagOf(state, unit), ammo));
  return { ...unit, ap: unit.ap - RELOAD_AP, weapon: { ...unit.weapon, ammo, loaded } };
}

function readied(stage: Stage, state: State, unit: Unit): Unit | undefined {
  if (!whyUnloaded(stage, state, unit)) return unit;
  const ammo = nextAmmo(stage, state, unit);
  return ammo === undefined ? undefined : reloaded(stage, state, unit, ammo);
}

export function swapped(unit: Unit): Unit {
  return { ...unit, ap: unit.ap - SWAP_AP, weapon: unit.sidearm!, sidearm: unit.weapon };
}

export function loadoutsOf(stage: Stage, state: State, unit: Unit): Loadout[] {
  const { name } = unit;
  const loadouts: Loadout[] = [];
  const inHand = readied(stage, state, unit);
  if (inHand)
    loadouts.push({
      unit: inHand,
      ready: inHand === unit ? undefined : { type: 'reload', unit: name },
      score: 0,
    });
  const other = unit.sidearm && readied(stage, state, swapped(unit));
  if (other) {
    const score = other.weapon.item === mainWeapon(stage, unit) ? MAIN_WEAPON : -MAIN_WEAPON;
    loadouts.push({ unit: other, ready: { type: 'swap', unit: name }, score });
  }
  for (const ammo of ammoFor(stage.content, weaponOf(stage, unit))) {
    if (ammo === inHand?.weapon.ammo || countOf(bagOf(state, unit), ammo) === 0) continue;
    const ready = { type: 'reload', unit: name, ammo } as const;
    loadouts.push({ unit: reloaded(stage, state, unit, ammo), ready, score: -OTHER_ROUNDS, onTheSpot: true });
  }
  return loadouts.filter((loadout) => loadout.unit.ap >= weaponOf(stage, loadout.unit).ap);
}
