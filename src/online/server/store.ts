// Where rooms are kept, each as the lines of its journal. They hold seeds and players' secrets.
import { constants } from 'node:fs';
import { mkdir, readFile, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ONLINE_LIMITS } from '../limits.ts';
import { newSecret } from './seats.ts';

export interface RoomStore {
  /** A room's lines, or none. From now on no other process can write them. */
  take(id: string): Promise<string[]>;
  /** Puts one line in the place of all. False if another process has taken the room. */
  replace(id: string, line: string): Promise<boolean>;
  /** Adds a line to the `count` that were written. False if they are lost, or no longer this process's. */
  append(id: string, line: string, count: number): Promise<boolean>;
  remove(id: string): Promise<void>;
}

const STORED_FILE = /^[\da-f]{32}\.jsonl(\.part)?$/;
const SWEEP_MS = 60 * 60 * 1000;

async function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw thrown;
  }
}

async function removeIfStale(path: string): Promise<void> {
  const found = await unlessMissing(stat(path));
  if (found && Date.now() - found.mtimeMs > 1000 * ONLINE_LIMITS.stored) await rm(path, { force: true });
}

/** Rejects unless `folder` can be written. It deletes the rooms that have waited too long, and no other file. */
export async function folderStore(folder: string): Promise<RoomStore> {
  const pathOf = (id: string): string => join(folder, `${id}.jsonl`);
  const sweep = async (): Promise<void> => {
    for (const name of await readdir(folder))
      if (STORED_FILE.test(name)) await removeIfStale(join(folder, name));
  };
  const store: RoomStore = {
    async take(id) {
      await removeIfStale(pathOf(id));
      const text = await unlessMissing(readFile(pathOf(id), 'utf8'));
      // What follows the last line's end was cut short by a crash, so no player was told of it.
      return text?.split('\n').slice(0, -1) ?? [];
    },
    async replace(id, line) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(`${pathOf(id)}.part`, `${line}\n`, { mode: 0o600 });
      await rename(`${pathOf(id)}.part`, pathOf(id));
      return true;
    },
    async append(id, line) {
      const written = writeFile(pathOf(id), `${line}\n`, { flag: constants.O_WRONLY | constants.O_APPEND });
      return (await unlessMissing(written.then(() => true))) ?? false;
    },
    remove: (id) => rm(pathOf(id), { force: true }),
  };
  const trial = newSecret(16);
  await store.replace(trial, '');
  await store.remove(trial);
  await sweep();
  // A folder that has gone bad is reported by the rooms that write to it.
  setInterval(() => void sweep().catch(() => {}), SWEEP_MS).unref();
  return store;
}
