import type { JSX } from 'preact';
import type { App } from '../app.ts';
import { stepFocus } from '../modal.tsx';

export function Title({ app }: { app: App }): JSX.Element {
  return (
    <div class="title">
      <h1>Long Odds</h1>
      <p>What you see is what can happen.</p>
      <nav class="menu" aria-label="Main menu" onKeyDown={stepFocus}>
        <button class="primary" autofocus onClick={() => void app.play('skirmish')}>
          Skirmish
        </button>
        <button onClick={() => (app.dialog.value = 'settings')}>Settings</button>
        <button onClick={() => (app.dialog.value = 'help')}>Help</button>
      </nav>
    </div>
  );
}
