import type { Display, DisplayOptions } from '../display/display.ts';
import { BattleView } from './battle.ts';
import { ExposureOverlay } from './exposure-overlay.ts';
import { loadFigureSheets } from './figure-sheets.ts';
import { loadMapImages } from './map/map-view.ts';
import { RangeView } from './range/range-view.ts';
import { measure, openScreen } from './screen.ts';
import { storyScenery } from './story-scenery.ts';
import { thumbnail } from './thumbnail.ts';
import { keepPackImages, loadPackImages } from './pack-images.ts';
import { loadTrainPictures } from './trains.ts';

export async function openDisplay(
  parent: HTMLElement,
  canvasOnly: boolean,
  options: DisplayOptions,
): Promise<Display> {
  const scene = await openScreen(parent, canvasOnly, options);
  return {
    measure: (camera) => measure(scene, camera),
    thumbnail: () => thumbnail(scene),
    load: async (loaded, read, onProgress, present = []) => {
      const { content, units } = loaded.level;
      const [images] = await Promise.all([
        loadMapImages(loaded, read, (done, total) => onProgress(done / total)),
        loadFigureSheets(scene, content, [...units, ...present]),
        loadPackImages(scene, loaded),
        loadTrainPictures(scene, loaded.level),
      ]);
      return {
        problems: images.problems,
        range: (range, camera) => new RangeView(scene, range, camera, images),
        battle: (controls) => {
          keepPackImages(scene, content);
          const view = new BattleView(scene, controls, loaded, images);
          const dress = storyScenery(view.map, loaded, controls.session);
          const exposure = new ExposureOverlay(scene, controls, loaded.level.darkness !== undefined);
          return {
            draw: (settings) => {
              dress();
              view.draw(settings);
              exposure.draw();
            },
            destroy: () => {
              exposure.destroy();
              view.destroy();
            },
          };
        },
      };
    },
  };
}
