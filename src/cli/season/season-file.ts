import { resolve } from 'node:path';
import { loadSeason, ownSeason, type SeasonScenario } from '../../jobs/scenario.ts';
import { DISK } from '../disk.ts';
import { piecesOnDisk } from '../generate.ts';
import { mapPath } from '../map-path.ts';

export function isSeasonFile(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** The game's own, unless a file is named. */
export async function seasonOnDisk(file?: string): Promise<SeasonScenario> {
  if (file === undefined) return ownSeason(await piecesOnDisk());
  return loadSeason(mapPath(resolve(file)), DISK.read, piecesOnDisk);
}
