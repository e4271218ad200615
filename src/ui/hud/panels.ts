// Tells the camera which parts of the screen the HUD covers.
import type { Box } from '../../geometry/box.ts';
import type { GameCanvas } from '../game-canvas.ts';

/** Whatever a region holds, and the action bar and the contract part by part. The camera does not make way for what is `fleeting`. */
const PANELS = '.region > :not(.fleeting, .action-bar), .action-bar > *, .contract > button';

/** The HUD's border is the safe area's insets. */
function notchesOf({
  clientLeft,
  clientTop,
  clientWidth,
  clientHeight,
  offsetWidth,
  offsetHeight,
}: HTMLElement): Box[] {
  const screen = { left: 0, top: 0, right: offsetWidth, bottom: offsetHeight };
  return [
    { ...screen, right: clientLeft },
    { ...screen, bottom: clientTop },
    { ...screen, left: clientLeft + clientWidth },
    { ...screen, top: clientTop + clientHeight },
  ];
}

function boxesIn(hud: HTMLElement): Box[] {
  return [
    ...[...hud.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect()),
    ...notchesOf(hud),
  ]
    .map(({ left, top, right, bottom }) => ({ left, top, right, bottom }))
    .filter(({ left, top, right, bottom }) => right - left > 1 && bottom - top > 1);
}

/** Gives a function that stops watching. */
export function watchPanels({ camera, onFrame }: GameCanvas, hud: HTMLElement): () => void {
  const measure = (): void => camera.setPanels(boxesIn(hud));
  measure();
  camera.advance(Infinity);
  onFrame.add(measure);
  return () => {
    onFrame.delete(measure);
    camera.setPanels([]);
  };
}
