import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { END_TEXT, gameOverWords } from '../../text/end-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { sideName } from '../../text/sides.ts';
import { StoryEnding } from '../adventure/ending.tsx';
import { FetchedBookSummary } from '../fetched.tsx';
import type { BookSource } from '../form-book/source.ts';
import { Modal } from '../modal.tsx';
import type { OpenGame } from '../open-game.ts';
import { downloadReplay } from '../saves/download.ts';
import { FightReport } from './fight-report.tsx';

/** Milliseconds for which the end of a clip is shown. */
const CLIP_LINGERS = 1200;

/** Victory, defeat, the story's ending or a replay's, with the ways on. */
interface EndProps {
  readonly session: Session;
  readonly opened?: OpenGame;
  readonly onRetry: (difficulty: Difficulty) => void;
  readonly onRestart: () => void;
  readonly onSettleUp: () => void;
  /** The latest fight, if it is over. */
  readonly book?: BookSource;
  readonly onBook: () => void;
  readonly onLoad: () => void;
  readonly onTitle: () => void;
  /** A designer's buttons, which this screen would cover. */
  readonly tools: ComponentChildren;
}

export function EndScreen({
  session,
  opened,
  onRetry,
  onRestart,
  onSettleUp,
  book,
  onBook,
  onLoad,
  onTitle,
  tools,
}: EndProps): JSX.Element | null {
  const words = session.playback.busy ? undefined : gameOverWords(session);
  const { back, isClip = false } = opened ?? {};
  const hasClipEnded = isClip && words !== undefined;
  useEffect(() => {
    const timer = hasClipEnded ? setTimeout(back!, CLIP_LINGERS) : undefined;
    return () => clearTimeout(timer);
  }, [hasClipEnded, back]);
  if (!words || isClip) return null;
  const { adventure, shown, replayer } = session;
  if (adventure.ending !== undefined && !replayer)
    return (
      <StoryEnding
        opened={opened!}
        onBook={book && onBook}
        onTitle={onTitle}
        session={session}
        tools={tools}
        words={words}
      />
    );
  const winner = winnerOf(shown);
  const look = winner && (winner === shown.side || sideName(session, winner) ? 'won' : 'lost');
  const mayRetry = shown.phase === 'lost' && shown.rules.progression && !replayer;
  const { isScored = false, season } = opened?.game ?? {};
  const easier = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(adventure.difficulty) - 1];
  return (
    <Modal title={words[0]} class={`ending ${look ?? ''}`}>
      <p>{words[1]}</p>
      <FightReport
        session={session}
        book={
          book ? (
            <FetchedBookSummary source={book} onOpen={onBook} />
          ) : (
            opened?.game.fight?.isResumed && <small>{END_TEXT.noBook}</small>
          )
        }
      />
      <div class="menu">
        {mayRetry && (
          <button class="primary" onClick={() => onRetry(adventure.difficulty)}>
            {opened?.game.checkpoint ? END_TEXT.toCheckpoint : END_TEXT.retry}
          </button>
        )}
        {mayRetry && easier && <button onClick={() => onRetry(easier)}>{END_TEXT.retryOn(easier)}</button>}
        {shown.rules.winnable && !replayer && (
          <button class="primary" onClick={isScored ? onSettleUp : onRestart}>
            {season ? END_TEXT.settleUp : isScored ? END_TEXT.toResult : MENU_TEXT.restart}
          </button>
        )}
        {shown.phase === 'lost' && !replayer && !isScored && !back && (
          <button onClick={onLoad}>{END_TEXT.load}</button>
        )}
        {back && (
          <button class={replayer ? 'primary' : ''} onClick={back}>
            {END_TEXT.back}
          </button>
        )}
        {!replayer && <button onClick={() => downloadReplay(opened!.game)}>{END_TEXT.exportReplay}</button>}
        <button onClick={onTitle}>{MENU_TEXT.mainMenu}</button>
      </div>
      {!shown.rules.winnable && tools}
    </Modal>
  );
}
