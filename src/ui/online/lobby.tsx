import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FinalReason, RoomView } from '../../online/messages.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { LOBBY_TEXT as TEXT, lobbyPrompt, missingWords } from '../../text/lobby.ts';
import { CLOSE_WORDS, ROOM_QUESTIONS, ROOM_TEXT } from '../../text/online.ts';
import { Loading } from '../menus/notices.tsx';
import { Modal } from '../modal.tsx';
import { FightSettings, Invitation } from './lobby-settings.tsx';
import { SeatList, SquadChoice } from './lobby-seats.tsx';
import { RoomQuestion } from './question.tsx';
import type { RoomVisit } from './visit.ts';

/** Closings after which a reload may lead back into the room. */
const WORTH_RELOADING: readonly FinalReason[] = [
  'idle',
  'replaced',
  'malformed',
  'outdated',
  'failed',
  'noSuchRoom',
];

function Lobby({ visit, view }: { visit: RoomVisit; view: RoomView }): JSX.Element {
  const { client } = visit;
  const seat = client.seat!;
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => visit.showTitle();
  if (isLeaving)
    return <RoomQuestion words={ROOM_QUESTIONS.leaveLobby} onYes={leave} onNo={() => setLeaving(false)} />;
  const buttons = (
    <>
      <button onClick={() => (view.seats.length > 1 ? setLeaving(true) : leave())}>{TEXT.leave}</button>
      <button
        class={seat.ready ? '' : 'primary'}
        aria-pressed={seat.ready}
        disabled={!client.connected}
        autofocus
        onClick={() => client.send({ type: 'ready', ready: !seat.ready })}
      >
        {TEXT.ready}
      </button>
    </>
  );
  return (
    <Modal title={TEXT.title} class="page lobby" corner={buttons}>
      <p role="status" class={client.connected ? '' : 'warning'}>
        {client.connected && <span class="ap">{missingWords(view)} </span>}
        {client.connected ? lobbyPrompt(view) : ROOM_TEXT.reconnecting}
      </p>
      <div class="scroller columns">
        <div class="lobby-column">
          <Invitation link={visit.invitation} />
          <FightSettings client={client} view={view} />
        </div>
        <div class="lobby-column">
          <SeatList client={client} view={view} />
          <SquadChoice client={client} seat={seat} />
        </div>
      </div>
    </Modal>
  );
}

export function RoomPage({ visit }: { visit: RoomVisit }): JSX.Element {
  const { closed, view, connection } = visit.client;
  if (!closed && !view && connection === 'opening') return <Loading share={0.5} />;
  const waiting = connection === 'refused' ? ROOM_TEXT.serverFull : ROOM_TEXT.unreachable;
  return (
    <div class="title">
      {view && !closed ? (
        <Lobby visit={visit} view={view} />
      ) : (
        <Modal key="closed" title={closed ? ROOM_TEXT.closed : ROOM_TEXT.connecting}>
          <p role="alert">{closed ? CLOSE_WORDS[closed] : waiting}</p>
          {closed && WORTH_RELOADING.includes(closed) && (
            <button class="primary" onClick={() => location.reload()}>
              {ROOM_TEXT.reload}
            </button>
          )}
          <button onClick={() => visit.showTitle()}>{MENU_TEXT.mainMenu}</button>
        </Modal>
      )}
    </div>
  );
}
