import { humansOf } from '../game/controllers.ts';
import type { Session } from '../game/session.ts';
import type { NamedPlayer } from '../online/messages.ts';
import type { PlayingSide } from '../rules/state/state.ts';

const NAMES = {
  hotSeat: { party: 'Player 1', enemy: 'Player 2' },
  watched: { party: 'The party', enemy: 'The enemy' },
} as const;

export function playerName({ id, name }: NamedPlayer): string {
  return name || `Player ${id}`;
}

/** A side's name, for a game in which "you" could be either side or neither. Undefined with one player. */
export function sideName(
  { controllers, replayer, sideNames }: Session,
  side: PlayingSide,
): string | undefined {
  if (sideNames) return sideNames[side];
  const humans = replayer ? 0 : humansOf(controllers).length;
  return humans === 1 ? undefined : NAMES[humans === 0 ? 'watched' : 'hotSeat'][side];
}

export function turnWords(session: Session, side: PlayingSide): { banner: string; status: string } {
  const name = sideName(session, side);
  if (name) return { banner: `${name}'s turn`, status: `${name}'s move` };
  if (side !== session.viewer.side) return { banner: 'Enemy turn', status: "The enemy's move" };
  return { banner: session.squad.length > 0 ? 'Your turn' : "Your allies' turn", status: 'Your move' };
}

export const HAND_OVER_TEXT = {
  start: 'Start the turn',
  lookAway: (player: string): string => `${player}, please look away.`,
} as const;
