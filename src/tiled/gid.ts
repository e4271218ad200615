// A gid numbers a tile across all of a map's tilesets. Its four high bits say how the tile is flipped.
import type { Size, Tile, TiledMap, Tileset } from './model.ts';

export const FLIP_X = 0x8000_0000;
export const FLIP_Y = 0x4000_0000;
export const FLIP_DIAGONAL = 0x2000_0000;
export const FLAGS = 0xf000_0000;

export function withoutFlags(gid: number): number {
  return gid & ~FLAGS;
}

export interface FoundTile {
  readonly tileset: Tileset;
  /** Within its tileset. */
  readonly id: number;
  readonly tile?: Tile;
  readonly size: Size;
}

export function findTile(map: TiledMap, gid: number): FoundTile | undefined {
  const plain = withoutFlags(gid);
  const tileset = map.tilesets.findLast(({ firstGid }) => firstGid <= plain);
  return tileset && tileIn(tileset, plain - tileset.firstGid);
}

/** A sheet may have grown since its tileset was saved, so any id on a sheet is taken on trust. */
export function tileIn(tileset: Tileset, id: number): FoundTile | undefined {
  const tile = tileset.tiles.get(id);
  if (!tile && !tileset.image) return undefined;
  const width = tile?.picture?.width || tileset.tileSize.width || 1;
  const height = tile?.picture?.height || tileset.tileSize.height || 1;
  return { tileset, id, tile, size: { width, height } };
}

/** Stands in for a tile that no tileset has: one cell large, with no picture. */
export function lostTile({ tileSize }: TiledMap, gid: number): FoundTile {
  const tileset: Tileset = {
    name: '',
    className: '',
    properties: new Map(),
    firstGid: 0,
    tileSize,
    tileCount: 0,
    margin: 0,
    spacing: 0,
    offset: { x: 0, y: 0 },
    anchor: { x: 0, y: 1 },
    fitsGrid: false,
    keepsAspect: false,
    tiles: new Map(),
  };
  return { tileset, id: withoutFlags(gid), size: tileSize };
}
