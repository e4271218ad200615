import type Phaser from 'phaser';
import { type Box, boxesMeet, grown } from '../../geometry/box.ts';
import type { Resolution } from './resolution.ts';
import type { Slide } from './sheet-image.ts';
import { TileSheet } from './sheet.ts';
import { stacksOf } from './stacks.ts';
import type { Painter } from './stroke.ts';

/** Layers that scroll together. */
export interface PlaneArt {
  readonly painters: Painter[];
  /** The depth of what lies flat. */
  readonly depth: number;
  readonly slide?: Slide;
}

interface Patch {
  readonly area: Box;
  readonly sheets: readonly TileSheet[];
  stale: boolean;
}

/** Metres beyond the screen that are painted at once, since the camera may still move in this frame. */
const URGENT = 1;

/** Keeps square patches of a plane painted round the camera, and only there. */
export class Plane {
  readonly #scene: Phaser.Scene;
  readonly #art: PlaneArt;
  readonly #patches = new Map<string, Patch>();

  constructor(scene: Phaser.Scene, art: PlaneArt) {
    this.#scene = scene;
    this.#art = art;
  }

  get sheets(): TileSheet[] {
    return [...this.#patches.values()].flatMap(({ sheets }) => sheets);
  }

  /** `views` are what the cameras show, in metres. */
  update(views: readonly Box[], resolution: Resolution, timeMs: number): void {
    const shown = views.map((view) => {
      const centre = { x: (view.left + view.right) / 2, y: (view.top + view.bottom) / 2 };
      const { x, y } = this.#art.slide?.(centre) ?? { x: 0, y: 0 };
      return grown(
        { left: view.left - x, top: view.top - y, right: view.right - x, bottom: view.bottom - y },
        URGENT,
      );
    });
    const kept = shown.map((box) => grown(box, resolution.patch));
    for (const [key, patch] of this.#patches)
      if (patch.stale || !kept.some((box) => boxesMeet(patch.area, box))) this.#drop(key);
    for (const box of shown) this.#fill(box, resolution, timeMs);
  }

  #fill(shown: Box, resolution: Resolution, timeMs: number): void {
    const side = resolution.patch;
    const near = grown(shown, side / 2);
    // What is about to come into view is painted a patch per frame, so that scrolling does not stutter.
    let spare = 1;
    for (let row = Math.floor(near.top / side); row * side < near.bottom; row++) {
      for (let column = Math.floor(near.left / side); column * side < near.right; column++) {
        const key = `${column},${row}`;
        const area = {
          left: column * side,
          top: row * side,
          right: (column + 1) * side,
          bottom: (row + 1) * side,
        };
        const urgent = boxesMeet(area, shown);
        const patch = this.#patches.get(key);
        if (patch && urgent) for (const sheet of patch.sheets) sheet.animate(timeMs);
        if (!patch && (urgent || spare-- > 0)) this.#patches.set(key, this.#paint(area, resolution, timeMs));
      }
    }
  }

  /** Has the next update paint an area again. */
  repaint(area: Box): void {
    for (const patch of this.#patches.values()) patch.stale ||= boxesMeet(patch.area, area);
  }

  clear(): void {
    for (const key of this.#patches.keys()) this.#drop(key);
  }

  #paint(area: Box, resolution: Resolution, timeMs: number): Patch {
    const { painters, depth, slide } = this.#art;
    const stacks = stacksOf(
      painters.flatMap((painter) => painter(area)),
      area,
      depth,
    );
    return {
      area,
      stale: false,
      sheets: stacks.map((stack) => new TileSheet(this.#scene, stack, resolution, timeMs, slide)),
    };
  }

  #drop(key: string): void {
    for (const { image } of this.#patches.get(key)!.sheets) image.destroy();
    this.#patches.delete(key);
  }
}
