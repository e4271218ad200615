import Phaser from 'phaser';
import effectFrames from '../../assets/sheets/effects.json' with { type: 'json' };
import effects from '../../assets/sheets/effects.png';
import type { DisplayOptions } from '../display/display.ts';
import type { Point } from '../geometry/point.ts';
import type { Camera } from '../input/camera.ts';
import { LOAD_ERROR_TEXT } from '../text/load-errors.ts';
import { COLOUR } from './colours.ts';
import { PIXELS } from './scale.ts';

/** Starts Phaser with one scene that fills the window, and gives it once the sheet of effects is in. */
export function openScreen(
  parent: HTMLElement,
  canvasOnly: boolean,
  { onProgress, onFrame }: DisplayOptions,
): Promise<Phaser.Scene> {
  return new Promise((resolve, reject) => {
    class Screen extends Phaser.Scene {
      preload(): void {
        this.load.on(Phaser.Loader.Events.PROGRESS, onProgress);
        this.load.on(Phaser.Loader.Events.FILE_LOAD_ERROR, (file: Phaser.Loader.File) =>
          reject(new Error(LOAD_ERROR_TEXT.ownFile(file.src))),
        );
        this.load.atlas('effects', effects, effectFrames);
      }

      create(): void {
        resolve(this);
      }

      override update(_time: number, ms: number): void {
        onFrame(ms);
      }
    }
    new Phaser.Game({
      type: canvasOnly ? Phaser.CANVAS : Phaser.AUTO,
      scale: { parent, mode: Phaser.Scale.RESIZE },
      backgroundColor: COLOUR.ink,
      pixelArt: true,
      roundPixels: false,
      banner: false,
      fps: { smoothStep: false },
      audio: { noAudio: true },
      // Input comes through the DOM, with the HUD's.
      input: { keyboard: false, mouse: false, touch: false },
      scene: Screen,
    });
  });
}

/** Tells the camera the window's size. */
export function measure(scene: Phaser.Scene, camera: Camera): void {
  camera.width = scene.scale.width;
  camera.height = scene.scale.height;
}

function point(lens: Phaser.Cameras.Scene2D.Camera, centre: Point, scale: number, jolt: number): void {
  const snapped = (metres: number, screen: number): number =>
    ((Math.round(metres * scale - screen / 2 + jolt * (Math.random() - 0.5)) + screen / 2) * PIXELS) / scale;
  lens.setZoom(scale / PIXELS).centerOn(snapped(centre.x, lens.width), snapped(centre.y, lens.height));
}

/** Points Phaser's cameras as ours is, on whole screen pixels so that the art does not shimmer. The second is the inset. */
export function aimCamera({ cameras }: Phaser.Scene, { centre, scale, inset }: Camera, jolt = 0): void {
  point(cameras.main, centre, scale, jolt);
  const second = cameras.cameras[1] ?? cameras.add(0, 0, 1, 1).setBackgroundColor(COLOUR.ink);
  second.setVisible(inset !== undefined);
  if (!inset) return;
  const { left, top, right, bottom } = inset.box;
  point(second.setViewport(left, top, right - left, bottom - top), inset.centre, scale, jolt);
}
