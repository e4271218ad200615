import type { JSX } from 'preact';
import { DIFFICULTY_NAMES, type Difficulty } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { END_TEXT, gameOverWords } from '../../text/end-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { sideName } from '../../text/sides.ts';
import { StoryEnding } from '../adventure/ending.tsx';
import { Modal } from '../modal.tsx';
import type { OpenGame } from '../open-game.ts';
import { downloadReplay } from '../saves/download.ts';
import { FightReport } from './fight-report.tsx';

/** Victory, defeat, the story's ending or a replay's, with the ways on. */
interface EndProps {
  readonly session: Session;
  readonly opened?: OpenGame;
  readonly onRetry: (difficulty: Difficulty) => void;
  readonly onRestart: () => void;
  readonly onSettleUp: () => void;
  readonly onLoad: () => void;
  readonly onTitle: () => void;
}

export function EndScreen({
  session,
  opened,
  onRetry,
  onRestart,
  onSettleUp,
  onLoad,
  onTitle,
}: EndProps): JSX.Element | null {
  const words = session.playback.busy ? undefined : gameOverWords(session);
  if (!words) return null;
  const { adventure, shown, replayer } = session;
  if (adventure.ending !== undefined && !replayer)
    return <StoryEnding opened={opened!} onTitle={onTitle} session={session} words={words} />;
  const winner = winnerOf(shown);
  const look = winner && (winner === shown.side || sideName(session, winner) ? 'won' : 'lost');
  const mayRetry = shown.phase === 'lost' && shown.rules.progression && !replayer;
  const isJob = opened?.game.season !== undefined;
  const easier = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(adventure.difficulty) - 1];
  return (
    <Modal title={words[0]} class={`ending ${look ?? ''}`}>
      <p>{words[1]}</p>
      <FightReport session={session} />
      <div class="menu">
        {mayRetry && (
          <button class="primary" onClick={() => onRetry(adventure.difficulty)}>
            {opened?.game.checkpoint ? END_TEXT.toCheckpoint : END_TEXT.retry}
          </button>
        )}
        {mayRetry && easier && <button onClick={() => onRetry(easier)}>{END_TEXT.retryOn(easier)}</button>}
        {shown.rules.winnable && !replayer && (
          <button class="primary" onClick={isJob ? onSettleUp : onRestart}>
            {isJob ? END_TEXT.settleUp : MENU_TEXT.restart}
          </button>
        )}
        {shown.phase === 'lost' && !replayer && !isJob && <button onClick={onLoad}>{END_TEXT.load}</button>}
        {!replayer && <button onClick={() => downloadReplay(opened!.game)}>{END_TEXT.exportReplay}</button>}
        <button onClick={onTitle}>{MENU_TEXT.mainMenu}</button>
      </div>
    </Modal>
  );
}
