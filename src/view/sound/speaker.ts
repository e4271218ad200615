import type { ViewSettings } from '../../display/view-settings.ts';
import { Mixer } from './mixer.ts';

let context: AudioContext | undefined;
let mixer: Mixer | undefined;

/** Browsers start sound only during a user gesture, and not every key press counts as one. */
function wake(): void {
  if (navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
}

/** Suspends sound while the tab is hidden, as the game is paused then. */
function followTab(): void {
  void (document.hidden ? context?.suspend() : context?.resume());
}

/** May be called any number of times. */
export function awaitGesture(): void {
  for (const type of ['pointerup', 'keydown']) document.addEventListener(type, wake, true);
  document.addEventListener('visibilitychange', followTab);
}

/** The page's one mixer, set to these settings. There is none before the first gesture. */
export function speaker(settings: ViewSettings): Mixer | undefined {
  if (context) (mixer ??= new Mixer(context, settings)).obey(settings);
  return mixer;
}
