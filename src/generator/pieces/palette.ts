// The tilesets that pieces are drawn with: their terrain brushes, and where each prop stands.
import { z } from 'zod';
import type { Point } from '../../geometry/point.ts';
import { parseDocument } from '../../tiled/document.ts';
import { arrayOf, checked, count, objectOf, real, text } from '../../tiled/fields.ts';
import type { ReadFile } from '../../tiled/files.ts';
import { MapError } from '../../tiled/problems.ts';

export const TILE_PIXELS = 32;
const ROOM_PER_TILESET = 10_000;

/** A tile's corners, in the order of a mask's bits: clockwise from the north-east. */
export const TILE_CORNERS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: 0, y: 0 },
];

export interface BrushTile {
  readonly gid: number;
  readonly brush: TerrainBrush;
  /** The corners that it covers or, for a wall, its arms clockwise from north. */
  readonly mask: number;
  readonly probability: number;
}

export interface TerrainBrush {
  readonly name: string;
  /** Ground is painted by corners, and walls by edges. */
  readonly isGround: boolean;
  readonly tiles: BrushTile[];
}

export interface Palette {
  readonly tilesets: readonly { readonly path: string; readonly firstGid: number }[];
  /** The brushes for ground, lowest first. The first lies under everything. */
  readonly terrains: readonly TerrainBrush[];
  /** The brushes for walls. */
  readonly walls: readonly TerrainBrush[];
  readonly brushTiles: ReadonlyMap<number, BrushTile>;
  /** By gid: the middle of a prop's outline, as shares of its picture from the top left. */
  readonly feet: ReadonlyMap<number, Point>;
}

const Shape = objectOf({ x: real, y: real, width: real.default(0), height: real.default(0) });
const SavedTile = objectOf({
  id: count,
  probability: real.default(1),
  imagewidth: count.optional(),
  imageheight: count.optional(),
  objectgroup: objectOf({ objects: arrayOf(Shape) }).optional(),
});
const WangTile = objectOf({ tileid: count, wangid: z.array(count) });
const Saved = objectOf({
  tiles: arrayOf(SavedTile).default([]),
  wangsets: arrayOf(objectOf({ name: text, type: text, wangtiles: arrayOf(WangTile) })).default([]),
});

export async function loadPalette(paths: readonly string[], read: ReadFile): Promise<Palette> {
  const tilesets = paths.map((path, n) => ({ path, firstGid: 1 + n * ROOM_PER_TILESET }));
  const [brushes, feet] = [[] as TerrainBrush[], new Map<number, Point>()];
  for (const { path, firstGid } of tilesets) {
    const bytes = await read(path);
    if (!bytes) throw new MapError(path, 'there is no such file.');
    const { tiles, wangsets } = checked(Saved, parseDocument(path, bytes).body, path);
    const probabilities = new Map(tiles.map(({ id, probability }) => [id, probability]));
    for (const { id, imagewidth, imageheight, objectgroup } of tiles) {
      const [shape] = objectgroup?.objects ?? [];
      if (!shape?.width || !imagewidth || !imageheight) continue;
      const { x, y, width, height } = shape;
      feet.set(firstGid + id, { x: (x + width / 2) / imagewidth, y: (y + height / 2) / imageheight });
    }
    for (const { name, type, wangtiles } of wangsets) {
      const brush: TerrainBrush = { name, isGround: type === 'corner', tiles: [] };
      for (const { tileid, wangid } of wangtiles) {
        // Tiled lists eight places clockwise from north: edges are the even ones and corners the odd.
        const bits = [0, 1, 2, 3].filter((bit) => wangid[2 * bit + Number(brush.isGround)]);
        const mask = bits.reduce((sum, bit) => sum + (1 << bit), 0);
        brush.tiles.push({
          gid: firstGid + tileid,
          brush,
          mask,
          probability: probabilities.get(tileid) ?? 1,
        });
      }
      brushes.push(brush);
    }
  }
  const brushTiles = new Map(brushes.flatMap(({ tiles }) => tiles.map((tile) => [tile.gid, tile] as const)));
  const [terrains, walls] = [
    brushes.filter(({ isGround }) => isGround),
    brushes.filter(({ isGround }) => !isGround),
  ];
  return { tilesets, terrains, walls, brushTiles, feet };
}
