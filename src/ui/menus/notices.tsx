import type { JSX } from 'preact';
import type { Problem } from '../../tiled/problems.ts';
import type { App } from '../app.ts';
import type { Run } from '../../game/run.ts';
import { downloadReplay } from '../saves/download.ts';

export function Loading({ share }: { share: number }): JSX.Element {
  return (
    <div class="curtain">
      <label class="loading">
        Loading
        <progress value={share} />
      </label>
    </div>
  );
}

export function Problems({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <ul class="problems">
      {problems.map(({ severity, message }) => (
        <li key={message}>
          <b class={severity === 'error' ? 'warning' : 'ap'}>{severity === 'error' ? 'Error' : 'Warning'}</b>{' '}
          {message}
        </li>
      ))}
    </ul>
  );
}

interface TroubleProps {
  readonly app: App;
  readonly title: string;
  readonly problems: readonly Problem[];
  /** The game that was being played, after an internal error. */
  readonly run?: Run;
}

export function Trouble({ app, title, problems, run }: TroubleProps): JSX.Element {
  return (
    <div class="curtain">
      <section class="panel trouble" role="alert">
        <h2>{title}</h2>
        <Problems problems={problems} />
        {run && (
          <p>
            Your last save is safe. The replay holds all that led up to this, and will help to find the cause.
          </p>
        )}
        {run && <button onClick={() => downloadReplay(run)}>Export the replay</button>}
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </section>
    </div>
  );
}
