import { type PieceLibrary, openPieces } from '../../generator/pieces/library.ts';
import { siteIndex, siteMapFiles } from '../site-maps.ts';
import { PIECES_FOLDER } from '../../level/is-map.ts';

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
