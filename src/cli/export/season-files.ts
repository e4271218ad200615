// The files that a season uses, laid out as the game's own are: its pieces in pieces/, beside their tilesets.
import { posix } from 'node:path';
import { generateJob } from '../../generator/generate.ts';
import { drawJob } from '../../generator/job.ts';
import { MAP_ENDING, readAllPieces, TABLES_FILE } from '../../generator/pieces/library.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { PIECES_FOLDER } from '../../level/is-map.ts';
import { loadMap } from '../../level/load-map.ts';
import type { MapFiles } from '../../tiled/files.ts';
import { hasAudio } from '../../level/load-pack.ts';
import { DISK } from '../disk.ts';
import { pathsUnder } from '../map-server/map-index.ts';
import { isServable } from '../map-server/servable.ts';
import type { AdventureFiles } from './adventure-files.ts';
import { withoutEditorSettings } from './editor-settings.ts';

const SEASON_FILE = 'season.yaml';
const PACK_FOLDER = 'pack';

/** Whatever the pieces and a map of each setting refer to. Each piece must be sound. */
async function filesOfPieces(
  { library, pack }: SeasonScenario,
  pieces: readonly string[],
): Promise<string[]> {
  await readAllPieces(library);
  const used = new Set([`${library.folder}/${TABLES_FILE}`]);
  const add = async (path: string, files: MapFiles): Promise<void> => {
    for (const file of (await loadMap(path, files, pack)).files) used.add(file);
  };
  for (const piece of pieces) await add(`${library.folder}/${piece}`, library.files);
  for (const setting of Object.keys(library.tables.settings)) {
    const made = await generateJob(library, drawJob(library.tables, 0, { setting }));
    await add(made.path, made.files);
    used.delete(made.path);
  }
  return [...used].filter((file) => !pack?.files.includes(file));
}

/** The innermost folder that holds them all. */
function commonFolder(files: readonly string[]): string {
  let folder = posix.dirname(files[0]!);
  while (files.some((file) => posix.relative(folder, file).startsWith('../'))) folder = posix.dirname(folder);
  return folder;
}

export async function seasonFiles(scenario: SeasonScenario): Promise<AdventureFiles> {
  const { rules, library, pack } = scenario;
  const pieces = (await pathsUnder(library.folder)).filter((path) => MAP_ENDING.test(path));
  const besidePieces = (file: string): string => {
    const path = posix.join(PIECES_FOLDER, posix.relative(library.folder, file));
    if (path.startsWith('../'))
      throw new Error(`${file}: it must be in the folder that holds the folder of pieces.`);
    return path;
  };
  const inPack = (file: string): string =>
    posix.join(PACK_FOLDER, posix.relative(commonFolder(pack!.files), file));
  const places = [
    ...(await filesOfPieces(scenario, pieces)).map((file) => [file, besidePieces(file)] as const),
    ...(pack?.files ?? []).map((file) => [file, inPack(file)] as const),
  ];
  const written = { ...rules, pieces: undefined, content: pack && inPack(pack.path) };
  const [files, leftOut] = [
    new Map<string, Uint8Array>([[SEASON_FILE, Buffer.from(JSON.stringify(written))]]),
    [] as string[],
  ];
  for (const [file, place] of places) {
    const bytes = await DISK.read(file).catch(() => undefined);
    if (bytes && (await isServable(file, bytes))) files.set(place, withoutEditorSettings(file, bytes));
    else if (bytes) leftOut.push(file);
  }
  return {
    map: SEASON_FILE,
    files,
    leftOut,
    pieces,
    audioPack: hasAudio(pack?.media) ? written.content : undefined,
  };
}
