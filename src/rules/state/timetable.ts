// When trains come. Both sides know it.
import { nearestOn } from '../../geometry/outline.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { BODY_WIDTH } from '../../world/measures.ts';
import type { Level, Train } from './level.ts';
import type { State } from './state.ts';

/** The first round, from `from` on, in which it comes. Undefined once the last has run. */
export function nextRun({ round, every }: Train, from: number): number | undefined {
  if (from <= round) return round;
  return every > 0 ? round + every * Math.ceil((from - round) / every) : undefined;
}

/** Trains come between a round's two turns. This is the round in which that moment is next. */
export function trainRound({ round, turn, first }: State): number {
  return turn === first ? round : round + 1;
}

/** Those that will come before whoever has this turn has another. */
export function trainsDue({ trains = [] }: Level, state: State): Train[] {
  const round = trainRound(state);
  return trains.filter(
    (train) =>
      state.phase === 'combat' && nextRun(train, round) === round && !state.absentFixtures.includes(train.id),
  );
}

export function isOnLine({ shape: { outline } }: Train, at: Point): boolean {
  return distance(nearestOn(outline, at), at) <= BODY_WIDTH / 2;
}

export function isBeforeTrain(level: Level, state: State, at: Point): boolean {
  return trainsDue(level, state).some((train) => isOnLine(train, at));
}

/** Those that are due, and not on their line yet. */
export function trainsComing(level: Level, state: State): Train[] {
  return trainsDue(level, state).filter(({ id }) => !state.terrain.trains.includes(id));
}
