// Rounds, reloading and changing weapons.
import { ammoFor } from '../../content/content.ts';
import { addToBag, bagOf, countOf } from '../state/bag.ts';
import type { MapCommandOf, Refusal } from '../state/commands.ts';
import type { MapDraft, Planned } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import { fighters, type State } from '../state/state.ts';
import { weaponOf } from '../state/stats.ts';
import type { Unit } from '../state/unit.ts';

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

export function spendRound(draft: MapDraft, name: string): void {
  const unit = draft.unit(name);
  const { weapon } = unit;
  if (weaponOf(draft.stage, unit).magazine > 0)
    draft.update(name, { weapon: { ...weapon, loaded: weapon.loaded - 1 } });
  else if (weapon.ammo !== undefined) addToBag(draft, name, weapon.ammo, -1);
}

/** What a plain reload takes: the rounds in use or, once they have run out, any others that fit. */
export function nextAmmo(stage: Stage, state: State, unit: Unit): string | undefined {
  const others = roundsLeft(stage, state, unit) > 0 ? [] : ammoFor(stage.content, weaponOf(stage, unit));
  return [unit.weapon.ammo, ...others].find((ammo) => countOf(bagOf(state, unit), ammo) > 0);
}

function load(draft: MapDraft, name: string, slot: 'weapon' | 'sidearm', ammo: string): void {
  const { [slot]: held, weaponBonuses } = draft.unit(name);
  const { magazine } = weaponOf(draft.stage, { weapon: held!, weaponBonuses });
  addToBag(draft, name, held!.ammo!, held!.loaded);
  const loaded = Math.min(magazine, countOf(bagOf(draft.state, draft.unit(name)), ammo));
  addToBag(draft, name, ammo, -loaded);
  draft.update(name, { [slot]: { ...held, ammo, loaded } });
}

/** Outside a fight the party fills its magazines without being told. */
export function reloadParty(draft: MapDraft): void {
  for (const { name } of fighters(draft.state, 'party'))
    for (const slot of ['weapon', 'sidearm'] as const) {
      const [unit, weapon] = [draft.unit(name), draft.unit(name)[slot]];
      if (!weapon || weapon.loaded >= weaponOf(draft.stage, { ...unit, weapon }).magazine) continue;
      const ammo = nextAmmo(draft.stage, draft.state, { ...unit, weapon });
      if (ammo !== undefined) load(draft, name, slot, ammo);
    }
}

/** Fills the magazine, or changes to other rounds. */
export function planReload(stage: Stage, state: State, unit: Unit, command: MapCommandOf<'reload'>): Planned {
  const { name, weapon: held } = unit;
  const weapon = weaponOf(stage, unit);
  const ammo = command.ammo ?? nextAmmo(stage, state, unit) ?? held.ammo;
  if (ammo === undefined || !ammoFor(stage.content, weapon).includes(ammo)) return { reason: 'wrong-weapon' };
  if (ammo === held.ammo && held.loaded >= weapon.magazine)
    return { reason: weapon.magazine > 0 ? 'full' : 'wrong-weapon' };
  if (countOf(bagOf(state, unit), ammo) === 0) return { reason: 'no-ammo' };
  return {
    ap: RELOAD_AP,
    run: (draft) => {
      load(draft, name, 'weapon', ammo);
      draft.emit({ type: 'reloaded', unit: name, ammo });
    },
  };
}

export function planSwap({ name, weapon, sidearm }: Unit): Planned {
  if (!sidearm) return { reason: 'no-sidearm' };
  return {
    ap: SWAP_AP,
    run: (draft) => {
      draft.update(name, { weapon: sidearm, sidearm: weapon });
      draft.emit({ type: 'swapped', unit: name, weapon: sidearm.item });
    },
  };
}
