// The action bar: what the selected unit can do, what it costs, and why not.
import { needsFight } from '../content/ability-traits.ts';
import { recordOf } from '../content/content.ts';
import type { Session } from '../game/session.ts';
import { abilitiesOf, usesLeft, whyUnusable } from '../rules/actions/abilities.ts';
import { isMelee } from '../rules/actions/aiming.ts';
import { DOOR_AP } from '../rules/actions/doors.ts';
import { FIXTURE_AP } from '../rules/actions/fixtures.ts';
import { RELOAD_AP, SWAP_AP } from '../rules/actions/gear.ts';
import { STANCE_AP } from '../rules/actions/move.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Refusal } from '../rules/state/commands.ts';
import { weaponOf } from '../rules/state/stats.ts';
import type { Unit } from '../rules/state/unit.ts';
import { abilitySlots } from './ability-slots.ts';
import type { Intent } from './intent.ts';
import type { Action } from './keys.ts';
import { priceOrRefusal } from './readying.ts';
import { roundChoices } from './rounds.ts';
import { isSneaking, useBeside, type Use } from './usables.ts';

export interface Button {
  /** The key that presses it. Only an ability for which no slot is left has none. */
  readonly action?: Action;
  readonly ability?: string;
  /** In combat. */
  readonly ap?: number;
  /** Missing for one that only changes what a click does, or that offers a choice. */
  readonly intent?: Exclude<Intent, { type: 'go' }>;
  readonly refusal?: Refusal;
  /** How many uses are left, if there is a limit. */
  readonly left?: number;
  /** Turns until it is ready again. */
  readonly cooldown?: number;
}

/** The buttons that are folded away first when the bar has no room for all. After these, the last abilities. */
const FOLDED_FIRST: readonly Action[] = ['spot', 'ammo', 'part', 'swap'];

const ALLY_ACTED: Refusal = { reason: 'ally-acted-last' };

const USE_AP: Partial<Record<Use['type'], number>> = { door: DOOR_AP, lamp: FIXTURE_AP, cut: FIXTURE_AP };

function priced({ shown }: Session, { ap: have }: Unit, need: number): Pick<Button, 'ap' | 'refusal'> {
  if (shown.phase === 'exploring') return {};
  return { ap: need, refusal: need > have ? { reason: 'not-enough-ap', need, have } : undefined };
}

/** One that shares its key with a sneaking ability does without it while that is on the bar. */
function abilityButtons(session: Session, unit: Unit): Button[] {
  const { stage, shown } = session;
  const { abilities } = stage.content;
  const slots = abilitySlots(stage.content, unit);
  const own = abilitiesOf(stage, shown, unit).filter((name) =>
    abilities[name]!.sneaking
      ? isSneaking(session)
      : shown.phase !== 'exploring' || !needsFight(abilities[name]!),
  );
  const keyed = [...slots].filter(([name]) => own.includes(name));
  return own.map((name): Button => {
    const ability = abilities[name]!;
    const [owner, slot] = keyed.find(([, one]) => one === slots.get(name)) ?? [];
    const { ap, refusal } = priced(
      session,
      unit,
      ability.windUp ? Math.max(ability.ap, unit.ap) : ability.ap,
    );
    const left = usesLeft(stage, shown, unit, name);
    // The order draws the other weapon, if it needs that.
    const [unusable, other] = [
      whyUnusable(stage, shown, unit, name),
      unit.sidearm && { ...unit, weapon: unit.sidearm },
    ];
    return {
      action: owner === name ? (`ability-${slot!}` as Action) : undefined,
      ability: name,
      ap,
      cooldown: recordOf(unit.cooldowns, name),
      left: left === Infinity ? undefined : left,
      refusal:
        (unusable?.reason === 'wrong-weapon' && other ? whyUnusable(stage, shown, other, name) : unusable) ??
        refusal,
    };
  });
}

export function buttonsOf(session: Session, actor: Unit): Button[] {
  const { stage, shown: state } = session;
  const { name: unit } = actor;
  const combat = state.phase !== 'exploring';
  const weapon = weaponOf(stage, actor);
  const button = (action: Action, ap: number | undefined, intent: NonNullable<Button['intent']>): Button => {
    const planned = priceOrRefusal(stage, state, intent);
    return { action, ap: combat ? ap : undefined, intent, refusal: isRefusal(planned) ? planned : undefined };
  };
  const use = useBeside(session, actor);
  const lastMover = state.undo.at(-1)?.unit.name;
  const isAllysUndo = lastMover !== undefined && !session.squad.some(({ name }) => name === lastMover);

  const buttons: (Button | false | undefined)[] = [
    !isMelee(stage, actor) && { action: 'aim' },
    !isMelee(stage, actor) && { action: 'part' },
    !isMelee(stage, actor) && { action: 'spot', ...priced(session, actor, weapon.ap) },
    combat && weapon.magazine > 0 && button('reload', RELOAD_AP, { type: 'reload', unit }),
    roundChoices(session, actor).length > 1 && { action: 'ammo', ...priced(session, actor, RELOAD_AP) },
    actor.sidearm && button('swap', SWAP_AP, { type: 'swap', unit }),
    button('stance', STANCE_AP, {
      type: 'stance',
      unit,
      stance: actor.stance === 'standing' ? 'crouched' : 'standing',
    }),
    combat && button('overwatch', Math.max(weapon.ap, actor.ap), { type: 'overwatch', unit }),
    !combat && button('hold', undefined, { type: 'hold', unit, holding: !actor.holding }),
    ...abilityButtons(session, actor),
    combat && { ...button('undo', undefined, { type: 'undo' }), ...(isAllysUndo && { refusal: ALLY_ACTED }) },
    use && button('use', USE_AP[use.type], use),
  ];
  const shown = buttons.filter((one) => typeof one === 'object');
  return session.connected ? shown : shown.map((one) => ({ ...one, refusal: { reason: 'disconnected' } }));
}

/** What a story calls it. */
export function buttonName({ ability, action }: Button): string {
  return ability ?? action!;
}

/** The `count` buttons that stay in view, in their usual order. */
export function unfoldedOf(buttons: readonly Button[], count: number): Button[] {
  const first = FOLDED_FIRST.flatMap((action) => buttons.filter((button) => button.action === action));
  const abilities = buttons.filter(({ ability }) => ability !== undefined).reverse();
  const folded = [...new Set([...first, ...abilities, ...buttons])].slice(
    0,
    Math.max(0, buttons.length - count),
  );
  return buttons.filter((button) => !folded.includes(button));
}
