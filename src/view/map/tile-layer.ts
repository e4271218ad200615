import { type Box, grown } from '../../geometry/box.ts';
import { forEachCell } from '../../tiled/chunks.ts';
import type { TiledMap, TileLayer } from '../../tiled/model.ts';
import { chained, shift, tileInCell } from '../../tiled/placement.ts';
import { cellId } from './looks.ts';
import { boxUnder, overlap, type Painter } from './stroke.ts';
import { layerToMetres, type PlacedTile, type PaintContext, tileOf, tileStroke } from './tile-stroke.ts';

/** The most cells by which a painted tile can stick out of its own. */
export function tileReach({ tilesets, tileSize }: TiledMap): number {
  let pixels = 0;
  for (const { tileSize: own, tiles, offset } of tilesets) {
    for (const { width, height } of [own, ...[...tiles.values()].flatMap(({ picture }) => picture ?? [])]) {
      pixels = Math.max(pixels, Math.max(width, height) + Math.max(Math.abs(offset.x), Math.abs(offset.y)));
    }
  }
  return Math.ceil(pixels / Math.min(tileSize.width, tileSize.height));
}

export function tileLayerPainter(
  context: PaintContext,
  layer: TileLayer,
  index: number,
  reach: number,
): Painter {
  const { map, scenery } = context.loaded;
  const roles = scenery.tiles.get(index);
  const toMetres = layerToMetres(map, layer);
  const [, , , , offsetX, offsetY] = toMetres;
  const across = map.renderOrder.startsWith('right') ? 1 : -1;
  const down = map.renderOrder.endsWith('down') ? 1 : -1;
  const atOrigin: PlacedTile['matrix'] = (tile, gid, picture) =>
    chained(tileInCell(tile, gid, map.tileSize, picture), toMetres);

  const boxes = new Map<number, Box>();
  const boxOf = (gid: number): Box => {
    if (!boxes.has(gid)) {
      const tile = tileOf(map, gid);
      boxes.set(gid, boxUnder(atOrigin(tile, gid, tile.size), tile.size));
    }
    return boxes.get(gid)!;
  };

  return (area) => {
    const within = (x: number, y: number): Box => ({
      left: area.left - x,
      top: area.top - y,
      right: area.right - x,
      bottom: area.bottom - y,
    });
    const cells: { gid: number; x: number; y: number }[] = [];
    const gather = (gid: number, x: number, y: number): void => {
      if (roles?.get(gid)?.kind !== 'unit' && overlap(boxOf(gid), within(x, y))) cells.push({ gid, x, y });
    };
    forEachCell(layer, gather, grown(within(Math.round(offsetX), Math.round(offsetY)), reach + 1));
    cells.sort((a, b) => (a.y - b.y) * down || (a.x - b.x) * across);

    return cells.map(({ gid, x, y }) => {
      const role = roles?.get(gid);
      return tileStroke(context, {
        id: cellId(index, x, y),
        gid,
        layer,
        role: role && { ...role, foot: role.foot + y },
        cell: { x, y },
        opacity: layer.opacity,
        matrix: (...placing) => chained(atOrigin(...placing), shift(x, y)),
      });
    });
  };
}
