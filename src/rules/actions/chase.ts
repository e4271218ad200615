// How far a guard will go after the party.
import { distance, type Point } from '../../geometry/point.ts';
import { GOAL_RULES } from '../objectives/goals.ts';
import { openObjectives } from '../objectives/progress.ts';
import type { Stage } from '../state/stage.ts';
import type { State } from '../state/state.ts';
import type { Unit } from '../state/unit.ts';

/** Metres from their post, and beyond the place from which the party last attacked. */
const CHASE = { fromPost: 20, pastContact: 8 } as const;

/** There is no limit in a fight to the finish or a siege, nor for a reinforcement or one who is set on someone. */
export function chaseLimit(stage: Stage, state: State, guard: Unit): (at: Point) => boolean {
  const post = guard.duty?.post;
  const isFree =
    !state.rules.sneaking ||
    guard.side !== 'enemy' ||
    (guard.hunts ?? guard.arrives) !== undefined ||
    openObjectives(stage, state).some(({ goal }) => GOAL_RULES[goal].isSiege);
  if (isFree || !post) return () => true;
  const beat = [post, ...(guard.duty?.patrol?.points ?? [])];
  const fromBeat = (at: Point): number => Math.min(...beat.map((point) => distance(point, at)));
  const metres = Math.max(CHASE.fromPost, state.contact ? fromBeat(state.contact) + CHASE.pastContact : 0);
  return (at) => fromBeat(at) <= metres;
}
