import type { JSX } from 'preact';
import { type Team, opposing } from '../../rules/state.ts';
import type { Battle } from '../battle.ts';
import { Modal } from '../modal.tsx';
import { sideName, turnWords } from '../words/sides.ts';

/** Covers the whole screen while two players change places. */
export function HandOver({ battle, team }: { battle: Battle; team: Team }): JSX.Element {
  const { session } = battle.controls;
  return (
    <Modal title={turnWords(session, team).banner} class={`hand-over ${team}`}>
      <p>{sideName(session, opposing(team))}, please look away.</p>
      <div class="menu">
        <button class="primary" onClick={({ detail }) => detail < 2 && battle.takeOver()}>
          Start the turn
        </button>
      </div>
    </Modal>
  );
}
