import { resolve } from 'node:path';
import { loadSeason, ownSeason, type SeasonScenario } from '../../jobs/scenario.ts';
import { DISK } from '../disk.ts';
import { piecesOnDisk } from '../generate.ts';
import { mapPath } from '../map-path.ts';

/** Why a command that wants a map cannot use a YAML file. */
export const NO_MAP =
  'it is not a Tiled file. Try a season with "long-odds season", and play it from "long-odds export". For a pack, name a map that uses it.';

export function isSeasonFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** The game's own, unless a file is named. */
export async function seasonOnDisk(file?: string): Promise<SeasonScenario> {
  if (file === undefined) return ownSeason(await piecesOnDisk());
  return loadSeason(mapPath(resolve(file)), DISK.read, piecesOnDisk);
}
