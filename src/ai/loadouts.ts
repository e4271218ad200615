// What a unit could have in hand for an attack, and what it takes to get it there.
import { weaponOf } from '../rules/aiming.ts';
import type { Order } from '../rules/commands.ts';
import { whyUnloaded } from '../rules/fire.ts';
import { RELOAD_AP, SWAP_AP } from '../rules/gear.ts';
import { AMMO_NAMES, type AmmoName } from '../rules/names.ts';
import type { Stage } from '../rules/stage.ts';
import type { Unit } from '../rules/unit.ts';
import { mainWeapon } from './roles.ts';

export interface Loadout {
  /** With the weapon in hand and loaded, and the AP for that spent. */
  readonly unit: Unit;
  readonly ready?: Order;
  /** Points for the bother, or for having the main weapon back. */
  readonly score: number;
  /** Other rounds are only considered for a shot from where the unit is. */
  readonly onTheSpot?: boolean;
}

/** Points for having the main weapon in hand rather than the sidearm. */
export const MAIN_WEAPON = 2;
/** Points that another kind of round has to gain. */
const OTHER_ROUNDS = 1.5;

function reloaded(stage: Stage, unit: Unit, ammo: AmmoName): Unit {
  const loaded = Math.min(weaponOf(stage, unit).magazine, unit.pack[ammo]!);
  return { ...unit, ap: unit.ap - RELOAD_AP, arm: { ...unit.arm, ammo, loaded } };
}

/** The rounds that a plain reload would take, if there are any. */
export function spareRounds(stage: Stage, { arm, pack }: Unit): AmmoName | undefined {
  if (arm.loaded >= stage.content.weapons[arm.weapon].magazine) return undefined;
  return (arm.loaded > 0 ? [arm.ammo] : [arm.ammo, ...AMMO_NAMES]).find((ammo) => pack[ammo]);
}

function loaded(stage: Stage, unit: Unit): Unit | undefined {
  if (!whyUnloaded(stage, unit)) return unit;
  const ammo = spareRounds(stage, unit);
  return ammo && reloaded(stage, unit, ammo);
}

export function swapped(unit: Unit): Unit {
  return { ...unit, ap: unit.ap - SWAP_AP, arm: unit.sidearm!, sidearm: unit.arm };
}

export function loadoutsOf(stage: Stage, unit: Unit): Loadout[] {
  const { name } = unit;
  const loadouts: Loadout[] = [];
  const inHand = loaded(stage, unit);
  if (inHand)
    loadouts.push({
      unit: inHand,
      ready: inHand === unit ? undefined : { type: 'reload', unit: name },
      score: 0,
    });
  const other = unit.sidearm && loaded(stage, swapped(unit));
  if (other) {
    const score = other.arm.weapon === mainWeapon(stage, unit) ? MAIN_WEAPON : -MAIN_WEAPON;
    loadouts.push({ unit: other, ready: { type: 'swap', unit: name }, score });
  }
  for (const ammo of weaponOf(stage, unit).magazine > 0 ? AMMO_NAMES : []) {
    if (ammo === inHand?.arm.ammo || !unit.pack[ammo]) continue;
    const ready = { type: 'reload', unit: name, ammo } as const;
    loadouts.push({ unit: reloaded(stage, unit, ammo), ready, score: -OTHER_ROUNDS, onTheSpot: true });
  }
  return loadouts.filter((loadout) => loadout.unit.ap >= weaponOf(stage, loadout.unit).ap);
}

export function roundsLeft(stage: Stage, unit: Unit): number {
  const { projectile } = weaponOf(stage, unit);
  return projectile === 'bullet'
    ? unit.arm.loaded
    : projectile === 'arrow'
      ? (unit.pack.arrow ?? 0)
      : Infinity;
}
