import type { Colour, Size } from '../../tiled/model.ts';

export type Brush = CanvasRenderingContext2D;
export type CanvasImage = CanvasImageSource & Size;

/** Kept in main memory: there are many, most are small, and their pixels are read back. */
export function blankCanvas({ width, height }: Size): Brush {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

export function css([red, green, blue, alpha]: Colour): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255} / ${alpha})`;
}

/** A copy of `picture` after `change` has seen each pixel, whose four bytes start at `at`. */
export function recoloured(
  picture: CanvasImage,
  change: (bytes: Uint8ClampedArray, at: number) => void,
): CanvasImage {
  const brush = blankCanvas(picture);
  brush.drawImage(picture, 0, 0);
  const pixels = brush.getImageData(0, 0, picture.width, picture.height);
  const bytes = pixels.data;
  for (let at = 0; at < bytes.length; at += 4) change(bytes, at);
  brush.putImageData(pixels, 0, 0);
  return brush.canvas;
}

/** Multiplies each channel, as Tiled does. Phaser's own tint does nothing on its Canvas renderer. */
export function tinted(picture: CanvasImage, tint: Colour): CanvasImage {
  if (tint.every((share) => share === 1)) return picture;
  return recoloured(picture, (bytes, at) => {
    for (let channel = 0; channel < 4; channel++) bytes[at + channel] = bytes[at + channel]! * tint[channel]!;
  });
}
