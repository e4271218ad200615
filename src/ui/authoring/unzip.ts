import { Unzip, UnzipInflate } from 'fflate';
import { BYTE_LIMIT, LIMITS } from '../../tiled/limits.ts';
import { quoted } from '../../tiled/problems.ts';

export const MOST_FILES = 10_000;
const MOST_MEGABYTES = 256;
/** Bytes unpacked at a time. Deflate can swell them a thousandfold, and a zip's own sizes cannot be trusted. */
const PIECE = 8192;

class TooMuch extends Error {}

/** Hidden files, and what an archiver or a package manager leaves about. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|(__MACOSX|node_modules)(\/|$))/.test(path);
}

/** The files in a zip, by path. Throws a message for the designer. */
export async function unzip(name: string, zip: Blob): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  let [entries, unpacked] = [0, 0];
  const tooLarge = `it holds more than ${MOST_MEGABYTES} MB`;
  const reader = new Unzip((file) => {
    if (++entries > MOST_FILES)
      throw new TooMuch(`it holds more than ${MOST_FILES.toLocaleString('en')} files`);
    const path = file.name.replaceAll('\\', '/').replace(/^\.\//, '');
    if (path.endsWith('/') || isClutter(path)) return;
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    file.ondata = (fault, bytes, last) => {
      if (fault) throw fault;
      if ((size += bytes.length) > LIMITS.bytes)
        throw new TooMuch(`${quoted(path)} is larger than ${BYTE_LIMIT}`);
      if ((unpacked += bytes.length) > MOST_MEGABYTES << 20) throw new TooMuch(tooLarge);
      parts.push(bytes.slice());
      if (last) files.set(path, new Blob(parts));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    if (zip.size > MOST_MEGABYTES << 20) throw new TooMuch(tooLarge);
    const bytes = new Uint8Array(await zip.arrayBuffer());
    for (let at = 0; at < bytes.length; at += PIECE)
      reader.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (entries === 0) throw new TooMuch('it is empty, or not a zip');
  } catch (thrown) {
    const cause =
      thrown instanceof TooMuch
        ? thrown.message
        : 'it is damaged, locked or packed in an unusual way. Unpack it and drop the folder';
    throw new Error(`${name}: ${cause}.`, { cause: thrown });
  }
  return files;
}
