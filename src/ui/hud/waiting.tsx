import type { JSX } from 'preact';
import { settings } from '../settings.ts';
import { keyLabel } from '../key-labels.ts';
import { HUD_TEXT } from '../../text/hud.ts';

/** Shown after a load, while time stands still. */
export function Waiting({ onResume }: { onResume: () => void }): JSX.Element {
  return (
    <p class="panel hint waiting" role="status">
      <span>{HUD_TEXT.waiting}</span>
      <button onClick={onResume}>
        {HUD_TEXT.goOn} <kbd aria-hidden="true">{keyLabel(settings.value.keys['end-turn'])}</kbd>
      </button>
    </p>
  );
}
