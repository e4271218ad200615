import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { mapsAmong } from '../../level/is-map.ts';
import type { MapIndex } from '../../save/map-archive.ts';
import { DISK } from '../disk.ts';

/** All that is under `folder` and not hidden. */
export async function pathsUnder(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true }))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path));
}

export async function indexOf(folder: string): Promise<MapIndex> {
  const paths = await pathsUnder(folder);
  return {
    maps: await mapsAmong(paths, (path) => DISK.read(join(folder, path))),
    projects: paths.filter((path) => path.endsWith('.tiled-project')),
  };
}
