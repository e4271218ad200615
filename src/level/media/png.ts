// PNG files as pixels.
import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';

/** Pixels along a side. Many phones can hold no larger texture. */
const LONGEST_SIDE = 4096;

export interface PixelBox {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: Uint8Array;
}

function checkHeader(bytes: Uint8Array): void {
  if (!hasPngSignature(bytes)) throw new Error(bytes.length === 0 ? 'is empty' : 'is not a PNG');
  const header = new DataView(Uint8Array.from({ length: 29 }, (_, n) => bytes[n] ?? 0).buffer);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Error(`is ${width} × ${height} pixels, and may be ${LONGEST_SIDE} along a side`);
  // The decoder misreads these.
  if (header.getUint8(24) < 8 && header.getUint8(28) === 1)
    throw new Error('is interlaced with under 8 bits to a pixel (save it without interlacing)');
}

function pixelsOf(bytes: Uint8Array): Bitmap {
  const png = decode(bytes, { checkCrc: true });
  const { width, height, depth, channels, transparency } = png;
  // Greys of under 8 bits are packed as a palette's indexes are.
  const greys = depth < 8 ? Array.from({ length: 1 << depth }, (_, level) => [level]) : undefined;
  const palette = channels === 1 ? (png.palette ?? greys) : undefined;
  const samples = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const count = palette?.[0]!.length ?? channels;
  const toByte = 255 / (channels === 1 && png.palette ? 255 : 2 ** depth - 1);
  const data = new Uint8Array(4 * width * height);
  for (let from = 0, to = 0; to < data.length; from += count, to += 4) {
    for (let n = 0; n < 3; n++) data[to + n] = Math.round(toByte * samples[from + (count < 3 ? 0 : n)]!);
    if (count % 2 === 0) data[to + 3] = Math.round(toByte * samples[from + count - 1]!);
    else data[to + 3] = transparency?.every((key, n) => key === samples[from + n]) ? 0 : 255;
  }
  return { width, height, data };
}

/** Throws the cause, which follows the file's name. */
export function readPng(bytes: Uint8Array): Bitmap {
  checkHeader(bytes);
  try {
    return pixelsOf(bytes);
  } catch (thrown) {
    throw new Error('is cut short or damaged', { cause: thrown });
  }
}
