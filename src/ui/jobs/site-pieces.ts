import { openPieces, type PieceLibrary } from '../../generator/pieces/library.ts';
import { loadSeason, ownSeason, type SeasonScenario } from '../../jobs/scenario.ts';
import { PIECES_FOLDER } from '../../level/is-map.ts';
import type { LoadedPack } from '../../level/load-pack.ts';
import { exportedAdventure } from '../exported.ts';
import { siteIndex, siteMapFiles, siteMenu } from '../site-maps.ts';

let library: PieceLibrary | undefined;
let season: SeasonScenario | undefined;

/** Without the project, whose defaults could make one seed differ between machines. */
async function piecesWith(pack?: LoadedPack): Promise<PieceLibrary> {
  const index = await siteIndex();
  return openPieces({ read: siteMapFiles(index).read }, `maps/${PIECES_FOLDER}`, index.pieces ?? [], pack);
}

export async function sitePieces(): Promise<PieceLibrary> {
  return (library ??= await piecesWith());
}

/** The game's own, or that of an export. */
export async function siteSeason(): Promise<SeasonScenario> {
  const file = (await siteMenu()).season && exportedAdventure()?.map;
  if (!file) return (season ??= ownSeason(await sitePieces()));
  const { read } = siteMapFiles(await siteIndex());
  return (season ??= await loadSeason(`maps/${file}`, read, (_folder, pack) => piecesWith(pack)));
}
