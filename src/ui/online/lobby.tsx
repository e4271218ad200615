import type { JSX } from 'preact';
import type { RoomView } from '../../online/messages.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { CLOSE_WORDS, LOBBY_TEXT as TEXT, ROOM_TEXT, lobbyPrompt } from '../../text/online.ts';
import { Loading } from '../menus/notices.tsx';
import { Modal } from '../modal.tsx';
import { FightSettings, Invitation } from './lobby-settings.tsx';
import { SeatList, SquadChoice } from './lobby-seats.tsx';
import type { RoomVisit } from './visit.ts';

function Lobby({ visit, view }: { visit: RoomVisit; view: RoomView }): JSX.Element {
  const { app, client } = visit;
  const seat = client.seat!;
  const buttons = (
    <>
      <button onClick={() => app.show({ name: 'title' })}>{TEXT.leave}</button>
      <button
        class={seat.ready ? '' : 'primary'}
        aria-pressed={seat.ready}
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
  const { closed, view } = visit.client;
  if (!closed && !view) return <Loading share={0.5} />;
  return (
    <div class="title">
      {closed ? (
        <Modal key="closed" title={ROOM_TEXT.closed}>
          <p role="alert">{CLOSE_WORDS[closed]}</p>
          <button onClick={() => visit.app.show({ name: 'title' })}>{MENU_TEXT.mainMenu}</button>
        </Modal>
      ) : (
        <Lobby visit={visit} view={view!} />
      )}
    </div>
  );
}
