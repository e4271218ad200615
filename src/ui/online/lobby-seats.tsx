import type { JSX } from 'preact';
import { BASE_CONTENT } from '../../content/base.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { type RoomView, type SeatView, canBeDismissed } from '../../online/messages.ts';
import { HERO_KINDS } from '../../online/squads.ts';
import { capital } from '../../text/numbers.ts';
import { LOBBY_TEXT as TEXT, readinessWords, seatRoleWords } from '../../text/lobby.ts';
import { playerName } from '../../text/sides.ts';
import { Portrait } from '../icon.tsx';

export function SeatList({ client, view }: { client: RoomClient; view: RoomView }): JSX.Element {
  return (
    <ul class="card-list" aria-label={TEXT.players}>
      {view.seats.map((seat) => (
        <li key={seat.id} class="panel card seat">
          <span class={`seat-colour ${seat.side}-ink`} />
          <span>
            {playerName(seat)} <span class="faint">{seatRoleWords(view, seat)}</span>
          </span>
          {seat.id !== view.you &&
            seat.squad.slice(0, seat.share).map((kind, n) => (
              <span key={n} role="img" aria-label={kind} title={kind}>
                <Portrait unit={{ kind, side: seat.side }} />
              </span>
            ))}
          {canBeDismissed(seat) ? (
            <button onClick={() => client.send({ type: 'dismiss', seat: seat.id })}>{TEXT.remove}</button>
          ) : (
            <span class={seat.ready ? 'good' : 'faint'}>{readinessWords(seat)}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function SquadChoice({ client, seat }: { client: RoomClient; seat: SeatView }): JSX.Element {
  const { squad, share, side } = seat;
  return (
    <section class="card-list squad" aria-label={TEXT.squad}>
      <h3>{TEXT.squad}</h3>
      {squad.slice(0, share).map((kind, n) => (
        <div key={n} class="card">
          <Portrait unit={{ kind, side }} />
          <small>{BASE_CONTENT.kinds[kind]!.about}</small>
          <select
            aria-label={TEXT.member(n + 1)}
            value={kind}
            onChange={({ currentTarget }) =>
              client.send({ type: 'squad', place: n, kind: currentTarget.value })
            }
          >
            {HERO_KINDS.map((other) => (
              <option key={other} value={other}>
                {capital(other)}
              </option>
            ))}
          </select>
        </div>
      ))}
    </section>
  );
}
