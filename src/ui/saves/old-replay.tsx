import type { JSX } from 'preact';
import { RULES_VERSION } from '../../rules/version.ts';
import type { Replay } from '../../save/replay.ts';
import type { App } from '../app.ts';

interface Props {
  readonly app: App;
  readonly replay: Replay;
  readonly changes: readonly string[];
}

export function OldReplay({ app, replay, changes }: Props): JSX.Element {
  return (
    <div class="curtain">
      <section class="panel trouble" role="alert">
        <h2>The game has changed since this replay</h2>
        {changes.map((change) => (
          <p key={change}>{change}</p>
        ))}
        <button class="primary" onClick={() => void app.play(replay.map, { from: replay.origin })}>
          Play from where it began
        </button>
        {replay.madeWith.rules === RULES_VERSION && (
          <button onClick={() => void app.play(replay.map, { replay, anyway: true })}>Watch it anyway</button>
        )}
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </section>
    </div>
  );
}
