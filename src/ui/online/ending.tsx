import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PlayedFight } from '../../game/played-fight.ts';
import type { Session } from '../../game/session.ts';
import { checkDice, type DiceVerdict } from '../../online/fairness.ts';
import { canBeDismissed } from '../../online/messages.ts';
import { opposing, winnerOf } from '../../rules/state/state.ts';
import { beginAt, type Replay } from '../../save/replay.ts';
import { gameOverWords } from '../../text/end-screen.ts';
import { LOBBY_TEXT, missingWords, nextFightWords, rematchWords } from '../../text/lobby.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { concededWords, diceVerdictWords, ROOM_TEXT as TEXT } from '../../text/online.ts';
import { FetchedBookPage, FetchedBookSummary } from '../fetched.tsx';
import type { BookSource } from '../form-book/source.ts';
import { FightReport } from '../hud/fight-report.tsx';
import { Modal } from '../modal.tsx';
import { Hexadecimal } from './menu.tsx';
import type { RoomVisit } from './visit.ts';

function DiceCheck({ visit }: { visit: RoomVisit }): JSX.Element {
  const { scenario, fight } = visit.loaded!;
  const { end, notes, isUpdated } = fight;
  const [verdict, setVerdict] = useState<DiceVerdict>();
  useEffect(
    () => setVerdict(end?.replay && checkDice(scenario, end.replay, notes, end.conceded)),
    [scenario, end, notes],
  );
  if (end && !end.replay) return <p class="faint">{isUpdated ? TEXT.updated : TEXT.tooLong}</p>;
  if (!verdict) return <p class="faint">{TEXT.checking}</p>;
  return (
    <details class="dice-check">
      <summary class={verdict.fault ? 'warning' : 'good'}>{diceVerdictWords(verdict)}</summary>
      <Hexadecimal label={TEXT.hash} value={notes.hash} />
      {!verdict.fault && <Hexadecimal label={TEXT.seed} value={verdict.seed} />}
    </details>
  );
}

const fights = new WeakMap<Replay, PlayedFight>();

/** Once the server has given out the replay. */
function bookOf({ loaded }: RoomVisit): BookSource | undefined {
  const { scenario, fight, session } = loaded!;
  const replay = fight.end?.replay;
  if (replay && !fights.has(replay))
    fights.set(replay, { start: beginAt(scenario, replay.origin).adventure, entries: [...replay.entries] });
  return replay && { scenario, fight: fights.get(replay)!, side: session.viewer.side };
}

export function RoomEnding({ visit, session }: { visit: RoomVisit; session: Session }): JSX.Element | null {
  const { client } = visit;
  const [showsBook, showBook] = useState(false);
  const words = session.playback.busy ? undefined : gameOverWords(session);
  const { view, fight } = client;
  if (!words || !view || !fight) return null;
  const book = bookOf(visit);
  if (book && showsBook)
    return (
      <FetchedBookPage
        source={book}
        onWatch={(clip) => visit.showReplay(clip)}
        onClose={() => showBook(false)}
      />
    );
  const { ready } = client.seat!;
  const { seats } = view;
  const conceded = session.replayer ? undefined : fight.end?.conceded;
  const change = nextFightWords(view, fight.settings);
  const isWhole = seats.length > 1 && seats.every(({ status }) => status === 'here');
  const isLost = winnerOf(session.shown) === opposing(session.viewer.side) && !session.replayer;
  const canRemove = seats.some(canBeDismissed);
  const news = [
    missingWords(view),
    canRemove && LOBBY_TEXT.removeHint,
    seats.length < 2 && TEXT.invite,
    change || rematchWords(view),
  ];
  return (
    <Modal title={words[0]} class={`ending room-ending ${isLost ? 'lost' : ''}`}>
      {/* It takes the focus, so that a late press of the key that ends a turn asks for no rematch. */}
      <div class="outcome" tabIndex={-1} autofocus>
        <p>
          {conceded ? concededWords(fight.players[conceded], conceded === session.viewer.side) : words[1]}
        </p>
        {!session.replayer && <DiceCheck visit={visit} />}
        <p class="ap" role="status">
          {client.connected ? news.filter(Boolean).join(' ') : TEXT.reconnecting}
        </p>
      </div>
      <FightReport
        session={session}
        book={book && <FetchedBookSummary source={book} onOpen={() => showBook(true)} />}
      />
      <div class="menu">
        <button
          class={ready || change ? '' : 'primary'}
          aria-pressed={ready}
          disabled={!isWhole || change !== '' || !client.connected}
          onClick={() => client.send({ type: 'ready', ready: !ready })}
        >
          {TEXT.rematch}
        </button>
        <button disabled={!fight.end?.replay} onClick={() => visit.showReplay()}>
          {TEXT.watch}
        </button>
        <button class={change ? 'primary' : ''} onClick={() => visit.showLobby()}>
          {TEXT.toLobby}
        </button>
        <button onClick={() => visit.showTitle()}>{MENU_TEXT.mainMenu}</button>
      </div>
    </Modal>
  );
}
