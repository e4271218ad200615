// Tells the camera which parts of the screen the HUD covers.
import type { Box } from '../../geometry/box.ts';
import type { App } from '../app.ts';

/** Whatever a region holds, and the action bar part by part. The camera does not make way for what is `fleeting`. */
const PANELS = '.region > :not(.fleeting, .action-bar), .action-bar > *';

function boxesIn(hud: HTMLElement): Box[] {
  return [...hud.querySelectorAll(PANELS)]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width, height }) => width > 1 && height > 1)
    .map(({ left, top, right, bottom }) => ({ left, top, right, bottom }));
}

/** Gives a function that stops watching. */
export function watchPanels({ camera, onFrame }: App, hud: HTMLElement): () => void {
  const measure = (): void => camera.setPanels(boxesIn(hud));
  measure();
  camera.advance(Infinity);
  onFrame.add(measure);
  return () => {
    onFrame.delete(measure);
    camera.setPanels([]);
  };
}
