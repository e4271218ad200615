// The buttons that the story has taken off the action bar, and what brings each one back.
import { effectOf } from '../content/ability-traits.ts';
import { recordOf } from '../content/content.ts';
import { distance } from '../geometry/point.ts';
import { bagOf, countOf } from '../rules/state/bag.ts';
import type { Stage } from '../rules/state/stage.ts';
import { fighters, isVisibleTo, type State } from '../rules/state/state.ts';
import { weaponOf } from '../rules/state/stats.ts';
import { isUp, type Unit } from '../rules/state/unit.ts';
import type { AdventureDraft } from './draft.ts';
import { hintActions } from './story/tags.ts';

interface Situation {
  readonly stage: Stage;
  readonly state: State;
  readonly member: Unit;
  /** Those who are standing and in sight. */
  readonly enemies: readonly Unit[];
}

type Need = (situation: Situation) => boolean;

/** Metres within which an enemy makes the other weapon worth a thought. */
const CLOSE_QUARTERS = 2;

const never: Need = () => false;
const seesGuard: Need = ({ state, enemies }) =>
  state.phase === 'exploring' && enemies.some(({ alert }) => !alert);
const isHurt: Need = ({ member }) => member.health < member.maxHealth;
const hasNoRounds: Need = ({ state, member }) =>
  member.weapon.ammo !== undefined && countOf(bagOf(state, member), member.weapon.ammo) === 0;
/** Then every button is needed. */
const isInTrouble: Need = ({ state, member }) =>
  state.phase === 'combat' && 2 * member.health <= member.maxHealth;

/** By the name of its key: when a button that is no ability is first useful. */
const NEEDS = {
  aim: never,
  part: never,
  spot: never,
  reload: ({ stage, state, member }) => {
    const { magazine } = weaponOf(stage, member);
    return state.phase === 'combat' && magazine > 0 && 2 * member.weapon.loaded <= magazine;
  },
  ammo: (now) => hasNoRounds(now) || now.enemies.some(({ armour }) => armour > 0),
  swap: (now) =>
    hasNoRounds(now) || now.enemies.some(({ at }) => distance(at, now.member.at) <= CLOSE_QUARTERS),
  stance: (now) => now.member.stance === 'crouched' || seesGuard(now),
  overwatch: ({ state }) => state.phase === 'combat' && state.round > 1,
  hold: (now) => now.member.holding === true || seesGuard(now),
  undo: ({ state }) => state.turn === 'party' && state.undo.length > 0,
} as const satisfies Record<string, Need>;

export const HIDEABLE_ACTIONS: readonly string[] = Object.keys(NEEDS);

function needOf({ content }: Stage, button: string): Need {
  const ability = recordOf(content.abilities, button);
  if (!ability) return recordOf<Need>(NEEDS, button) ?? never;
  return ability.sneaking ? seesGuard : effectOf(ability, 'heal') ? isHurt : never;
}

export function hideButtons(draft: AdventureDraft, buttons: readonly string[]): void {
  draft.set({ hiddenButtons: [...new Set([...(draft.adventure.hiddenButtons ?? []), ...buttons])] });
}

export function showButtons(draft: AdventureDraft, buttons: readonly string[]): void {
  const { hiddenButtons } = draft.adventure;
  if (hiddenButtons?.some((button) => buttons.includes(button)))
    draft.set({ hiddenButtons: hiddenButtons.filter((button) => !buttons.includes(button)) });
}

/** Brings back those that the hint names, and those that a member of the party has a use for. */
export function showUsefulButtons(draft: AdventureDraft): void {
  const { hiddenButtons = [], hint = '', state } = draft.adventure;
  if (hiddenButtons.length === 0) return;
  const { stage } = draft.map;
  const enemies = state.units.filter(
    (unit) => unit.side === 'enemy' && isUp(unit) && isVisibleTo(state, 'party', unit),
  );
  const party = fighters(state, 'party');
  const isNeeded = (need: Need): boolean => party.some((member) => need({ stage, state, member, enemies }));
  const useful = hiddenButtons.filter((button) => isNeeded(isInTrouble) || isNeeded(needOf(stage, button)));
  showButtons(draft, [...useful, ...hintActions(hint)]);
}
