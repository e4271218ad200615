import type { ViewSettings } from '../../display/view-settings.ts';
import { hasAudio } from '../../level/load-pack.ts';
import type { PackMedia } from '../../level/media/pack-media.ts';
import { Mixer } from './mixer.ts';
import type { Recordings } from './recordings.ts';

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
let wanted: PackMedia | undefined;
let recordings: Recordings | undefined;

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
  if (mixer) mixer.recordings = recordings;
  return mixer;
}

/** From now on, this pack's sounds and music are heard. The code that plays them is fetched for a pack that has some. */
export async function hearPack(media: PackMedia | undefined): Promise<void> {
  if (media === wanted) return;
  wanted = media;
  const code = hasAudio(media) ? await import('./recordings.ts') : undefined;
  if (media === wanted) recordings = code && new code.Recordings(media!);
}
