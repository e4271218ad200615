import type { Point } from '../../geometry/point.ts';
import type { Source } from '../../level/pieces.ts';
import type { TiledObject } from '../../tiled/model.ts';

export type Look = 'whole' | 'worn' | 'broken' | 'open' | 'gone';

/** Tells one picture on the map from all others: an object, or a cell of a layer. */
export type ArtId = TiledObject | string;

export function cellId(layer: number, x: number, y: number): string {
  return `${layer}:${x},${y}`;
}

/** The state of each shape that is not whole, and so of the picture that it belongs to. */
export class Looks {
  /** Objects that the story keeps away. */
  readonly hidden = new Set<TiledObject>();
  /** Metres by which carts have moved. */
  readonly shifts = new Map<TiledObject, Point>();
  readonly #sources: readonly Source[];
  readonly #byArt = new Map<ArtId, Map<number, Look>>();

  constructor(sources: readonly Source[]) {
    this.#sources = sources;
  }

  /** Gives whether anything changed. A shape that is not the map's own, such as raised cover, is ignored. */
  set(shapeId: number, look: Look): boolean {
    if (!this.#sources[shapeId] || this.ofShape(shapeId) === look) return false;
    const art = this.#artOf(shapeId);
    this.#byArt.set(art, (this.#byArt.get(art) ?? new Map<number, Look>()).set(shapeId, look));
    return true;
  }

  ofShape(shapeId: number): Look {
    return this.#byArt.get(this.#artOf(shapeId))?.get(shapeId) ?? 'whole';
  }

  /** One picture may stand for several shapes, as a window does. */
  ofArt(art: ArtId): Look[] {
    return [...(this.#byArt.get(art)?.values() ?? [])];
  }

  #artOf(shapeId: number): ArtId {
    const { layer, object, cell } = this.#sources[shapeId]!;
    return object ?? cellId(layer, cell!.x, cell!.y);
  }
}
