// A part of a map, as the generator holds it. Its gids are the palette's.
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Size } from '../../tiled/model.ts';

export type PlainProperties = Readonly<Record<string, string | number | boolean | undefined>>;

/** An object in the shape of Tiled's JSON, so in pixels. */
export interface PlainObject extends Point, Size {
  readonly name: string;
  readonly type: string;
  readonly properties: PlainProperties;
  readonly rotation?: number;
  readonly visible?: boolean;
  readonly gid?: number;
  readonly point?: boolean;
  readonly ellipse?: boolean;
  readonly capsule?: boolean;
  readonly polygon?: readonly Point[];
  readonly polyline?: readonly Point[];
}

/** Layers of different pieces become one when all of this is the same. */
export interface LayerHeader {
  readonly name: string;
  readonly class: string;
  readonly properties: PlainProperties;
  readonly offsetx: number;
  readonly offsety: number;
  readonly opacity: number;
  readonly visible: boolean;
}

export interface PieceLayer {
  readonly header: LayerHeader;
  /** That it is there, as for each of its objects. */
  readonly chance: number;
  readonly cells: readonly (Point & { readonly gid: number })[];
  readonly objects: readonly (PlainObject & { readonly chance: number })[];
}

/** Where an objective may be. */
export interface NamedArea extends Box {
  /** As it reads in a sentence: "the barnyard". */
  readonly name: string;
}

/** Its size and its markers are in metres. */
export interface MapPiece extends Size {
  readonly path: string;
  /** For each corner of the grid, row by row, a bit for each of the palette's terrains. */
  readonly corners: readonly number[];
  /** All but the terrain. */
  readonly layers: readonly PieceLayer[];
  /** Where an enemy may stand. */
  readonly posts: readonly Point[];
  /** Where a footpath may begin. */
  readonly entrances: readonly Point[];
  readonly area?: NamedArea;
  readonly mayMirror: boolean;
}

/** The most, in metres, that leaves room for the road and the party on the smallest map. */
export const LARGEST_PIECE: Size = { width: 20, height: 15 };
/** Metres each way: room for a whole party. */
export const SMALLEST_AREA = 3;
