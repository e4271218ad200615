import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { BYTE_LIMIT, LIMITS } from './limits.ts';
import { MapError, quoted, reasonOf } from './problems.ts';

const UNPACKERS = new Map<string, typeof Unzlib | typeof Gunzip | typeof Decompress>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Decompress],
]);

/** Deflate packs at most 1,032 to 1, so a slice of this size unpacks to about 8 MB at worst. */
const SLICE = 8192;

export function fromBase64(text: string, where: string): Uint8Array {
  try {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
    return bytes;
  } catch {
    throw new MapError(where, 'its base64 data is damaged.');
  }
}

/** Fills `into` and gives the true unpacked size. It works in slices, to give up on a zip bomb early. */
export function unpack(packed: Uint8Array, compression: string, into: Uint8Array, where: string): number {
  const Unpacker = UNPACKERS.get(compression);
  if (!Unpacker)
    throw new MapError(where, `the compression ${quoted(compression)} is not zlib, gzip or zstd.`);
  const tooLarge = (): MapError => new MapError(where, `its tiles unpack to more than ${BYTE_LIMIT}.`);
  if (compression === 'zstd' && zstdWindow(packed) > LIMITS.bytes) throw tooLarge();

  let size = 0;
  const stream = new Unpacker((bytes: Uint8Array) => {
    if (size + bytes.length <= into.length) into.set(bytes, size);
    size += bytes.length;
    if (size > LIMITS.bytes) throw tooLarge();
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch (thrown) {
    if (thrown instanceof MapError) throw thrown;
    throw new MapError(where, `its ${compression} data is damaged (${reasonOf(thrown)}).`);
  }
  return size;
}

/** The memory that a zstd frame asks for, which the unpacker would grant unseen (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Uint8Array): number {
  const [descriptor = 0, window = 0] = frame.subarray(4);
  if (!(descriptor & 0x20)) return 1024 * ((1 << (window >> 3)) >>> 0);
  const start = 5 + [0, 1, 2, 4][descriptor & 3]!;
  return frame
    .subarray(start, start + (1 << (descriptor >> 6)))
    .reduceRight((sum, byte) => sum * 256 + byte, 0);
}
