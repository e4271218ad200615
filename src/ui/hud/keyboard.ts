import type { Signal } from '@preact/signals';
import type { Controls } from '../../input/controls.ts';
import { actionFor } from '../../input/keys.ts';
import type { RoomScreens } from '../online/room-screens.ts';
import type { Dialog } from '../screen.ts';
import { settings, toggleDetails } from '../settings.ts';

/** Gives a function that stops listening. */
export function watchKeyboard(
  controls: Controls,
  dialog: Signal<Dialog | undefined>,
  room?: RoomScreens,
): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const modifier = ({ key, shiftKey }: KeyboardEvent): void => {
    if (key === 'Shift' && controls.mouse) controls.pointing.exact = shiftKey;
  };

  const down = (event: KeyboardEvent): void => {
    modifier(event);
    const action = actionFor(settings.peek().keys, event.code);
    const onButton =
      event.target instanceof HTMLElement &&
      event.target.matches('button, summary') &&
      (event.key === 'Enter' || event.key === ' ');
    if (
      !action ||
      onButton ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      document.querySelector('dialog[open]')
    )
      return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.target instanceof HTMLButtonElement) event.target.blur();
    if (action === 'help' || action === 'sheet' || action === 'journal') dialog.value = action;
    else if (action === 'details') toggleDetails();
    else if (action === 'end-turn' && controls.session.waiting) controls.session.held = false;
    else if (action !== 'cancel') controls.press(action);
    else if (!room?.cancel() && !controls.cancel()) dialog.value = 'menu';
  };
  const up = (event: KeyboardEvent): void => {
    modifier(event);
    const action = actionFor(settings.peek().keys, event.code);
    if (action) controls.release(action);
  };
  addEventListener('keydown', down, { signal });
  addEventListener('keyup', up, { signal });
  addEventListener('blur', () => controls.release(), { signal });
  return () => stop.abort();
}
