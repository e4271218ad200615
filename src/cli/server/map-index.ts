import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { mapsAmong } from '../../level/is-map.ts';
import { DISK } from '../disk.ts';

/** The text of `maps/index.json`. */
export async function indexOf(folder: string): Promise<string> {
  const paths = (await readdir(folder, { recursive: true }))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path));
  return JSON.stringify({
    maps: await mapsAmong(paths, (path) => DISK.read(join(folder, path))),
    projects: paths.filter((path) => path.endsWith('.tiled-project')),
  });
}
