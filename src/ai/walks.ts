// What it costs to get from one place and stance to another. AP are fractions here, as a move's leftover carries on.
import { CROUCHED_PACE, LEAST_CHARGED, STANCE_AP } from '../rules/actions/move.ts';
import type { UnitCommand } from '../rules/state/commands.ts';
import type { Stance } from '../world/measures.ts';
import type { Route } from '../world/route.ts';

function apIn(gait: Stance, pace: number, from: Stance, metres: number, to: Stance): number {
  const walking = Math.max(metres, LEAST_CHARGED) * pace * (gait === 'crouched' ? CROUCHED_PACE : 1);
  return walking + (from === gait ? 0 : STANCE_AP) + (to === gait ? 0 : STANCE_AP);
}

/** Only someone who is crouched at both ends creeps, and only if that is cheaper than getting up. */
function gaitFor(pace: number, from: Stance, metres: number, to: Stance): Stance {
  if (from === 'standing' || to === 'standing') return 'standing';
  return apIn(from, pace, from, metres, to) <= apIn('standing', pace, from, metres, to) ? from : 'standing';
}

export function walkAp(pace: number, from: Stance, metres: number, to: Stance): number {
  if (metres === 0) return from === to ? 0 : STANCE_AP;
  return apIn(gaitFor(pace, from, metres, to), pace, from, metres, to);
}

export function walkOrders(
  { name: unit, pace }: { readonly name: string; readonly pace: number },
  from: Stance,
  metres: number,
  route: () => Route,
  to: Stance,
): UnitCommand[] {
  const take = (before: Stance, stance: Stance): UnitCommand[] =>
    before === stance ? [] : [{ type: 'stance', unit, stance }];
  if (metres === 0) return take(from, to);
  const gait = gaitFor(pace, from, metres, to);
  return [...take(from, gait), { type: 'move', unit, route: route() }, ...take(gait, to)];
}
