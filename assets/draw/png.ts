import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { Picture } from './picture.ts';

/** Whichever form is smaller. */
export function toPng(picture: Picture): Buffer {
  const [full, indexed] = [inFullColour(picture), withPalette(picture)];
  return indexed && indexed.length < full.length ? indexed : full;
}

function withPalette({ width, height, pixels }: Picture): Buffer | undefined {
  // A palette lists the colours that are not opaque first.
  const colours = [...new Set(pixels)].sort((a, b) => (a & 255) - (b & 255) || a - b);
  if (colours.length > 256) return undefined;
  const places = new Map(colours.map((colour, place) => [colour, place]));
  const data = Uint8Array.from(pixels, (colour) => places.get(colour)!);
  // With alphas that are all opaque, fast-png writes an empty tRNS chunk, which libpng and so Tiled warn of.
  const shifts = (colours[0]! & 255) === 255 ? [24, 16, 8] : [24, 16, 8, 0];
  const palette = colours.map((colour) => shifts.map((shift) => (colour >>> shift) & 255));
  return Buffer.from(encode({ width, height, data, palette, channels: 1 }, { zlib: { level: 9 } }));
}

function inFullColour({ width, height, pixels }: Picture): Buffer {
  const png = new PNG({ width, height });
  pixels.forEach((colour, index) => png.data.writeUInt32BE(colour, index * 4));
  return PNG.sync.write(png, { deflateStrategy: 0, filterType: 0 });
}

export function fromPng(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return new Picture(width, height, (x, y) => data.readUInt32BE((y * width + x) * 4));
}
