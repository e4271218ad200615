// Who is playing, whom the turn is waiting for and for how long.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  LOBBY_TEXT,
  ROOM_TEXT as TEXT,
  activityWords,
  countdownWords,
  playerName,
} from '../../text/online.ts';
import type { Battle } from '../battle.ts';
import { PingButtons } from './pings.tsx';
import type { RoomVisit } from './visit.ts';

/** Seconds left at which the clock turns red. */
const HURRY = 10;

function TurnClock({ deadline }: { deadline: number }): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <span
      role="timer"
      aria-label={TEXT.timeLeft}
      class={`chip turn-clock ${seconds > HURRY ? 'ap' : 'warning'}`}
    >
      {countdownWords(seconds)}
    </span>
  );
}

export function RoomNotes({ visit, battle }: { visit: RoomVisit; battle: Battle }): JSX.Element | null {
  const { client } = visit;
  const { view, deadline, connected } = client;
  const { session } = battle.controls;
  if (session.replayer || !view?.fighting) return null;
  return (
    <>
      <div class="room-notes fleeting">
        {deadline !== undefined && connected && <TurnClock deadline={deadline} />}
        <ul aria-label={LOBBY_TEXT.players}>
          {view.seats.map((seat) => (
            <li key={seat.id} class={`chip ${seat.toMove ? 'to-move' : ''}`}>
              <bdi class={`${seat.side}-ink`}>{seat.id === view.you ? TEXT.you : playerName(seat)}</bdi>{' '}
              <span class={seat.status === 'here' ? 'faint' : 'warning'}>
                {activityWords(seat, session.state.turn)}
              </span>
            </li>
          ))}
        </ul>
        {view.settings.mode === 'co-op' && <PingButtons visit={visit} battle={battle} />}
      </div>
      {!connected && (
        <p class="panel hint warning reconnecting" role="alert">
          {TEXT.reconnecting}
        </p>
      )}
      {view.seats
        .filter(({ status }) => connected && status === 'gone')
        .map((seat) => (
          <button key={seat.id} onClick={() => client.send({ type: 'dismiss', seat: seat.id })}>
            {TEXT.handToAi(playerName(seat))}
          </button>
        ))}
    </>
  );
}
