import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { PIECES_FOLDER, mapsAmong } from '../../level/is-map.ts';
import { type MapIndex } from '../../save/map-archive.ts';
import { DISK } from '../disk.ts';

/** All that is under `folder` and not hidden. */
export async function pathsUnder(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true }))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path));
}

export async function indexOf(folder: string): Promise<MapIndex> {
  const paths = await pathsUnder(folder);
  const maps = await mapsAmong(paths, (path) => DISK.read(join(folder, path)));
  const isPiece = (path: string): boolean => path.startsWith(`${PIECES_FOLDER}/`);
  return {
    maps: maps.filter((path) => !isPiece(path)),
    pieces: maps.filter(isPiece).map((path) => path.slice(PIECES_FOLDER.length + 1)),
    projects: paths.filter((path) => path.endsWith('.tiled-project')),
  };
}
