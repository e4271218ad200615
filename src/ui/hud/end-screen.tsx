import type { JSX } from 'preact';
import { levelOf } from '../../adventure/party/growth.ts';
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { Session } from '../../game/session.ts';
import { winnerOf } from '../../rules/state/state.ts';
import { isUp } from '../../rules/state/unit.ts';
import type { App } from '../app.ts';
import { Modal } from '../modal.tsx';
import { downloadReplay } from '../saves/download.ts';
import { sideName } from '../../text/sides.ts';

function wordsFor(session: Session): [title: string, text: string] | undefined {
  const { adventure, shown, replayer } = session;
  const { round, units, side } = shown;
  const { ending, talk, journal, xp, difficulty } = adventure;
  if (replayer?.verified !== undefined) {
    return [
      'End of the replay',
      replayer.verified
        ? 'It ended exactly as it was recorded.'
        : 'It did not go as recorded: the maps or the game have changed since.',
    ];
  }
  if (replayer || talk) return undefined;
  const done = journal.filter(({ status }) => status === 'done').length;
  if (ending !== undefined)
    return [
      ending,
      `The end. You finished ${done} of the ${journal.length} quests that you took on, at level ${levelOf(xp)} on ${difficulty}.`,
    ];
  const winner = winnerOf(shown);
  if (!winner) return undefined;
  const standing = units.filter((unit) => unit.side === side && isUp(unit)).map(({ name }) => name);
  const rounds = round === 0 ? 'without a fight' : `in ${round} ${round === 1 ? 'round' : 'rounds'}`;
  const name = sideName(session, winner);
  if (name) return [`${name} wins`, `The other side fell ${rounds}.`];
  return winner === side
    ? ['Victory', `Won ${rounds}. Still standing: ${standing.join(', ')}.`]
    : ['Defeat', `${side === 'party' ? 'The party' : 'Your side'} fell ${rounds}.`];
}

/** Victory, defeat, the story's ending or a replay's, with the ways on. */
export function EndScreen({ app, session }: { app: App; session: Session }): JSX.Element | null {
  const words = session.playback.busy ? undefined : wordsFor(session);
  if (!words) return null;
  const { scenario, adventure, shown, replayer } = session;
  const winner = winnerOf(shown);
  const look = winner && (winner === shown.side || sideName(session, winner) ? 'won' : 'lost');
  const mayRetry = shown.phase === 'lost' && scenario.isAdventure && !replayer;
  const easier = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(adventure.difficulty) - 1];
  return (
    <Modal title={words[0]} class={`ending ${look ?? ''}`}>
      <p>{words[1]}</p>
      <div class="menu">
        {mayRetry && (
          <button class="primary" onClick={() => app.saves.retry(adventure.difficulty)}>
            {app.opened?.game.checkpoint ? 'Go back to before the fight' : 'Try the fight again'}
          </button>
        )}
        {mayRetry && easier && <button onClick={() => app.saves.retry(easier)}>Go back, on {easier}</button>}
        {!scenario.isAdventure && !replayer && (
          <button class="primary" onClick={() => app.restart()}>
            Restart
          </button>
        )}
        {shown.phase === 'lost' && !replayer && (
          <button onClick={() => (app.dialog.value = 'saves')}>Load a game</button>
        )}
        {!replayer && <button onClick={() => downloadReplay(app.opened!.game)}>Export the replay</button>}
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </div>
    </Modal>
  );
}
