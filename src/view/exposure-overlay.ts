import type Phaser from 'phaser';
import type { Controls } from '../input/controls.ts';
import { type Band, HATCH, bandOf } from '../display/exposure-bands.ts';
import { type ExposureReading, SQUARE, exposureOf } from '../display/exposure.ts';
import { DEPTH, PIXELS } from './scale.ts';

/** The share of each frame's time that goes to chances: for the first picture, and to keep it up to date. */
const SHARE = { first: 0.5, later: 0.2 } as const;
/** The most milliseconds spent on chances in one frame. */
const LONGEST_STINT = 60;
/** Squares along the side of one texture. */
const PATCH = 32;
/** Under the hatching, so that it shows on pale ground too. */
const SHADE = '#1b162050';
const OPACITY = { wash: 0.12, hatching: 0.7 } as const;

interface Patch {
  readonly texture: Phaser.Textures.CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
  readonly bands: (Band | undefined)[];
}

/** Hatches the ground by the chance of being hit there. */
export class ExposureOverlay {
  private readonly scene: Phaser.Scene;
  private readonly controls: Controls;
  private readonly isDark: boolean;
  private readonly patches = new Map<string, Patch>();
  private readings: Iterator<ExposureReading | undefined> | undefined;

  constructor(scene: Phaser.Scene, controls: Controls, isDark: boolean) {
    this.scene = scene;
    this.controls = controls;
    this.isDark = isDark;
  }

  draw(): void {
    const { overlays, camera } = this.controls;
    if (!overlays.has('exposure')) return this.destroy();
    const exposure = exposureOf(this.controls);
    const stint = this.scene.game.loop.rawDelta * (exposure.isReady ? SHARE.later : SHARE.first);
    const until = performance.now() + Math.min(stint, LONGEST_STINT);
    this.readings ??= exposure.readings(camera.view);
    const painted = new Set<Patch | undefined>();
    while (this.readings && performance.now() < until) {
      const next: IteratorResult<ExposureReading | undefined, unknown> = this.readings.next();
      if (next.done) this.readings = undefined;
      else if (next.value) painted.add(this.paint(next.value));
    }
    for (const patch of painted) patch?.texture.refresh();
  }

  destroy(): void {
    for (const { image, texture } of this.patches.values()) {
      image.destroy();
      this.scene.textures.remove(texture);
    }
    this.patches.clear();
    this.readings = undefined;
    exposureOf(this.controls).forget();
  }

  /** Gives the patch, if it has changed. */
  private paint({ column, row, chance }: ExposureReading): Patch | undefined {
    const [across, down] = [Math.floor(column / PATCH), Math.floor(row / PATCH)];
    const [x, y] = [column - across * PATCH, row - down * PATCH];
    const [key, band] = [`exposure ${across},${down}`, bandOf(chance)];
    if (this.patches.get(key)?.bands[y * PATCH + x] === band) return undefined;
    const patch = this.patches.get(key) ?? this.addPatch(key, across, down);
    patch.bands[y * PATCH + x] = band;

    const brush = patch.texture.context;
    brush.clearRect(x * HATCH, y * HATCH, HATCH, HATCH);
    if (!band) return patch;
    brush.globalAlpha = 1;
    brush.fillStyle = SHADE;
    brush.fillRect(x * HATCH, y * HATCH, HATCH, HATCH);
    brush.fillStyle = band.colour;
    brush.globalAlpha = OPACITY.wash;
    brush.fillRect(x * HATCH, y * HATCH, HATCH, HATCH);
    brush.globalAlpha = OPACITY.hatching;
    for (const dot of band.dots) brush.fillRect(x * HATCH + dot.x, y * HATCH + dot.y, 1, 1);
    return patch;
  }

  private addPatch(key: string, across: number, down: number): Patch {
    const side = PATCH * SQUARE * PIXELS;
    const texture = this.scene.textures.createCanvas(key, PATCH * HATCH, PATCH * HATCH)!;
    // It lies on the ground, unless the night or the fog would hide it there.
    const isLifted = this.isDark || exposureOf(this.controls).seesAll;
    const image = this.scene.add
      .image(across * side, down * side, key)
      .setOrigin(0)
      .setDisplaySize(side, side)
      .setDepth(isLifted ? DEPTH.fog + 1 : DEPTH.marks);
    const patch = { texture, image, bands: [] };
    this.patches.set(key, patch);
    return patch;
  }
}
