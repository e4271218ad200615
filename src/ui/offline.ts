import type { ReadonlySignal } from '@preact/signals';
import type { Screen } from './screen.ts';

/** Has the service worker fetch the rest of the site, once no map is being loaded. */
export async function keepForOffline(screen: ReadonlySignal<Screen>, isLive: boolean): Promise<void> {
  if (isLive) {
    // `long-odds play` has none, so any at its address was left by an earlier site.
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    return;
  }
  while (screen.peek().name === 'loading') await new Promise(requestAnimationFrame);
  await navigator.serviceWorker.register('service-worker.js');
}
