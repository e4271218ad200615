import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MENU_TEXT, PAUSE_TEXT } from '../../text/menus.ts';
import { ROOM_QUESTIONS, ROOM_TEXT as TEXT } from '../../text/online.ts';
import { Modal } from '../modal.tsx';
import type { Dialog } from '../screen.ts';
import { RoomQuestion } from './question.tsx';
import type { RoomVisit } from './visit.ts';

export function Hexadecimal({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <small>
      {label} <code class="hexadecimal">{value}</code>
    </small>
  );
}

interface Props {
  readonly visit: RoomVisit;
  readonly onOpen: (dialog: Dialog) => void;
  readonly onClose: () => void;
}

/** An online fight cannot be paused, saved or restarted. */
export function RoomMenu({ visit, onOpen, onClose }: Props): JSX.Element {
  const { client } = visit;
  const { view, seat, fight, connected } = client;
  const [asked, ask] = useState<'concede' | 'leave'>();
  const leave = (): void => visit.showTitle();
  const concede = (concedes: boolean): void => {
    client.send({ type: 'concede', concedes });
    onClose();
  };
  if (asked && view?.fighting) {
    const conceding =
      view.settings.mode === 'co-op' ? ROOM_QUESTIONS.concedeTogether : ROOM_QUESTIONS.concede;
    const [words, onYes] =
      asked === 'leave' ? [ROOM_QUESTIONS.leaveFight, leave] : [conceding, () => concede(true)];
    return <RoomQuestion words={words} onYes={onYes} onNo={onClose} />;
  }
  return (
    <Modal title={TEXT.menu} class="room-menu" onClose={onClose}>
      {view?.fighting && <p>{TEXT.goesOn}</p>}
      <div class="menu">
        <button class="primary" onClick={onClose}>
          {PAUSE_TEXT.resume}
        </button>
        <button onClick={() => onOpen('settings')}>{MENU_TEXT.settings}</button>
        <button onClick={() => onOpen('help')}>{MENU_TEXT.help}</button>
        {view?.fighting && (
          <button disabled={!connected} onClick={() => (seat!.concedes ? concede(false) : ask('concede'))}>
            {seat!.concedes ? TEXT.fightOn : TEXT.concede}
          </button>
        )}
        {visit.showsReplay ? (
          <button onClick={() => visit.showFight()}>{TEXT.endReplay}</button>
        ) : (
          <button class="danger" onClick={() => (view?.fighting ? ask('leave') : leave())}>
            {TEXT.leave}
          </button>
        )}
      </div>
      {fight?.isUpdated && <small>{TEXT.updated}</small>}
      {fight?.isUpdated === false && <Hexadecimal label={TEXT.hash} value={fight.notes.hash} />}
    </Modal>
  );
}
