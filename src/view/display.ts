import type { Display, DisplayOptions } from '../game/display.ts';
import { BattleView } from './battle.ts';
import { loadMapImages } from './map/map-view.ts';
import { measure, openScreen } from './screen.ts';

export async function openDisplay(
  parent: HTMLElement,
  canvasOnly: boolean,
  options: DisplayOptions,
): Promise<Display> {
  const scene = await openScreen(parent, canvasOnly, options);
  return {
    measure: (camera) => measure(scene, camera),
    load: async (loaded, read, onProgress) => {
      const images = await loadMapImages(loaded, read, (done, total) => onProgress(done / total));
      return { battle: (controls) => new BattleView(scene, controls, loaded, images) };
    },
  };
}
