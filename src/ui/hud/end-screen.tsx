import type { JSX } from 'preact';
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { StoryEnding } from '../adventure/ending.tsx';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { downloadReplay } from '../saves/download.ts';
import { LuckReport } from './luck-report.tsx';
import { sideName } from '../../text/sides.ts';
import { END_TEXT, gameOverWords } from '../../text/end-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';

/** Victory, defeat, the story's ending or a replay's, with the ways on. */
export function EndScreen({ app, session }: { app: App; session: Session }): JSX.Element | null {
  const words = session.playback.busy ? undefined : gameOverWords(session);
  if (!words) return null;
  const { scenario, adventure, shown, replayer } = session;
  if (adventure.ending !== undefined && !replayer)
    return <StoryEnding app={app} session={session} words={words} />;
  const winner = winnerOf(shown);
  const look = winner && (winner === shown.side || sideName(session, winner) ? 'won' : 'lost');
  const mayRetry = shown.phase === 'lost' && scenario.rules.progression && !replayer;
  const isJob = app.opened?.game.season !== undefined;
  const easier = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(adventure.difficulty) - 1];
  return (
    <Modal title={words[0]} class={`ending ${look ?? ''}`}>
      <p>{words[1]}</p>
      <LuckReport session={session} />
      <div class="menu">
        {mayRetry && (
          <button class="primary" onClick={() => app.saves.retry(adventure.difficulty)}>
            {app.opened?.game.checkpoint ? END_TEXT.toCheckpoint : END_TEXT.retry}
          </button>
        )}
        {mayRetry && easier && (
          <button onClick={() => app.saves.retry(easier)}>{END_TEXT.retryOn(easier)}</button>
        )}
        {!scenario.rules.progression && !replayer && (
          <button class="primary" onClick={() => (isJob ? app.leaveJob() : app.restart())}>
            {isJob ? END_TEXT.settleUp : MENU_TEXT.restart}
          </button>
        )}
        {shown.phase === 'lost' && !replayer && !isJob && (
          <button onClick={() => (app.dialog.value = 'saves')}>{END_TEXT.load}</button>
        )}
        {!replayer && (
          <button onClick={() => downloadReplay(app.opened!.game)}>{END_TEXT.exportReplay}</button>
        )}
        <button onClick={() => app.show({ name: 'title' })}>{MENU_TEXT.mainMenu}</button>
      </div>
    </Modal>
  );
}
