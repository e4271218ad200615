import { FILE_FAULTS } from '../../text/authoring.ts';
import type { ReadFile } from '../../tiled/files.ts';

/** Files from a server, each fetched once. */
export interface Fetched {
  readonly read: ReadFile;
  /** Drops these files from the cache, or all if none are named. False if none of them had been read. */
  readonly forget: (paths?: readonly string[]) => boolean;
}

async function fetchFile(path: string, address: string): Promise<Uint8Array | undefined> {
  const response = await fetch(address, { cache: 'no-cache' });
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  if (response.status === 404) return undefined;
  // An image in a format that is not served gets a placeholder, like any that cannot be shown.
  if (response.status === 403 && !/\.(json|xml|txt|ink)$/i.test(path)) return new Uint8Array();
  const isWords = response.headers.get('content-type') === 'application/octet-stream';
  throw new Error(isWords ? await response.text() : FILE_FAULTS.serverAnswered(response.status));
}

export function fetched(addressOf: (path: string) => string): Fetched {
  // A file that could not be fetched stays listed, as undefined, and is tried again.
  const files = new Map<string, ReturnType<ReadFile> | undefined>();
  return {
    read(path) {
      const coming = files.get(path) ?? fetchFile(path, addressOf(path));
      files.set(path, coming);
      coming.catch(() => files.set(path, undefined));
      return coming;
    },
    forget(paths = [...files.keys()]) {
      const known = paths.filter((path) => files.has(path));
      for (const path of known) files.set(path, undefined);
      return known.length > 0;
    },
  };
}
