import { weaponOf } from './aiming.ts';
import type { CommandOf } from './commands.ts';
import { AMMO_NAMES } from './names.ts';
import type { Planned } from './play.ts';
import type { Stage } from './stage.ts';
import type { Unit } from './unit.ts';

export const RELOAD_AP = 2;
export const SWAP_AP = 1;

/** Fills the magazine, with another kind of round if told to or if the kind in use has run out. */
export function planReload(stage: Stage, unit: Unit, order: CommandOf<'reload'>): Planned {
  const { magazine } = weaponOf(stage, unit);
  const { arm } = unit;
  if (magazine === 0) return { reason: 'wrong-weapon' };
  const fallback = arm.loaded > 0 ? undefined : [arm.ammo, ...AMMO_NAMES].find((name) => unit.pack[name]);
  const ammo = order.ammo ?? fallback ?? arm.ammo;
  if (ammo === arm.ammo && arm.loaded === magazine) return { reason: 'full' };
  if (!unit.pack[ammo]) return { reason: 'no-ammo' };

  const emptied = { ...unit.pack, [arm.ammo]: (unit.pack[arm.ammo] ?? 0) + arm.loaded };
  const loaded = Math.min(magazine, emptied[ammo]!);
  return {
    ap: RELOAD_AP,
    run: (play) => {
      play.update(unit.name, {
        arm: { ...arm, ammo, loaded },
        pack: { ...emptied, [ammo]: emptied[ammo]! - loaded },
      });
      play.emit({ type: 'reloaded', unit: unit.name, ammo });
    },
  };
}

export function planSwap({ name, arm, sidearm }: Unit): Planned {
  if (!sidearm) return { reason: 'no-sidearm' };
  return {
    ap: SWAP_AP,
    run: (play) => {
      play.update(name, { arm: sidearm, sidearm: arm });
      play.emit({ type: 'swapped', unit: name, weapon: sidearm.weapon });
    },
  };
}
