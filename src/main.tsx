import { render } from 'preact';
import { App } from './ui/app.ts';
import { Page } from './ui/page.tsx';
import { settings } from './ui/settings.ts';
import { soundInterface } from './view/sound/interface.ts';
import { guardDoubleClicks } from './ui/double-click.ts';
import { watchSaveKeys } from './ui/saves/keys.ts';

const query = new URLSearchParams(location.search);

// Phaser is most of the download, so the menu does not wait for it.
const app = new App(query, async (options) => {
  const { openDisplay } = await import('./view/display.ts');
  return openDisplay(document.getElementById('map')!, query.get('renderer') === 'canvas', options);
});
render(<Page app={app} />, document.getElementById('page')!);
app.start();
guardDoubleClicks();
watchSaveKeys(app);
soundInterface(() => settings.peek());
// An error in a click or a key press leaves the game as broken as one in a frame.
addEventListener('error', ({ error }) => error && app.screen.peek().name === 'battle' && app.crash(error));
