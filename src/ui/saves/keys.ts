import { actionFor } from '../../input/keys.ts';
import { settings } from '../settings.ts';
import type { Saves } from './saves.ts';

/** Quick save and quick load work under any window, so they listen in the capture phase. */
export function watchSaveKeys(saves: Pick<Saves, 'save' | 'quickLoad'>, isPlaying: () => boolean): void {
  const down = (event: KeyboardEvent): void => {
    const action = actionFor(settings.peek().keys, event.code);
    const isTyped = event.target instanceof HTMLInputElement && event.key.length === 1;
    if (action !== 'quick-save' && action !== 'quick-load') return;
    if (!isPlaying() || isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (action === 'quick-save') saves.save();
    else saves.quickLoad();
  };
  addEventListener('keydown', down, true);
}
