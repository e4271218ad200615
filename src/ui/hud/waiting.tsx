import type { JSX } from 'preact';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';

/** Shown after a load, while time stands still. */
export function Waiting({ onResume }: { onResume: () => void }): JSX.Element {
  return (
    <p class="panel hint" role="status">
      <span>Paused until you give an order.</span>
      <button onClick={onResume}>
        Go on <kbd aria-hidden="true">{keyName(settings.value.keys['end-turn'])}</kbd>
      </button>
    </p>
  );
}
