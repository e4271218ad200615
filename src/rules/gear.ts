// Rounds, reloading and changing weapons.
import { ammoFor } from '../content/content.ts';
import { addToBag, bagOf, countOf } from './bag.ts';
import type { CommandOf, Refusal } from './commands.ts';
import type { Planned, Play } from './play.ts';
import type { Stage } from './stage.ts';
import type { State } from './state.ts';
import { weaponOf } from './stats.ts';
import type { Unit } from './unit.ts';

export const RELOAD_AP = 2;
export const SWAP_AP = 1;

/** Attacks that it can make without reloading. */
export function roundsLeft(stage: Stage, state: State, unit: Unit): number {
  const { ammo, loaded } = unit.weapon;
  if (ammo === undefined) return Infinity;
  return weaponOf(stage, unit).magazine > 0 ? loaded : countOf(bagOf(state, unit), ammo);
}

export function whyUnloaded(stage: Stage, state: State, unit: Unit): Refusal | undefined {
  if (roundsLeft(stage, state, unit) > 0) return undefined;
  return { reason: weaponOf(stage, unit).magazine > 0 ? 'empty' : 'no-ammo' };
}

export function spendRound(play: Play, name: string): void {
  const unit = play.unit(name);
  const { weapon } = unit;
  if (weaponOf(play.stage, unit).magazine > 0)
    play.update(name, { weapon: { ...weapon, loaded: weapon.loaded - 1 } });
  else if (weapon.ammo !== undefined) addToBag(play, name, weapon.ammo, -1);
}

/** What a plain reload takes: the rounds in use or, once they have run out, any others that fit. */
export function nextAmmo(stage: Stage, state: State, unit: Unit): string | undefined {
  const others = roundsLeft(stage, state, unit) > 0 ? [] : ammoFor(stage.content, weaponOf(stage, unit));
  return [unit.weapon.ammo, ...others].find((ammo) => countOf(bagOf(state, unit), ammo) > 0);
}

/** Fills the magazine, or changes to other rounds. */
export function planReload(stage: Stage, state: State, unit: Unit, order: CommandOf<'reload'>): Planned {
  const { name, weapon: held } = unit;
  const weapon = weaponOf(stage, unit);
  const ammo = order.ammo ?? nextAmmo(stage, state, unit) ?? held.ammo;
  if (ammo === undefined || !ammoFor(stage.content, weapon).includes(ammo)) return { reason: 'wrong-weapon' };
  if (ammo === held.ammo && held.loaded >= weapon.magazine)
    return { reason: weapon.magazine > 0 ? 'full' : 'wrong-weapon' };
  if (countOf(bagOf(state, unit), ammo) === 0) return { reason: 'no-ammo' };
  return {
    ap: RELOAD_AP,
    run: (play) => {
      addToBag(play, name, held.ammo!, held.loaded);
      const loaded = Math.min(weapon.magazine, countOf(bagOf(play.state, play.unit(name)), ammo));
      addToBag(play, name, ammo, -loaded);
      play.update(name, { weapon: { ...held, ammo, loaded } });
      play.emit({ type: 'reloaded', unit: name, ammo });
    },
  };
}

export function planSwap({ name, weapon, sidearm }: Unit): Planned {
  if (!sidearm) return { reason: 'no-sidearm' };
  return {
    ap: SWAP_AP,
    run: (play) => {
      play.update(name, { weapon: sidearm, sidearm: weapon });
      play.emit({ type: 'swapped', unit: name, weapon: sidearm.item });
    },
  };
}
