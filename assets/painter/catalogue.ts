import { hash } from '../draw/noise.ts';
import { groundTiles } from '../ground/tiles.ts';
import { allPropTiles } from '../props/tiles.ts';
import type { Tile } from '../tilesets/tile.ts';
import { wallTiles } from '../walls/tiles.ts';

/** Far enough apart that a tileset can grow under a drafted map. */
export const FIRST_GIDS = { ground: 1, walls: 1001, units: 2001, props: 3001 } as const;

/** Every tile, with its global id as its `id`. */
export class Catalogue {
  readonly all: readonly Tile[] = [
    ...groundTiles().map((tile) => ({ ...tile, id: tile.id + FIRST_GIDS.ground })),
    ...wallTiles().map((tile) => ({ ...tile, id: tile.id + FIRST_GIDS.walls })),
    ...allPropTiles().map((tile) => ({ ...tile, id: tile.id + FIRST_GIDS.props })),
  ];

  has(label: string): boolean {
    return this.all.some((tile) => tile.label === label);
  }

  /** One of the tiles with this label and, if given, this brush mask. The place decides which. */
  pick(label: string, x = 0, y = 0, mask?: number): Tile {
    const choices = this.all.filter(
      (tile) => tile.label === label && (mask === undefined || (tile.brush?.mask ?? 0) === mask),
    );
    let left = hash(x, y, label.length) * choices.reduce((sum, tile) => sum + (tile.probability ?? 1), 0);
    const tile = choices.find((each) => (left -= each.probability ?? 1) <= 0);
    if (!tile) throw new Error(`No tile is called "${label}" (at ${x}, ${y}).`);
    return tile;
  }
}
