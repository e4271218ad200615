import type { Outline } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import type { TiledObject } from '../tiled/model.ts';
import type { ObjectPart } from './parts.ts';

/** The object or the painted cell that a shape came from. */
export interface Source {
  /** An index into the map's layers. */
  readonly layer: number;
  readonly object?: TiledObject;
  /** In tiles. For a shape merged from many cells, one of them. */
  readonly cell?: Point;
  /** Whether it came from a tile. Otherwise there is only its outline to draw. */
  readonly hasArt: boolean;
}

/** A part in its place on the map. */
export interface Piece extends ObjectPart {
  readonly outline: Outline;
  readonly source: Source;
  /** The file, layer and object, for messages. */
  readonly where: string;
}

/** Tiled never gives an object's id to another. A painted cell has none, nor has an object that was written without one. */
export function objectIdOf({ source: { object } }: Piece): string | undefined {
  return object?.id ? `#${object.id}` : undefined;
}
