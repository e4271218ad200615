// The action bar: what the selected unit can do, what it costs, and why not.
import type { Action } from '../input/keys.ts';
import { type Wish, priceOrRefusal } from '../input/wish.ts';
import { isMelee, weaponOf } from '../rules/aiming.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/commands.ts';
import { DOOR_AP } from '../rules/doors.ts';
import { RELOAD_AP, SWAP_AP } from '../rules/gear.ts';
import { MEDKIT } from '../rules/medkit.ts';
import { STANCE_AP } from '../rules/move.ts';
import { AMMO_NAMES } from '../rules/names.ts';
import { BLAST, WARD } from '../rules/spells.ts';
import type { Unit } from '../rules/unit.ts';
import { useBeside } from './handy.ts';
import type { Session } from './session.ts';

export type AbilityName = Extract<
  Action,
  | 'aim'
  | 'part'
  | 'spot'
  | 'reload'
  | 'ammo'
  | 'swap'
  | 'stance'
  | 'overwatch'
  | 'medkit'
  | 'blast'
  | 'ward'
  | 'use'
  | 'hold'
  | 'undo'
>;

export interface Ability {
  readonly name: AbilityName;
  /** In combat. */
  readonly ap?: number;
  /** Missing for one that only changes what a click does. */
  readonly wish?: Exclude<Wish, { type: 'go' }>;
  readonly refusal?: Refusal;
  /** How many uses are left. */
  readonly left?: number;
}

export function abilitiesOf(session: Session, actor: Unit): Ability[] {
  const { stage, shown: state } = session;
  const { name: unit, arm, pack, charges } = actor;
  const combat = state.phase !== 'exploring';
  const weapon = weaponOf(stage, actor);
  const order = (name: AbilityName, ap: number | undefined, wish: NonNullable<Ability['wish']>): Ability => {
    const planned = priceOrRefusal(stage, state, wish);
    return { name, ap: combat ? ap : undefined, wish, refusal: isRefusal(planned) ? planned : undefined };
  };
  const tool = (name: AbilityName, ap: number, left?: number, spent?: Refusal): Ability => {
    const short: Refusal | undefined =
      combat && ap > actor.ap ? { reason: 'not-enough-ap', need: ap, have: actor.ap } : undefined;
    return { name, ap: combat ? ap : undefined, left, refusal: left === 0 ? spent : short };
  };
  const kinds = [1, 2].map((step) => AMMO_NAMES[(AMMO_NAMES.indexOf(arm.ammo) + step) % AMMO_NAMES.length]!);
  const use = useBeside(session, actor);

  const abilities: (Ability | false | undefined)[] = [
    !isMelee(stage, actor) && { name: 'aim' },
    !isMelee(stage, actor) && { name: 'part' },
    !isMelee(stage, actor) && tool('spot', weapon.ap),
    weapon.magazine > 0 && order('reload', RELOAD_AP, { type: 'reload', unit }),
    weapon.magazine > 0 &&
      order('ammo', RELOAD_AP, { type: 'reload', unit, ammo: kinds.find((kind) => pack[kind]) ?? kinds[0] }),
    actor.sidearm && order('swap', SWAP_AP, { type: 'swap', unit }),
    actor.maxCharges > 0 && tool('blast', BLAST.ap, charges, { reason: 'no-charges' }),
    actor.maxCharges > 0 && combat && tool('ward', WARD.ap, charges, { reason: 'no-charges' }),
    order('stance', STANCE_AP, {
      type: 'stance',
      unit,
      stance: actor.stance === 'standing' ? 'crouched' : 'standing',
    }),
    combat && order('overwatch', Math.max(weapon.ap, actor.ap), { type: 'overwatch', unit }),
    !combat && order('hold', undefined, { type: 'hold', unit, holding: !actor.holding }),
    tool('medkit', MEDKIT.ap, pack.medkit ?? 0, { reason: 'no-medkit' }),
    combat && order('undo', undefined, { type: 'undo' }),
    use && order('use', DOOR_AP, use),
  ];
  return abilities.filter((ability) => typeof ability === 'object');
}
