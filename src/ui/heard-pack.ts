import { type ReadonlySignal, effect, signal } from '@preact/signals';
import { loadPack } from '../level/load-pack.ts';
import type { PackMedia } from '../level/media/pack-media.ts';
import { exportedAdventure } from './exported.ts';
import type { OpenGame } from './open-game.ts';
import type { Screen } from './screen.ts';
import { siteIndex, siteMapFiles } from './site-maps.ts';

/** An export's own, which is heard in its menus too. */
async function exportedMedia(): Promise<PackMedia | undefined> {
  const path = exportedAdventure()?.audioPack;
  if (path === undefined) return undefined;
  return (await loadPack(`maps/${path}`, path, siteMapFiles(await siteIndex()).read)).media;
}

/** Tells `hear` whose sounds and music suit each screen. While loading, the last go on. */
export function watchHeardPack(
  current: ReadonlySignal<Screen>,
  opened: () => OpenGame | undefined,
  hear: (media: PackMedia | undefined) => void,
): void {
  const exported = signal<PackMedia | undefined>(undefined);
  exportedMedia().then((media) => (exported.value = media), console.warn);
  effect(() => {
    const screen = current.value;
    const first = screen.name === 'battle' ? opened()?.loaded.first : undefined;
    const own = screen.name === 'title' ? screen.shared?.media : first?.ok ? first.pack?.media : undefined;
    if (screen.name !== 'loading') hear(exported.value ?? own);
  });
}
