import type { JSX } from 'preact';
import { MENU_TEXT, PAUSE_TEXT } from '../../text/menus.ts';
import { ROOM_TEXT as TEXT } from '../../text/online.ts';
import { Modal } from '../modal.tsx';
import type { RoomVisit } from './visit.ts';

export function Hexadecimal({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <small>
      {label} <code class="hexadecimal">{value}</code>
    </small>
  );
}

/** An online fight cannot be paused, saved or restarted. */
export function RoomMenu({ visit, onClose }: { visit: RoomVisit; onClose: () => void }): JSX.Element {
  const { app, client } = visit;
  const screen = app.screen.value;
  const isReplay = screen.name === 'battle' && screen.battle.controls.session.replayer !== undefined;
  return (
    <Modal title={TEXT.menu} class="room-menu" onClose={onClose}>
      {client.view?.fighting && <p>{TEXT.goesOn}</p>}
      <div class="menu">
        <button class="primary" onClick={onClose}>
          {PAUSE_TEXT.resume}
        </button>
        <button onClick={() => (app.dialog.value = 'settings')}>{MENU_TEXT.settings}</button>
        <button onClick={() => (app.dialog.value = 'help')}>{MENU_TEXT.help}</button>
        {isReplay ? (
          <button onClick={() => visit.showFight()}>{TEXT.endReplay}</button>
        ) : (
          <button class="danger" onClick={() => app.show({ name: 'title' })}>
            {TEXT.leave}
          </button>
        )}
      </div>
      <Hexadecimal label={TEXT.hash} value={client.fight!.notes.hash} />
    </Modal>
  );
}
