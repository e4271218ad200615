import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { MapFiles } from '../../src/tiled/files.ts';

export const PITFALLS = 'test/fixtures/pitfalls';

/** Maps saved by other people. Their licences keep them out of this repository. */
export const PUBLIC_MAPS = '../shared/tiled/public';

export const disk: MapFiles = {
  read: async (path) => (existsSync(path) ? readFile(path) : undefined),
  async findProject(mapPath) {
    const folder = posix.dirname(mapPath);
    const name = (await readdir(folder)).find((file) => file.endsWith('.tiled-project'));
    return name && `${folder}/${name}`;
  },
};

/** Files by path: bytes, text, or a value to save as JSON. */
export function inMemory(files: Record<string, unknown>): MapFiles {
  return {
    async read(path) {
      const file = Object.hasOwn(files, path) ? files[path] : undefined;
      if (file === undefined || file instanceof Uint8Array) return file;
      return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
    },
    findProject: async () => Object.keys(files).find((path) => path.endsWith('.tiled-project')),
  };
}

/** Why the tests of the public maps are skipped, if they are. */
export const PUBLIC_MAPS_SKIPPED = existsSync(PUBLIC_MAPS) ? '' : `${PUBLIC_MAPS} is absent`;
