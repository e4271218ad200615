import type { JSX } from 'preact';
import { RULES_VERSION } from '../../rules/version.ts';
import type { Replay } from '../../save/replay.ts';
import type { StartOptions } from '../start-options.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { OLD_REPLAY_TEXT } from '../../text/saves-menu.ts';

interface Props {
  readonly replay: Replay;
  readonly changes: readonly string[];
  readonly onPlay: (options: StartOptions) => void;
  readonly onQuit: () => void;
}

export function OldReplay({ replay, changes, onPlay, onQuit }: Props): JSX.Element {
  return (
    <div class="curtain">
      <section class="panel window trouble" role="alert">
        <h2>{OLD_REPLAY_TEXT.title}</h2>
        {changes.map((change) => (
          <p key={change}>{change}</p>
        ))}
        <button class="primary" onClick={() => onPlay({ from: replay.origin })}>
          {OLD_REPLAY_TEXT.play}
        </button>
        {replay.madeWith.rules === RULES_VERSION && (
          <button onClick={() => onPlay({ replay, anyway: true })}>{OLD_REPLAY_TEXT.watch}</button>
        )}
        <button onClick={onQuit}>{MENU_TEXT.mainMenu}</button>
      </section>
    </div>
  );
}
