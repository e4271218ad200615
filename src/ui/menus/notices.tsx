import type { JSX } from 'preact';
import type { Problem } from '../../tiled/problems.ts';
import type { App } from '../app.ts';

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

export function Trouble({
  app,
  title,
  problems,
}: {
  app: App;
  title: string;
  problems: readonly Problem[];
}): JSX.Element {
  return (
    <div class="curtain">
      <section class="panel trouble" role="alert">
        <h2>{title}</h2>
        <Problems problems={problems} />
        <button onClick={() => app.show({ name: 'title' })}>Main menu</button>
      </section>
    </div>
  );
}
