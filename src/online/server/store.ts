// Where rooms wait while their server is stopped. They hold seeds and seats' secrets.
import { mkdir, readFile, readdir, rename, rm, stat, unlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ONLINE_LIMITS } from '../limits.ts';

export interface RoomStore {
  put(id: string, text: string): Promise<void>;
  /** Removes it too, so that only one process takes a room up. */
  take(id: string): Promise<string | undefined>;
}

const STORED_FILE = /^[\da-f]{32}\.json$/;

/** Deletes the rooms in `folder` that have waited too long, and touches no other file. */
export async function folderStore(folder: string): Promise<RoomStore> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const isStale = async (path: string): Promise<boolean> =>
    Date.now() - (await stat(path)).mtimeMs > 1000 * ONLINE_LIMITS.stored;
  for (const name of await readdir(folder))
    if (STORED_FILE.test(name) && (await isStale(join(folder, name)))) await rm(join(folder, name));
  const pathOf = (id: string): string => join(folder, `${id}.json`);
  return {
    async put(id, text) {
      await writeFile(`${pathOf(id)}.part`, text, { mode: 0o600 });
      await rename(`${pathOf(id)}.part`, pathOf(id));
    },
    async take(id) {
      try {
        const [text, stale] = await Promise.all([readFile(pathOf(id), 'utf8'), isStale(pathOf(id))]);
        await unlink(pathOf(id));
        return stale ? undefined : text;
      } catch (thrown) {
        if ((thrown as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw thrown;
      }
    },
  };
}
