// The files that an adventure uses, under paths that say nothing of where it is kept.
import { dirname, relative, resolve, sep } from 'node:path';
import { hasAudio } from '../../level/load-pack.ts';
import { loadScenario } from '../../level/load-scenario.ts';
import type { MapFiles } from '../../tiled/files.ts';
import { DISK, passed } from '../disk.ts';
import { mapPath } from '../map-path.ts';
import { isServable } from '../map-server/servable.ts';
import { withoutEditorSettings } from './editor-settings.ts';

export interface AdventureFiles {
  /** The path of the first map, or of the season. */
  readonly map: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Files that a map names, but which are of no kind that the game reads. */
  readonly leftOut: readonly string[];
  /** The path of the pack, if it has sounds or music. */
  readonly audioPack?: string;
  /** For a season, as a `MapIndex` lists them. */
  readonly pieces?: readonly string[];
}

/** The folders that hold `path`, innermost first. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** Whether the adventure finds every one of `files` by the paths written in them, as the page will have to. */
async function isComplete(map: string, files: AdventureFiles['files']): Promise<boolean> {
  const project = [...files.keys()].find((path) => path.endsWith('.tiled-project'));
  const source: MapFiles = {
    read: (path) => Promise.resolve(files.get(path)),
    findProject: () => Promise.resolve(project),
  };
  const loaded = await loadScenario(map, source);
  return loaded.ok && [...files.keys()].every((path) => loaded.files.includes(path));
}

/** Paths are from the innermost folder that all the adventure's own paths stay inside. */
export async function adventureFiles(first: string): Promise<AdventureFiles> {
  const map = resolve(first);
  const loaded = await loadScenario(mapPath(map), DISK);
  if (!loaded.ok) passed(loaded);
  const pack = loaded.first.ok ? loaded.first.pack : undefined;
  const used = new Map<string, Uint8Array>();
  const leftOut: string[] = [];
  for (const path of loaded.files) {
    const bytes = await DISK.read(path).catch(() => undefined);
    if (bytes && (await isServable(path, bytes))) used.set(resolve(path), withoutEditorSettings(path, bytes));
    else if (bytes) leftOut.push(mapPath(relative('.', path)));
  }
  for (const root of foldersAbove(map)) {
    const from = (path: string): string => mapPath(relative(root, path));
    if ([...used.keys()].some((path) => relative(root, path).startsWith(`..${sep}`))) continue;
    const files = new Map([...used].map(([path, bytes]) => [from(path), bytes]));
    const audioPack = hasAudio(pack?.media) ? from(resolve(pack!.path)) : undefined;
    if (await isComplete(from(map), files)) return { map: from(map), files, leftOut, audioPack };
  }
  throw new Error(
    `${first} cannot be exported. It may use only Tiled files, images, sheets, sounds, .ink files and .yaml files, and one project.`,
  );
}
