import { FILE_FAULTS } from '../../text/authoring.ts';
import { LIMITS } from '../../tiled/limits.ts';

export const MOST_FILES = 10_000;
const MOST_MEGABYTES = 256;

class OverLimit extends Error {}

/** Hidden files, and what an archiver or a package manager leaves about. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|(__MACOSX|node_modules)(\/|$))/.test(path);
}

/** zip.js decodes the names that each system writes, and refuses an entry that outgrows its stated size. */
async function filesIn(zip: Blob): Promise<Map<string, Blob>> {
  const { BlobReader, BlobWriter, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, strictness: 'tolerant' });
  const files = new Map<string, Blob>();
  const tooLarge = new OverLimit(FILE_FAULTS.zipTooLarge(MOST_MEGABYTES));
  if (zip.size > MOST_MEGABYTES << 20) throw tooLarge;
  let [entries, bytes] = [0, 0];
  for await (const entry of reader.getEntriesGenerator()) {
    if (++entries > MOST_FILES) throw new OverLimit(FILE_FAULTS.zipTooMany(MOST_FILES));
    const path = entry.filename.replaceAll('\\', '/').replace(/^\.?\//, '');
    if (entry.directory || path.endsWith('/') || isClutter(path)) continue;
    if (entry.uncompressedSize > LIMITS.bytes) throw new OverLimit(FILE_FAULTS.entryTooLarge(path));
    if ((bytes += entry.uncompressedSize) > MOST_MEGABYTES << 20) throw tooLarge;
    files.set(path, await entry.getData(new BlobWriter()));
  }
  return files;
}

/** The files in a zip, by path. Throws a message for the designer. */
export function unzip(name: string, zip: Blob): Promise<Map<string, Blob>> {
  return filesIn(zip).catch((thrown: unknown) => {
    const cause = thrown instanceof OverLimit ? thrown.message : FILE_FAULTS.zipUnreadable;
    throw new Error(`${name}: ${cause}.`, { cause: thrown });
  });
}
