// What the HUD says of the players: whose each hero is, who is missing, and how long the turn has left.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../online/client/room-client.ts';
import { canBeDismissed } from '../../online/messages.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { ROOM_TEXT as TEXT, absenceWords, activityWords, countdownWords } from '../../text/online.ts';
import { listWords } from '../../text/numbers.ts';
import { playerName } from '../../text/sides.ts';
import type { Battle } from '../battle.ts';
import { Icon } from '../icon.tsx';
import { PingButton } from './pings.tsx';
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

/** On a hero's card, where allies share the party. */
export function Owner({ client: { view }, unit }: { client: RoomClient; unit: Unit }): JSX.Element | null {
  const seat = view?.seats.find(({ units }) => units.includes(unit.name));
  if (!seat || view?.settings.mode !== 'co-op') return null;
  const activity = activityWords(seat);
  const isDone = !seat.toMove && view.seats.some(({ toMove }) => toMove);
  return (
    <span class="owner">
      <bdi class={seat.id === view.you ? 'ap' : 'party-ink'}>
        {seat.id === view.you ? TEXT.you : playerName(seat)}
      </bdi>{' '}
      {activity && <span class="warning">{activity}</span>}
      {!activity && isDone && (
        <span role="img" aria-label={TEXT.done} title={TEXT.done}>
          <Icon name="check" />
        </span>
      )}
    </span>
  );
}

/** Stays until it is dismissed, or `key` changes. */
function Notice({ text }: { text: string }): JSX.Element | null {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <p class="panel room-line" role="status">
      <span>{text}</span> <button onClick={() => setRead(true)}>{TEXT.ok}</button>
    </p>
  );
}

export function RoomNotes({ visit, battle }: { visit: RoomVisit; battle: Battle }): JSX.Element | null {
  const { client } = visit;
  const { view, deadline, connected } = client;
  if (battle.controls.session.replayer || !view?.fighting) return null;
  if (!connected)
    return (
      <p class="panel room-line warning" role="alert">
        {client.connection === 'refused' ? TEXT.serverFull : TEXT.reconnecting}
      </p>
    );
  const isCoOp = view.settings.mode === 'co-op';
  const gone = view.seats.filter(canBeDismissed);
  // An ally's cards say the rest.
  const missing = isCoOp ? gone : view.seats.filter(({ status }) => status !== 'here');
  const conceding = view.seats.filter(({ concedes }) => concedes);
  const { concedes } = client.seat!;
  return (
    <>
      <div class="room-notes fleeting">
        {deadline !== undefined && <TurnClock deadline={deadline} />}
        {isCoOp && <PingButton visit={visit} />}
      </div>
      {client.fight?.isUpdated && <Notice text={TEXT.updated} />}
      {missing.length > 0 && (
        <p class="panel room-line" role="status">
          <span>{absenceWords(missing)}</span>{' '}
          {gone.length > 0 && (
            <button
              aria-label={TEXT.handToAiFor(listWords(gone.map(playerName)))}
              onClick={() => gone.forEach(({ id }) => client.send({ type: 'dismiss', seat: id }))}
            >
              {TEXT.handToAi}
            </button>
          )}
        </p>
      )}
      {conceding.length > 0 && (
        <Notice
          key={conceding.length}
          text={concedes ? TEXT.youWouldConcede : TEXT.wouldConcede(conceding.map(playerName))}
        />
      )}
    </>
  );
}
