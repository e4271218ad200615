import { actionFor } from '../../input/keys.ts';
import type { App } from '../app.ts';
import { settings } from '../settings.ts';

/** Quick save and quick load work under any window, so they listen in the capture phase. */
export function watchSaveKeys(app: App): void {
  const down = (event: KeyboardEvent): void => {
    const action = actionFor(settings.peek().keys, event.code);
    const isTyped = event.target instanceof HTMLInputElement && event.key.length === 1;
    // Not in Settings, where the key may be pressed in order to rebind it.
    const isPlaying =
      (app.screen.peek().name === 'battle' || app.saves.season) &&
      !app.room.peek() &&
      app.dialog.peek() !== 'settings';
    if (action !== 'quick-save' && action !== 'quick-load') return;
    if (!isPlaying || isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (action === 'quick-save') app.saves.save();
    else app.saves.quickLoad();
  };
  addEventListener('keydown', down, true);
}
