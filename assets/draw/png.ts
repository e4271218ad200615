import { PNG } from 'pngjs';
import { Picture } from './picture.ts';

export function toPng({ width, height, pixels }: Picture): Buffer {
  const png = new PNG({ width, height });
  pixels.forEach((colour, index) => png.data.writeUInt32BE(colour, index * 4));
  return PNG.sync.write(png, { deflateStrategy: 0, filterType: 0 });
}

export function fromPng(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return new Picture(width, height, (x, y) => data.readUInt32BE((y * width + x) * 4));
}
