// How each button of the action bar looks, and what its tip says.
import type { Button } from '../../input/buttons.ts';
import type { Controls } from '../../input/controls.ts';
import { previewOf } from '../../input/preview.ts';
import { weaponNamed } from '../../rules/state/stats.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { abilityAbout } from '../../text/abilities.ts';
import { ACTION_BAR_TEXT, ACTION_WORDS } from '../../text/actions.ts';
import { capital } from '../../text/numbers.ts';
import { witnessWords } from '../../text/sneaking.ts';
import { itemIcon, type IconLook } from '../icon.tsx';

interface Face {
  readonly icon: string | IconLook;
  readonly label: string;
  readonly on?: boolean;
}

export function faceOf(
  { action: name, ability, intent }: Button,
  unit: Unit,
  { pointing, session }: Controls,
): Face {
  const { aim, part, tool } = pointing;
  const { content } = session.stage;
  if (ability !== undefined || name === undefined)
    return {
      icon: content.abilities[ability!]!.look,
      label: capital(ability!),
      on: pointing.ability === ability,
    };
  if (name === 'aim') return { icon: 'aim', label: ACTION_BAR_TEXT.aim(aim), on: aim > 0 };
  if (name === 'part') return { icon: part, label: capital(part), on: part !== 'body' };
  if (name === 'swap')
    return {
      icon: itemIcon(content, unit.sidearm!.item),
      label: capital(weaponNamed(content, unit.sidearm!.item).name),
    };
  if (name === 'hold')
    return {
      icon: unit.holding ? 'follow' : 'hold',
      label: unit.holding ? ACTION_BAR_TEXT.follow : ACTION_BAR_TEXT.hold,
    };
  if (name === 'stance')
    return unit.stance === 'standing'
      ? { icon: 'crouch', label: ACTION_BAR_TEXT.crouch }
      : { icon: 'stand', label: ACTION_BAR_TEXT.stand };
  if (name === 'overwatch') return { icon: name, label: ACTION_BAR_TEXT.overwatch };
  if (name === 'ammo') return { icon: itemIcon(content, unit.weapon.ammo!), label: ACTION_BAR_TEXT.rounds };
  if (intent?.type === 'talk') return { icon: 'talk', label: ACTION_BAR_TEXT.talk };
  if (intent?.type === 'loot') return { icon: 'bag', label: ACTION_BAR_TEXT.loot };
  if (intent?.type === 'lamp')
    return { icon: 'lamp', label: intent.lit ? ACTION_BAR_TEXT.light : ACTION_BAR_TEXT.putOut };
  if (intent?.type === 'cut') return { icon: 'bell', label: ACTION_BAR_TEXT.cut };
  if (intent?.type === 'push') return { icon: 'cart', label: ACTION_BAR_TEXT.push };
  if (intent?.type === 'flee') return { icon: 'run', label: ACTION_BAR_TEXT.flee };
  if (intent?.type === 'drag')
    return { icon: 'drag', label: intent.target === undefined ? ACTION_BAR_TEXT.drop : ACTION_BAR_TEXT.drag };
  if (intent?.type === 'door')
    return { icon: 'door', label: intent.open ? ACTION_BAR_TEXT.open : ACTION_BAR_TEXT.shut };
  return { icon: name, label: capital(name), on: intent ? undefined : tool === name };
}

export function wordsOf(
  { action, ability }: Button,
  { session }: Controls,
): readonly [title: string, about?: string] {
  return ability === undefined
    ? ACTION_WORDS[action!]
    : [capital(ability), abilityAbout(session.stage.content, ability)];
}

/** Who would notice a change of stance, or the use of what is at hand. It takes a forecast, so ask only for an open tip. */
export function witnessLines({ action, intent }: Button, { session }: Controls): string[] {
  if (!intent || !('unit' in intent) || (action !== 'stance' && action !== 'use')) return [];
  return previewOf(session.stage, session.shown, intent).witnesses?.map(witnessWords) ?? [];
}
