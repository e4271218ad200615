import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls } from '../../input/controls.ts';
import { END_TEXT } from '../../text/end-screen.ts';
import { HUD_TEXT, TOOLBAR_TEXT as TEXT } from '../../text/hud.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { SETTINGS_TEXT } from '../../text/settings.ts';
import { Icon } from '../icon.tsx';
import { usePressElsewhere } from '../press-elsewhere.ts';
import type { Dialog } from '../screen.ts';
import { changeSettings, settings, SPEEDS } from '../settings.ts';

export function speedWords(speed: number): string {
  return speed === SPEEDS.at(-1) ? SETTINGS_TEXT.skip : SETTINGS_TEXT.times(speed);
}

interface ToolProps {
  readonly icon: string;
  readonly name: string;
  /** For a screen reader, if there is more to say than the name. */
  readonly label?: string;
  readonly class?: string;
  readonly on?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

function Tool({ icon, name, label = name, class: look, on, onClick, children }: ToolProps): JSX.Element {
  return (
    <button class={look} title={name} aria-label={label} aria-pressed={on} onClick={onClick}>
      <Icon name={icon} />
      <span class="tool-name">{name}</span>
      {children}
    </button>
  );
}

/** `due`: someone has a level to spend. On a small screen most of the tools fold into a list. */
interface ToolbarProps {
  readonly controls: Controls;
  readonly dialog: Signal<Dialog | undefined>;
  readonly due: boolean;
  /** A fight is over, and can be gone over. */
  readonly hasBook: boolean;
}

export function Toolbar({ controls, dialog: shownDialog, due, hasBook }: ToolbarProps): JSX.Element {
  const { session, overlays } = controls;
  const { progression } = session.shown.rules;
  const { speed, muted } = settings.value;
  const [unfolded, setUnfolded] = useState(false);
  const toolbar = usePressElsewhere<HTMLElement>(unfolded, () => setUnfolded(false));
  const faster = (): void => changeSettings({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
  const open = (dialog: Dialog) => (): void => {
    setUnfolded(false);
    shownDialog.value = dialog;
  };
  return (
    <nav ref={toolbar} class="toolbar" aria-label={TEXT.title}>
      {progression && (
        <Tool
          icon="bag"
          name={TEXT.sheet}
          label={due ? TEXT.sheetWithLevel : TEXT.sheet}
          class={due ? 'due' : ''}
          onClick={open('sheet')}
        >
          {due && '+'}
        </Tool>
      )}
      <button
        class="small-only"
        aria-label={TEXT.more}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <span class="chevron" />
      </button>
      <div class={`folded-tools ${unfolded ? 'unfolded' : ''}`}>
        {progression && <Tool icon="journal" name={TEXT.journal} onClick={open('journal')} />}
        {progression && hasBook && <Tool icon="aim" name={END_TEXT.formBook} onClick={open('form-book')} />}
        <Tool icon="talk" name={HUD_TEXT.log} class="small-only" onClick={open('log')} />
        <Tool
          icon="speed"
          name={SETTINGS_TEXT.speed}
          label={`${SETTINGS_TEXT.speed}: ${speedWords(speed)}`}
          onClick={faster}
        >
          {speedWords(speed)}
        </Tool>
        <Tool icon="rays" name={TEXT.rays} on={overlays.has('rays')} onClick={() => controls.press('rays')} />
        <Tool
          icon="shield"
          name={TEXT.exposure}
          on={overlays.has('exposure')}
          onClick={() => controls.press('exposure')}
        />
        <Tool
          icon={muted ? 'mute' : 'sound'}
          name={TEXT.mute}
          on={muted}
          onClick={() => changeSettings({ muted: !muted })}
        />
        <Tool icon="help" name={MENU_TEXT.help} onClick={open('help')} />
      </div>
      <Tool icon="menu" name={TEXT.menu} onClick={open('menu')} />
    </nav>
  );
}
