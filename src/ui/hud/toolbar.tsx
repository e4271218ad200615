import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import type { App } from '../app.ts';
import { Icon } from '../icon.tsx';
import { SPEEDS, changeSettings, settings } from '../settings.ts';

export function speedWords(speed: number): string {
  return speed === SPEEDS.at(-1) ? 'Skip' : `${speed}x`;
}

interface Props {
  readonly app: App;
  readonly controls: Controls;
  readonly rays: boolean;
  readonly exposure: boolean;
  /** Someone has a level to spend. */
  readonly due: boolean;
}

export function Toolbar({ app, controls, rays, exposure, due }: Props): JSX.Element {
  const { isAdventure } = controls.session.scenario;
  const { speed, muted } = settings.value;
  const faster = (): void => changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
  return (
    <nav class="toolbar" aria-label="Game">
      {isAdventure && (
        <button
          title="Party and bag"
          aria-label={`Party and bag${due ? ', with a level to spend' : ''}`}
          class={due ? 'due' : ''}
          onClick={() => (app.dialog.value = 'sheet')}
        >
          <Icon name="bag" />
          {due && '+'}
        </button>
      )}
      {isAdventure && (
        <button title="Journal" aria-label="Journal" onClick={() => (app.dialog.value = 'journal')}>
          <Icon name="journal" />
        </button>
      )}
      <button
        title="Speed of animations"
        aria-label={`Speed of animations: ${speedWords(speed)}`}
        onClick={faster}
      >
        <Icon name="speed" /> {speedWords(speed)}
      </button>
      <button
        title="Show sight rays"
        aria-label="Show sight rays"
        aria-pressed={rays}
        onClick={() => controls.press('rays')}
      >
        <Icon name="rays" />
      </button>
      <button
        title="Show exposure to fire"
        aria-label="Show exposure to fire"
        aria-pressed={exposure}
        onClick={() => controls.press('exposure')}
      >
        <Icon name="shield" />
      </button>
      <button
        title="Mute"
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      >
        <Icon name={muted ? 'mute' : 'sound'} />
      </button>
      <button title="Help" aria-label="Help" onClick={() => (app.dialog.value = 'help')}>
        <Icon name="help" />
      </button>
      <button title="Menu" aria-label="Menu" onClick={() => (app.dialog.value = 'menu')}>
        <Icon name="menu" />
      </button>
    </nav>
  );
}
