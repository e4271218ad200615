import type { JSX } from 'preact';
import { MENU_TEXT } from '../../text/menus.ts';
import { SEVERITY_TEXT, TITLE_TEXT, TROUBLE_TEXT } from '../../text/title.ts';
import type { Problem } from '../../tiled/problems.ts';
import type { Game } from '../../game/game.ts';
import { hasLostChunk } from '../lost-chunk.ts';
import { downloadReplay } from '../saves/download.ts';

export function Loading({ share }: { share: number }): JSX.Element {
  return (
    <div class="curtain">
      <label class="loading">
        {TITLE_TEXT.loading}
        <progress value={share} />
      </label>
    </div>
  );
}

function ProblemList({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="problems">
      {problems.map(({ severity, message }) => (
        <li key={message}>
          <b class={severity === 'error' ? 'warning' : 'ap'}>{SEVERITY_TEXT[severity]}</b> {message}
        </li>
      ))}
    </ul>
  );
}

interface TroubleProps {
  readonly title: string;
  readonly problems: readonly Problem[];
  /** The game that was being played, after an internal error. */
  readonly game?: Game;
  readonly offersReload?: boolean;
  readonly onQuit: () => void;
}

export function Trouble({ title, problems, game, offersReload, onQuit }: TroubleProps): JSX.Element {
  const isLost = hasLostChunk.value;
  return (
    <div class="curtain">
      <section class="panel window trouble" role="alert">
        <h2>{title}</h2>
        {isLost && <p>{TROUBLE_TEXT.lostChunk}</p>}
        <ProblemList problems={problems} />
        {game && <p>{TROUBLE_TEXT.saveIsSafe}</p>}
        {game && <button onClick={() => downloadReplay(game)}>{TROUBLE_TEXT.exportReplay}</button>}
        {(isLost || offersReload) && <button onClick={() => location.reload()}>{TROUBLE_TEXT.reload}</button>}
        <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>
      </section>
    </div>
  );
}
