import { humansOf } from '../../game/controllers.ts';
import type { Session } from '../../game/session.ts';
import type { Team } from '../../rules/state.ts';

const NAMES = {
  hotSeat: { party: 'Player 1', enemy: 'Player 2' },
  watched: { party: 'The party', enemy: 'The enemy' },
} as const;

/** A side's name, for a game in which "you" could be either side or neither. With one player there is none. */
export function sideName({ controllers, tape }: Session, team: Team): string | undefined {
  const humans = tape ? 0 : humansOf(controllers).length;
  return humans === 1 ? undefined : NAMES[humans === 0 ? 'watched' : 'hotSeat'][team];
}

export function turnWords(session: Session, team: Team): { banner: string; status: string } {
  const name = sideName(session, team);
  if (name) return { banner: `${name}'s turn`, status: `${name}'s move` };
  return team === session.viewer.team
    ? { banner: 'Your turn', status: 'Your move' }
    : { banner: 'Enemy turn', status: "The enemy's move" };
}
