import { type Box, boxAround, cornersOf } from '../../geometry/box.ts';
import type { Size } from '../../tiled/model.ts';
import { type Matrix, transformed } from '../../tiled/placement.ts';
import type { Brush, CanvasImage } from './canvas.ts';

/** One thing to paint: a tile, a text, a slice of a block. */
export interface Stroke {
  /** In metres, round all that it paints. */
  readonly box: Box;
  /** Its place among the figures. Without one it lies on the ground. */
  readonly depth?: number;
  /** Strokes with the same `group` fade together over a figure whose feet are north of `foot`. */
  readonly fade?: { readonly group: string | object; readonly foot: number };
  /** It shows over earlier strokes of depth up to this, as a later layer does in Tiled. */
  readonly showsOver?: number;
  readonly opacity?: number;
  /** One of Tiled's blend modes. */
  readonly blend?: string;
  /** It is cut off at its box. */
  readonly clipped?: boolean;
  /** For an animation: a number that changes whenever the picture does. */
  readonly frame?: (timeMs: number) => number;
  /** The brush works in metres. */
  readonly paint: (brush: Brush, timeMs: number) => void;
}

/** The strokes that meet an area, in the order in which they are painted. */
export type Painter = (area: Box) => Stroke[];

export function boxUnder(matrix: Matrix, { width, height }: Size): Box {
  return boxAround(
    cornersOf({ left: 0, top: 0, right: width, bottom: height }).map((corner) => transformed(matrix, corner)),
  );
}

export function overlap(a: Box, b: Box): Box | undefined {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Rounds halves the same way however the sum that led to them was ordered. */
export function snapped(pixels: number): number {
  return Math.floor(pixels + 0.501);
}

/** Paints `picture` over the rectangle `size` under `matrix`. Upright edges land on whole pixels. */
export function stamp(brush: Brush, picture: CanvasImage, size: Size, matrix: Matrix): void {
  brush.transform(...matrix);
  brush.scale(size.width, size.height);
  const { a, b, c, d, e, f } = brush.getTransform();
  if ((b === 0 && c === 0) || (a === 0 && d === 0)) {
    const [x, y] = [snapped(e), snapped(f)];
    brush.setTransform(snapped(e + a) - x, snapped(f + b) - y, snapped(e + c) - x, snapped(f + d) - y, x, y);
  }
  brush.imageSmoothingEnabled = Math.hypot(a, b) < picture.width * 0.999;
  brush.imageSmoothingQuality = 'medium';
  brush.drawImage(picture, 0, 0, 1, 1);
}
