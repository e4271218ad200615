// What a unit could have in hand for an attack, and what it takes to get it there.
import { ammoFor } from '../content/content.ts';
import { nextAmmo, RELOAD_AP, roundsLeft, SWAP_AP, whyUnloaded } from '../rules/actions/gear.ts';
import { bagOf, countOf } from '../rules/state/bag.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { Stage } from '../rules/state/stage.ts';
import type { State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { gunOf, type Gun } from './gunnery.ts';
import { ownPassives, type HeldPassive } from './passives.ts';
import { mainWeapon } from './roles.ts';

export interface Loadout {
  /** The unit with that in hand. */
  readonly unit: Unit;
  readonly gun: Gun;
  readonly passives: readonly HeldPassive[];
  /** Attacks that it has the rounds for. */
  readonly rounds: number;
  /** The orders that get it there, and their AP. */
  readonly ready: readonly UnitCommand[];
  readonly ap: number;
  /** Points lost for changing weapon or rounds, or gained for drawing the main weapon again. */
  readonly score: number;
  /** Other rounds are only considered for a shot from where the unit is. */
  readonly onTheSpot: boolean;
}

/** Points for having the main weapon in hand rather than the sidearm. */
const MAIN_WEAPON = 2;
/** Points that another kind of round has to gain. */
const OTHER_ROUNDS = 1.5;

export function swapped(unit: Unit): Unit {
  return { ...unit, weapon: unit.sidearm!, sidearm: unit.weapon };
}

export function loadoutsOf(stage: Stage, state: State, unit: Unit): Loadout[] {
  const { name } = unit;
  const loadout = (holder: Unit, other?: string): Loadout[] => {
    const reloads = other !== undefined || whyUnloaded(stage, state, holder);
    const ammo = other ?? (reloads ? nextAmmo(stage, state, holder) : undefined);
    if (reloads && ammo === undefined) return [];
    const loaded = Math.min(weaponOf(stage, holder).magazine, countOf(bagOf(state, holder), ammo));
    const armed = reloads ? { ...holder, weapon: { ...holder.weapon, ammo, loaded } } : holder;
    const [swaps, passives] = [holder !== unit, ownPassives(stage, state, armed)];
    const change = holder.weapon.item === mainWeapon(stage, unit) ? MAIN_WEAPON : -MAIN_WEAPON;
    return [
      {
        unit: armed,
        gun: gunOf(stage, armed),
        passives,
        rounds: roundsLeft(stage, state, armed),
        ready: [
          ...(swaps ? [{ type: 'swap', unit: name } as const] : []),
          ...(reloads ? [{ type: 'reload', unit: name, ...(other !== undefined && { ammo }) } as const] : []),
        ],
        ap: (swaps ? SWAP_AP : 0) + (reloads ? RELOAD_AP : 0),
        score: other !== undefined ? -OTHER_ROUNDS : swaps ? change : 0,
        onTheSpot: other !== undefined,
      },
    ];
  };
  const inHand = loadout(unit);
  return [
    ...inHand,
    ...(unit.sidearm ? loadout(swapped(unit)) : []),
    ...ammoFor(stage.content, weaponOf(stage, unit))
      .filter((ammo) => ammo !== inHand[0]?.unit.weapon.ammo && countOf(bagOf(state, unit), ammo) > 0)
      .flatMap((ammo) => loadout(unit, ammo)),
  ];
}
