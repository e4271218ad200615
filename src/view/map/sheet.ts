import type Phaser from 'phaser';
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { blankCanvas, type Brush } from './canvas.ts';
import type { Resolution } from './resolution.ts';
import { SheetImage, type Slide } from './sheet-image.ts';
import type { Stack } from './stacks.ts';
import { overlap, snapped, type Stroke, union } from './stroke.ts';

/** The least alpha, out of 255, that hides a figure. Fainter paint, such as a shadow, does not. */
const HIDING_ALPHA = 128;

/** A stack of strokes, painted on a canvas and shown in the scene. */
export class TileSheet {
  readonly stack: Stack;
  readonly image: SheetImage;
  readonly #brush: Brush;
  readonly #resolution: Resolution;
  /** The canvas's corner, in pixels from the map's origin. */
  readonly #corner: Point;
  readonly #frames = new Map<Stroke, number>();

  constructor(scene: Phaser.Scene, stack: Stack, resolution: Resolution, timeMs: number, slide?: Slide) {
    this.stack = stack;
    this.#resolution = resolution;
    const { left, top, right, bottom } = wholePixels(stack.box, resolution);
    this.#corner = { x: left, y: top };
    this.#brush = blankCanvas({ width: Math.max(1, right - left), height: Math.max(1, bottom - top) });
    for (const { stroke } of stack.coats) if (stroke.frame) this.#frames.set(stroke, stroke.frame(timeMs));
    this.#paint(stack.box, timeMs);

    const box = inMetres({ left, top, right, bottom }, resolution);
    this.image = new SheetImage(scene, this.#brush.canvas, box, resolution.smooth, slide).setDepth(
      stack.depth,
    );
  }

  /** Paints again only where an animation has moved on. */
  animate(timeMs: number): void {
    let changed: Box | undefined;
    for (const [stroke, shown] of this.#frames) {
      const frame = stroke.frame!(timeMs);
      if (frame === shown) continue;
      this.#frames.set(stroke, frame);
      changed = changed ? union(changed, stroke.box) : stroke.box;
    }
    if (!changed) return;
    this.#paint(changed, timeMs);
    this.image.refresh();
  }

  hides({ x, y }: Point): boolean {
    const { box } = this.stack;
    if (x < box.left || x >= box.right || y < box.top || y >= box.bottom) return false;
    const column = Math.floor(x * this.#resolution.x) - this.#corner.x;
    const row = Math.floor(y * this.#resolution.y) - this.#corner.y;
    return this.#brush.getImageData(column, row, 1, 1).data[3]! >= HIDING_ALPHA;
  }

  #paint(box: Box, timeMs: number): void {
    const brush = this.#brush;
    const pixels = wholePixels(box, this.#resolution);
    const area = inMetres(pixels, this.#resolution);
    brush.save();
    this.#clip(brush, area);
    brush.clearRect(0, 0, brush.canvas.width, brush.canvas.height);
    for (const { stroke, imprint } of this.stack.coats) {
      if (!overlap(stroke.box, area)) continue;
      const blend = stroke.blend === 'add' ? 'lighter' : stroke.blend === 'normal' ? undefined : stroke.blend;
      if (imprint && blend) this.#imprintBlended(stroke, blend, timeMs);
      else this.#coat(brush, stroke, imprint ? 'source-atop' : (blend ?? 'source-over'), timeMs);
    }
    brush.restore();
  }

  /** A canvas cannot both blend and clip to what is already painted, so the blend is done on a copy. */
  #imprintBlended(stroke: Stroke, blend: string, timeMs: number): void {
    const copy = blankCanvas(this.#brush.canvas);
    copy.drawImage(this.#brush.canvas, 0, 0);
    this.#coat(copy, stroke, blend, timeMs);
    this.#brush.globalCompositeOperation = 'source-atop';
    this.#brush.drawImage(copy.canvas, 0, 0);
    this.#brush.globalCompositeOperation = 'source-over';
  }

  #coat(brush: Brush, stroke: Stroke, operation: string, timeMs: number): void {
    brush.save();
    if (stroke.clipped) this.#clip(brush, stroke.box);
    brush.setTransform(this.#resolution.x, 0, 0, this.#resolution.y, -this.#corner.x, -this.#corner.y);
    brush.globalAlpha = stroke.opacity ?? 1;
    brush.globalCompositeOperation = operation as GlobalCompositeOperation;
    stroke.paint(brush, timeMs);
    brush.restore();
  }

  #clip(brush: Brush, box: Box): void {
    const { x, y } = this.#resolution;
    const [left, top] = [snapped(box.left * x), snapped(box.top * y)];
    brush.beginPath();
    brush.rect(
      left - this.#corner.x,
      top - this.#corner.y,
      snapped(box.right * x) - left,
      snapped(box.bottom * y) - top,
    );
    brush.clip();
  }
}

/** The allowance keeps an edge that is on a pixel's boundary from taking in the next pixel. */
function wholePixels({ left, top, right, bottom }: Box, { x, y }: Resolution): Box {
  const allowance = 0.001;
  return {
    left: Math.floor(left * x + allowance),
    top: Math.floor(top * y + allowance),
    right: Math.ceil(right * x - allowance),
    bottom: Math.ceil(bottom * y - allowance),
  };
}

function inMetres({ left, top, right, bottom }: Box, { x, y }: Resolution): Box {
  return { left: left / x, top: top / y, right: right / x, bottom: bottom / y };
}
