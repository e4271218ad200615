import type { JSX } from 'preact';
import { type QuestionWords, ROOM_TEXT } from '../../text/online.ts';
import { Modal } from '../modal.tsx';

interface Props {
  readonly words: QuestionWords;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** Asked before something that the other players will feel. */
export function RoomQuestion({ words, onYes, onNo }: Props): JSX.Element {
  return (
    <Modal title={words.title} class="question" onClose={onNo}>
      <p>{words.about}</p>
      <div class="row">
        <button onClick={onNo}>{ROOM_TEXT.stay}</button>
        <button class="danger" onClick={onYes}>
          {words.yes}
        </button>
      </div>
    </Modal>
  );
}
