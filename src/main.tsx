import { render } from 'preact';
import { App } from './ui/app.ts';
import { prefetchShared } from './ui/archived-maps.ts';
import { ErrorBoundary, watchErrors } from './ui/error-boundary.tsx';
import { watchHeardPack } from './ui/heard-pack.ts';
import { watchChunks } from './ui/lost-chunk.ts';
import { keepForOffline } from './ui/offline.ts';
import { Page } from './ui/page.tsx';
import { settings } from './ui/settings.ts';
import { soundInterface } from './view/sound/interface.ts';
import { playSoundtrack } from './view/sound/music/soundtrack.ts';
import { hearPack } from './view/sound/speaker.ts';
import { musicChooser } from './ui/adventure/music.ts';
import { guardDoubleClicks } from './ui/double-click.ts';
import { watchSaveKeys } from './ui/saves/keys.ts';

const query = new URLSearchParams(location.search);
watchChunks();

// The menu does not wait for Phaser or the tilesets, which come while the player chooses.
const view = import('./view/display.ts');
const app = new App(query, async (options) => {
  const { openDisplay } = await view;
  return openDisplay(document.getElementById('map')!, query.get('renderer') === 'canvas', options);
});
const { screens, saves, dialog, room, workshop } = app;
const crash = (thrown: unknown): void => app.crash(thrown);
watchErrors(screens, crash);
render(
  <ErrorBoundary screens={screens} onCrash={crash}>
    <Page app={app} />
  </ErrorBoundary>,
  document.getElementById('page')!,
);
try {
  app.start();
} catch (thrown) {
  crash(thrown);
}
// Where a browser refuses a service worker, the game plays all the same.
Promise.all([view, prefetchShared()])
  .then(() => keepForOffline(screens.current, workshop.isLive))
  .catch(console.warn);
guardDoubleClicks();
// Not in Settings, where the key may be pressed in order to rebind it.
watchSaveKeys(
  saves,
  () =>
    (screens.current.peek().name === 'battle' || saves.season !== undefined) &&
    !room.peek() &&
    dialog.peek() !== 'settings',
);
soundInterface(() => settings.peek());
playSoundtrack(
  musicChooser(screens.current, (place) => app.opened?.loaded.maps.get(place)?.presentation.music),
  () => settings.peek(),
);
watchHeardPack(
  screens.current,
  () => app.opened,
  (media) => void hearPack(media).catch(console.warn),
);
