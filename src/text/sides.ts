import { humansOf } from '../game/controllers.ts';
import type { Session } from '../game/session.ts';
import type { PlayingSide } from '../rules/state/state.ts';

const NAMES = {
  hotSeat: { party: 'Player 1', enemy: 'Player 2' },
  watched: { party: 'The party', enemy: 'The enemy' },
} as const;

/** A side's name, for a game in which "you" could be either side or neither. Undefined with one player. */
export function sideName({ controllers, replayer }: Session, side: PlayingSide): string | undefined {
  const humans = replayer ? 0 : humansOf(controllers).length;
  return humans === 1 ? undefined : NAMES[humans === 0 ? 'watched' : 'hotSeat'][side];
}

export function turnWords(session: Session, side: PlayingSide): { banner: string; status: string } {
  const name = sideName(session, side);
  if (name) return { banner: `${name}'s turn`, status: `${name}'s move` };
  return side === session.viewer.side
    ? { banner: 'Your turn', status: 'Your move' }
    : { banner: 'Enemy turn', status: "The enemy's move" };
}

export const HAND_OVER_TEXT = {
  start: 'Start the turn',
  lookAway: (player: string): string => `${player}, please look away.`,
} as const;
