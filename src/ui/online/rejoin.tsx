import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TITLE_TEXT, companyWords } from '../../text/title.ts';
import { roomsToRejoin } from './kept-rooms.ts';
import { hasRooms } from './room-screens.ts';

const MOST_OFFERED = 3;

/** The title's way back to the rooms in which this browser has a seat. */
export function RejoinButtons({ onJoin }: { onJoin: (room: string) => void }): JSX.Element | null {
  const rooms = useMemo(() => (hasRooms() ? roomsToRejoin().slice(0, MOST_OFFERED) : []), []);
  if (rooms.length === 0) return null;
  return (
    <div class="rejoin">
      {rooms.map(({ id, fighting, others }) => (
        <button key={id} class="ap" onClick={() => onJoin(id)}>
          {fighting ? TITLE_TEXT.backToFight : TITLE_TEXT.backToLobby} <small>{companyWords(others)}</small>
        </button>
      ))}
    </div>
  );
}
