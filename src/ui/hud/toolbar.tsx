import type { JSX } from 'preact';
import type { Controls } from '../../input/controls.ts';
import type { App } from '../app.ts';
import { Icon } from '../icon.tsx';
import { SPEEDS, changeSettings, settings } from '../settings.ts';
import { TOOLBAR_TEXT } from '../../text/hud.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { SETTINGS_TEXT } from '../../text/settings.ts';

export function speedWords(speed: number): string {
  return speed === SPEEDS.at(-1) ? SETTINGS_TEXT.skip : SETTINGS_TEXT.times(speed);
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
    <nav class="toolbar" aria-label={TOOLBAR_TEXT.title}>
      {isAdventure && (
        <button
          title={TOOLBAR_TEXT.sheet}
          aria-label={due ? TOOLBAR_TEXT.sheetWithLevel : TOOLBAR_TEXT.sheet}
          class={due ? 'due' : ''}
          onClick={() => (app.dialog.value = 'sheet')}
        >
          <Icon name="bag" />
          {due && '+'}
        </button>
      )}
      {isAdventure && (
        <button
          title={TOOLBAR_TEXT.journal}
          aria-label={TOOLBAR_TEXT.journal}
          onClick={() => (app.dialog.value = 'journal')}
        >
          <Icon name="journal" />
        </button>
      )}
      <button
        title={SETTINGS_TEXT.speed}
        aria-label={`${SETTINGS_TEXT.speed}: ${speedWords(speed)}`}
        onClick={faster}
      >
        <Icon name="speed" /> {speedWords(speed)}
      </button>
      <button
        title={TOOLBAR_TEXT.rays}
        aria-label={TOOLBAR_TEXT.rays}
        aria-pressed={rays}
        onClick={() => controls.press('rays')}
      >
        <Icon name="rays" />
      </button>
      <button
        title={TOOLBAR_TEXT.exposure}
        aria-label={TOOLBAR_TEXT.exposure}
        aria-pressed={exposure}
        onClick={() => controls.press('exposure')}
      >
        <Icon name="shield" />
      </button>
      <button
        title={TOOLBAR_TEXT.mute}
        aria-label={TOOLBAR_TEXT.mute}
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      >
        <Icon name={muted ? 'mute' : 'sound'} />
      </button>
      <button title={MENU_TEXT.help} aria-label={MENU_TEXT.help} onClick={() => (app.dialog.value = 'help')}>
        <Icon name="help" />
      </button>
      <button
        title={TOOLBAR_TEXT.menu}
        aria-label={TOOLBAR_TEXT.menu}
        onClick={() => (app.dialog.value = 'menu')}
      >
        <Icon name="menu" />
      </button>
    </nav>
  );
}
