import { direction } from '../../geometry/point.ts';
import { takeOut } from '../actions/harm.ts';
import type { Refusal } from '../state/commands.ts';
import { isUp, type Unit } from '../state/unit.ts';
import type { EffectRun } from './scope.ts';

/** Someone whose death the story has a knot for is not spared, or that knot might never run. */
export function whyNoTakedown(user: Unit, victim: Unit): Refusal | undefined {
  if (victim.side !== 'enemy' || !isUp(victim)) return { reason: 'no-target' };
  if (victim.wary || victim.sheet.fearless) return { reason: 'on-guard' };
  const way = direction(victim.at, user.at);
  return way.x * victim.facing.x + way.y * victim.facing.y < 0 ? undefined : { reason: 'not-behind' };
}

export const runTakedown: EffectRun<'takedown'> = (draft, { user, units }) => {
  for (const { name } of units)
    if (!whyNoTakedown(user!, draft.unit(name))) takeOut(draft, name, 'knocked-out');
};
