import type { JSX } from 'preact';
import { RULES_VERSION } from '../../rules/version.ts';
import type { Replay } from '../../save/replay.ts';
import type { App } from '../app.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { OLD_REPLAY_TEXT } from '../../text/saves-menu.ts';

interface Props {
  readonly app: App;
  readonly replay: Replay;
  readonly changes: readonly string[];
}

export function OldReplay({ app, replay, changes }: Props): JSX.Element {
  return (
    <div class="curtain">
      <section class="panel window trouble" role="alert">
        <h2>{OLD_REPLAY_TEXT.title}</h2>
        {changes.map((change) => (
          <p key={change}>{change}</p>
        ))}
        <button class="primary" onClick={() => void app.play(replay.map, { from: replay.origin })}>
          {OLD_REPLAY_TEXT.play}
        </button>
        {replay.madeWith.rules === RULES_VERSION && (
          <button onClick={() => void app.play(replay.map, { replay, anyway: true })}>
            {OLD_REPLAY_TEXT.watch}
          </button>
        )}
        <button onClick={() => app.show({ name: 'title' })}>{MENU_TEXT.mainMenu}</button>
      </section>
    </div>
  );
}
