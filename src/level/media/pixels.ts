// Measuring and cropping pictures.
import type { Bitmap, PixelBox } from './png.ts';

/** The alpha below which a pixel is taken for a shadow or a glow. */
const FAINT = 128;

export function bitmapBox({ width, height }: Bitmap): PixelBox {
  return { x: 0, y: 0, w: width, h: height };
}

/** The smallest box round what is drawn within `area`. Undefined if nothing is. */
export function drawnBox(bitmap: Bitmap, area: PixelBox, least = FAINT): PixelBox | undefined {
  const { width, data } = bitmap;
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = area.y; y < area.y + area.h; y++) {
    for (let x = area.x; x < area.x + area.w; x++) {
      if (data[4 * (y * width + x) + 3]! < least) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
  }
  if (right >= 0) return { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
  return least > 1 ? drawnBox(bitmap, area, 1) : undefined;
}

/** `area` in the middle of a square of `side` pixels. Each pixel is the mean of those that it covers. */
export function squareOf({ width, data }: Bitmap, area: PixelBox, side: number): Bitmap {
  const longest = Math.max(area.w, area.h);
  const covered = (n: number, start: number, length: number): [from: number, to: number] => {
    const edge = (at: number): number => Math.floor((at * longest) / side) - ((longest - length) >> 1);
    return [start + Math.max(0, edge(n)), start + Math.min(length, Math.max(edge(n) + 1, edge(n + 1)))];
  };
  const square = new Uint8Array(4 * side * side);
  for (let n = 0; n < side * side; n++) {
    const [left, right] = covered(n % side, area.x, area.w);
    const [top, bottom] = covered(Math.floor(n / side), area.y, area.h);
    const sums = [0, 0, 0];
    let alphas = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
        for (let channel = 0; channel < 3; channel++) sums[channel]! += data[at + channel]! * data[at + 3]!;
        alphas += data[at + 3]!;
      }
    }
    if (alphas > 0)
      square.set([...sums.map((sum) => sum / alphas), alphas / ((right - left) * (bottom - top))], 4 * n);
  }
  return { width: side, height: side, data: square };
}
