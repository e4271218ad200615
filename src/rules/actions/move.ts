import { distance } from '../../geometry/point.ts';
import { canWalk } from '../../world/ground.ts';
import { type Route, routeLength } from '../../world/route.ts';
import { alertWhoNotices } from '../perception/alarm.ts';
import type { MapCommandOf } from '../state/commands.ts';
import { DOOR_AP, doorsAt } from './doors.ts';
import { groundFor } from './footing.ts';
import { type Marched, march, stepsOf } from './march.ts';
import { answerFromOverwatch, drawsFire } from './overwatch.ts';
import { lookAround } from '../perception/perception.ts';
import { type Planned, only } from '../state/draft.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import { type Unit, isUp, isWithParty } from '../state/unit.ts';

export const STANCE_AP = 1;
/** Multiplies the cost of a metre. */
export const CROUCHED_PACE = 1.5;
/** AP of tolerance, so that rounding never makes 3 m cost 4 AP. */
const GRACE = 1e-6;
/** Metres. A shorter move is charged as one of this length, so that a turn has only so many. */
export const LEAST_CHARGED = 0.25;

type Walker = Pick<Unit, 'pace' | 'stance' | 'leftoverAp'>;

function paceOf(unit: Walker): number {
  return unit.pace * (unit.stance === 'crouched' ? CROUCHED_PACE : 1);
}

/** How far `ap` takes a unit. */
export function metresFor(unit: Unit, ap = unit.ap): number {
  const metres = (ap + unit.leftoverAp) / paceOf(unit);
  return metres < LEAST_CHARGED ? 0 : metres;
}

/** A walk's cost, rounded up to whole AP. `leftoverAp` is the unused part of the last AP, which the next move can spend. */
export function priceOf(unit: Walker, { metres, doors }: Marched): { ap: number; leftoverAp: number } {
  const owed = (metres > 0 ? Math.max(metres, LEAST_CHARGED) : 0) * paceOf(unit) - unit.leftoverAp;
  const ap = Math.max(0, Math.ceil(owed - GRACE));
  return { ap: ap + doors * DOOR_AP, leftoverAp: Math.max(0, ap - owed) };
}

export function moveAp(stage: Stage, state: State, unit: Unit, route: Route): number {
  const steps = stage.doors.size === 0 ? [] : stepsOf(stage.walkways(state), route);
  const doors = new Set(steps.flatMap((step) => doorsAt(stage, state, step)));
  return priceOf(unit, { metres: routeLength(route), doors: doors.size }).ap;
}

/** The command carries its route, so the cost that was shown for it is the cost charged. */
export function planMove(stage: Stage, state: State, unit: Unit, { route }: MapCommandOf<'move'>): Planned {
  const ground = groundFor(stage, state, unit);
  // While exploring people are on the move, so who is in the way is settled step by step.
  const fixed = state.phase === 'exploring' ? { ...ground, bodies: [] } : ground;
  const starts = route.length > 1 && distance(route[0]!, unit.at) === 0 && routeLength(route) > 0;
  if (!starts || !route.every((to, n) => n === 0 || canWalk(fixed, route[n - 1]!, to)))
    return { reason: 'no-route' };
  if (state.phase === 'exploring')
    return { ap: 0, run: (draft) => void draft.update(unit.name, { walk: route }) };

  return {
    ap: moveAp(stage, state, unit, route),
    run: (draft) => {
      // A move that is cut short costs only what was walked.
      const pay = (walked: Marched): void => {
        const { ap, leftoverAp } = priceOf(unit, walked);
        draft.update(unit.name, { ap: unit.ap - ap, leftoverAp });
      };
      const { halt } = march(draft, unit.name, route, () => drawsFire(draft, unit.name), pay);
      if (halt === 'overwatch') answerFromOverwatch(draft, unit.name);
      const after = draft.unit(unit.name);
      if (halt && isUp(after) && distance(after.at, route.at(-1)!) > 0)
        draft.emit({ type: 'halted', unit: unit.name, by: halt }, only(state.turn));
    },
  };
}

export function planStance(state: State, unit: Unit, { stance }: MapCommandOf<'stance'>): Planned {
  if (stance === unit.stance) return { reason: 'already-so' };
  const exploring = state.phase === 'exploring';
  const follows = (other: Unit): boolean =>
    exploring &&
    unit.name === state.leader &&
    !unit.holding &&
    isWithParty(other) &&
    !other.holding &&
    isUp(other);
  return {
    ap: exploring ? 0 : STANCE_AP,
    run: (draft) => {
      for (const { name } of state.units.filter((other) => other === unit || follows(other)))
        draft.update(name, { stance });
      draft.emit({ type: 'stance', unit: unit.name, stance });
      if (exploring || stance === 'crouched') return;
      alertWhoNotices(draft);
      lookAround(draft);
      answerFromOverwatch(draft, unit.name);
    },
  };
}
