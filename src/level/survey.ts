import type { TiledMap } from '../tiled/model.ts';
import type { Problems } from '../tiled/problems.ts';
import type { SizeCheck } from './limits.ts';
import type { Piece } from './pieces.ts';
import type { Scenery } from './scenery.ts';
import type { Content } from '../content/content.ts';

/** What has been found so far on a walk through a map's layers. */
export interface Survey {
  readonly map: TiledMap;
  readonly content: Content;
  readonly problems: Problems;
  readonly tally: SizeCheck;
  readonly pieces: Piece[];
  readonly scenery: Scenery;
}

export function addPiece(survey: Survey, piece: Piece): void {
  if (piece.meaning.class === 'Unit') survey.tally.addUnit(piece.where);
  else survey.tally.addOutline(piece.outline, piece.where);
  survey.pieces.push(piece);
}
