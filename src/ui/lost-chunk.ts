import { signal } from '@preact/signals';

/** Whether some of the game's code could not be fetched. A browser may not ask for it again until a reload. */
export const hasLostChunk = signal(false);

export function watchChunks(): void {
  addEventListener('vite:preloadError', () => (hasLostChunk.value = true));
}
