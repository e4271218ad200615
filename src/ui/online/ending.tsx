import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../game/session.ts';
import { type DiceVerdict, checkDice } from '../../online/fairness.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { gameOverWords } from '../../text/end-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { ROOM_TEXT as TEXT, diceVerdictWords, rematchWords } from '../../text/online.ts';
import { LuckReport } from '../hud/luck-report.tsx';
import { Modal } from '../modal.tsx';
import { Hexadecimal } from './menu.tsx';
import type { RoomVisit } from './visit.ts';

function DiceCheck({ visit }: { visit: RoomVisit }): JSX.Element {
  const { scenario, fight } = visit.loaded!;
  const { replay, notes } = fight;
  const [verdict, setVerdict] = useState<DiceVerdict>();
  useEffect(() => setVerdict(replay && checkDice(scenario, replay, notes)), [scenario, replay, notes]);
  if (!verdict) return <p class="faint">{TEXT.checking}</p>;
  return (
    <details class="dice-check">
      <summary class={verdict.fault ? 'warning' : 'good'}>{diceVerdictWords(verdict)}</summary>
      <Hexadecimal label={TEXT.hash} value={notes.hash} />
      {!verdict.fault && <Hexadecimal label={TEXT.seed} value={verdict.seed} />}
    </details>
  );
}

export function RoomEnding({ visit, session }: { visit: RoomVisit; session: Session }): JSX.Element | null {
  const { app, client } = visit;
  const words = session.playback.busy ? undefined : gameOverWords(session);
  if (!words || !client.view) return null;
  const { ready } = client.seat!;
  const { seats } = client.view;
  const isWhole = seats.length > 1 && seats.every(({ status }) => status === 'here');
  const isLost = winnerOf(session.shown) !== session.viewer.side && !session.replayer;
  return (
    <Modal title={words[0]} class={`ending room-ending ${isLost ? 'lost' : ''}`}>
      {/* It takes the focus, so that a late press of the key that ends a turn asks for no rematch. */}
      <div class="outcome" tabIndex={-1} autofocus>
        <p>{words[1]}</p>
        {!session.replayer && <DiceCheck visit={visit} />}
        <p class="ap" role="status">
          {!client.connected ? TEXT.reconnecting : isWhole ? rematchWords(client.view) : TEXT.noRematch}
        </p>
      </div>
      <LuckReport session={session} />
      <div class="menu">
        <button
          class={ready ? '' : 'primary'}
          aria-pressed={ready}
          disabled={!isWhole}
          onClick={() => client.send({ type: 'ready', ready: !ready })}
        >
          {TEXT.rematch}
        </button>
        <button disabled={!visit.loaded!.fight.replay} onClick={() => visit.showReplay()}>
          {TEXT.watch}
        </button>
        <button onClick={() => visit.showLobby()}>{TEXT.toLobby}</button>
        <button onClick={() => app.show({ name: 'title' })}>{MENU_TEXT.mainMenu}</button>
      </div>
    </Modal>
  );
}
