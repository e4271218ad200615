import type { JSX } from 'preact';
import { type PlayingSide, opposing } from '../../rules/state/state.ts';
import type { Battle } from '../battle.ts';
import { Modal } from '../modal.tsx';
import { HAND_OVER_TEXT, sideName, turnWords } from '../../text/sides.ts';

/** Covers the whole screen while two players change places. */
export function HandOver({ battle, side }: { battle: Battle; side: PlayingSide }): JSX.Element {
  const { session } = battle.controls;
  return (
    <Modal title={turnWords(session, side).banner} class={`hand-over ${side}`}>
      <p>{HAND_OVER_TEXT.lookAway(sideName(session, opposing(side))!)}</p>
      <div class="menu">
        <button class="primary" onClick={({ detail }) => detail < 2 && battle.takeOver()}>
          {HAND_OVER_TEXT.start}
        </button>
      </div>
    </Modal>
  );
}
