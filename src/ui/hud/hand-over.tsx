import type { JSX } from 'preact';
import { type PlayingSide, opposing } from '../../rules/state/state.ts';
import type { Battle } from '../battle.ts';
import { Modal } from '../modal.tsx';
import { sideName, turnWords } from '../../text/sides.ts';

/** Covers the whole screen while two players change places. */
export function HandOver({ battle, side }: { battle: Battle; side: PlayingSide }): JSX.Element {
  const { session } = battle.controls;
  return (
    <Modal title={turnWords(session, side).banner} class={`hand-over ${side}`}>
      <p>{sideName(session, opposing(side))}, please look away.</p>
      <div class="menu">
        <button class="primary" onClick={({ detail }) => detail < 2 && battle.takeOver()}>
          Start the turn
        </button>
      </div>
    </Modal>
  );
}
