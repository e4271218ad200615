import type Phaser from 'phaser';
import { boxAround, grown } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { DEPTH, onScreen } from './scale.ts';

const DRIFT_MS = 900;
/** The puffs are shared among this many pictures, which drift past each other. */
const LAYERS = 2;
const PUFF_ALPHA = 0.55;
let made = 0;

/** One zone's smoke. A sprite for each puff would be most of a frame's work. */
export class CloudView {
  private readonly scene: Phaser.Scene;
  readonly images: readonly Phaser.GameObjects.Image[];
  private readonly home: Point;

  constructor(scene: Phaser.Scene, puffs: readonly Point[]) {
    this.scene = scene;
    const frames = [0, 1, 2].map((n) => scene.textures.getFrame('effects', `cloud${n}`));
    const places = puffs.map(({ x, y }) => onScreen({ x, y, z: 0.6 }));
    const { left, top, right, bottom } = grown(boxAround(places), frames[0]!.width / 2);
    this.home = { x: left, y: top };
    this.images = Array.from({ length: LAYERS }, (_, layer) => {
      const texture = scene.textures.createCanvas(
        `cloud-${made++}`,
        Math.ceil(right - left),
        Math.ceil(bottom - top),
      )!;
      texture.context.globalAlpha = PUFF_ALPHA;
      places.forEach(({ x, y }, n) => {
        if (n % LAYERS !== layer) return;
        const { name, width, height } = frames[n % frames.length]!;
        texture.drawFrame(
          'effects',
          name,
          Math.round(x - left - width / 2),
          Math.round(y - top - height / 2),
          false,
        );
      });
      texture.refresh();
      return scene.add
        .image(left, top, texture)
        .setOrigin(0)
        .setDepth(DEPTH.fog + 0.5);
    });
  }

  drift(time: number): void {
    const { x, y } = this.home;
    this.images.forEach((image, n) => {
      const phase = time / DRIFT_MS + x + (2 * Math.PI * n) / LAYERS;
      image.setPosition(x + 3 * Math.sin(phase), y + 2 * Math.cos(phase + n));
    });
  }

  destroy(): void {
    for (const image of this.images) {
      const { texture } = image;
      image.destroy();
      this.scene.textures.remove(texture);
    }
  }
}
