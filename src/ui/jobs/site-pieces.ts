import { type PieceLibrary, openPieces } from '../../generator/pieces/library.ts';
import { PIECES_FOLDER } from '../../save/map-archive.ts';
import { siteIndex, siteMapFiles } from '../site-maps.ts';

let library: PieceLibrary | undefined;

/** Without the project, whose defaults could make one seed differ between machines. */
export async function sitePieces(): Promise<PieceLibrary> {
  if (library) return library;
  const index = await siteIndex();
  return (library = await openPieces(
    { read: siteMapFiles(index).read },
    `maps/${PIECES_FOLDER}`,
    index.pieces ?? [],
  ));
}
