import Phaser from 'phaser';
import { WALL_DEPTH, type Explored } from '../game/explored.ts';
import type { Box } from '../geometry/box.ts';
import { distance, type Point } from '../geometry/point.ts';
import { SIGHT_RANGE } from '../rules/perception/sight.ts';
import { horizonFrom, markInView, type Horizon } from '../visibility/horizon.ts';
import { withSmoke } from '../visibility/smoke.ts';
import type { World } from '../world/world.ts';
import { fogLevels } from './fog-levels.ts';
import { DEPTH, PIXELS } from './scale.ts';
import { softened } from './soften.ts';

/** The fog is a small picture that is stretched smooth. This many of its pixels span the view, at most. */
const MOST_ACROSS = 150;
/** Sprites rise above their feet, so the clear area is extended this many metres up the map. */
const STANDS_UP = 0.55;
/** Metres that someone walks before the fog is drawn again. */
const STALE = 0.08;
const KEY = 'fog';

/** The fog's picture and the part of the map that it covers. A new one is made at each change. */
export interface Veil {
  readonly canvas: HTMLCanvasElement;
  readonly box: Box;
}

export class Fog {
  veil: Veil | undefined;
  private readonly scene: Phaser.Scene;
  private readonly texture: Phaser.Textures.CanvasTexture;
  private readonly image: Phaser.GameObjects.Image;
  private horizons: Horizon[] = [];
  private world: World | undefined;
  private window = '';

  /** At night the veil is drawn with the dark instead, which saves a pass over the whole screen. */
  constructor(scene: Phaser.Scene, drawsItself: boolean) {
    this.scene = scene;
    this.texture = scene.textures.createCanvas(KEY, 1, 1)!;
    this.image = scene.add.image(0, 0, KEY).setOrigin(0).setDepth(DEPTH.fog).setVisible(drawsItself);
  }

  update(world: World, eyes: readonly Point[], explored: Explored, view: Box): void {
    const before = this.horizons;
    const kept = world === this.world ? before : [];
    // When the whole party has fallen, what it last saw stays clear.
    if (eyes.length > 0) {
      this.horizons = eyes.map(
        (at) =>
          kept.find(({ from }) => distance(from, at) < STALE) ??
          withSmoke(world, horizonFrom(world, at, SIGHT_RANGE)),
      );
    }
    this.world = world;

    const step =
      0.25 * Math.ceil(Math.max(view.right - view.left, view.bottom - view.top) / (0.25 * MOST_ACROSS));
    const snap = 8 * step;
    const [left, top] = [
      Math.floor(view.left / snap) * snap - 2 * step,
      Math.floor(view.top / snap) * snap - 2 * step,
    ];
    const [width, height] = [
      Math.ceil((view.right - view.left) / step) + 13,
      Math.ceil((view.bottom - view.top) / step) + 13,
    ];
    const window = [left, top, width, height, step].join();
    if (
      window === this.window &&
      before.length === this.horizons.length &&
      before.every((old, n) => old === this.horizons[n])
    )
      return;
    this.window = window;

    const squares = { left, top, step, columns: width, marks: new Uint8Array(width * height) };
    for (const horizon of this.horizons) markInView(horizon, squares, WALL_DEPTH);
    const dark = fogLevels(squares, explored, world.bounds);
    this.paint(softened(lifted(dark, width, Math.round(STANDS_UP / step)), width), width, height);
    this.image
      .setTexture(KEY)
      .setPosition(left * PIXELS, top * PIXELS)
      .setScale(step * PIXELS);
    this.veil = {
      canvas: this.texture.canvas,
      box: { left, top, right: left + width * step, bottom: top + height * step },
    };
  }

  destroy(): void {
    this.image.destroy();
    this.scene.textures.remove(KEY);
  }

  private paint(dark: Uint8Array, width: number, height: number): void {
    const { texture } = this;
    if (texture.width !== width || texture.height !== height) texture.setSize(width, height);
    const picture = texture.context.createImageData(width, height);
    const pixels = new Uint32Array(picture.data.buffer);
    // The colour of the page's background, as little-endian RGBA.
    for (let n = 0; n < dark.length; n++) pixels[n] = (dark[n]! << 24) | 0x20161b;
    texture.context.putImageData(picture, 0, 0);
    texture.refresh();
    texture.setFilter(Phaser.Textures.FilterMode.LINEAR);
  }
}

/** Lifts the light by `rows`. */
function lifted(dark: Uint8Array, width: number, rows: number): Uint8Array {
  for (let row = 0; row < rows; row++)
    for (let n = 0; n + width < dark.length; n++) dark[n] = Math.min(dark[n]!, dark[n + width]!);
  return dark;
}
