import { forEachCell } from './chunks.ts';
import type { TiledMap } from './model.ts';

/** Hidden layers count; a tile's collision shapes are not objects. */
export interface Counts {
  readonly tileLayers: number;
  readonly tiles: number;
  readonly objects: number;
}

export function countMap(map: TiledMap): Counts {
  const counts = { tileLayers: 0, tiles: 0, objects: 0 };
  for (const layer of map.layers) {
    if (layer.kind === 'objects') counts.objects += layer.objects.length;
    if (layer.kind !== 'tiles') continue;
    counts.tileLayers++;
    forEachCell(layer, () => counts.tiles++);
  }
  return counts;
}
