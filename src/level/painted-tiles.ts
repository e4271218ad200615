import { mapOutline, type Outline, rectangle } from '../geometry/outline.ts';
import type { Point } from '../geometry/point.ts';
import { forEachCell } from '../tiled/chunks.ts';
import { findTile, type FoundTile, lostTile, withoutFlags } from '../tiled/gid.ts';
import type { TileLayer } from '../tiled/model.ts';
import { chained, shift, tileInCell } from '../tiled/placement.ts';
import { inLayer, quoted } from '../tiled/problems.ts';
import { merged, type Slab } from './merge.ts';
import { isRectangle } from './outlines.ts';
import { type ObjectPart, partsOf } from './parts.ts';
import { type SceneryRole, sceneryRoleOf } from './scenery.ts';
import { addPiece, type Survey } from './survey.ts';

/** Cover breaks piece by piece and a door opens alone, so neither is merged. */
const MERGED = new Set(['Wall', 'Blocker', 'Floor']);

/** A part as it lies in the cell at 0, 0. If it merges, `slabs` gathers it with its equals. */
interface Stamp extends ObjectPart {
  readonly outline: Outline;
  readonly where: string;
  readonly slabs?: Slab[];
}

/** Each different tile is read once, however often it is painted. */
export function surveyTiles(survey: Survey, layer: TileLayer, index: number): void {
  const { map, problems } = survey;
  const inThisLayer = inLayer(map.path, layer.name);
  const roles = new Map<number, SceneryRole>();
  const stampsByGid = new Map<number, Stamp[]>();
  const merging = new Map<string, Stamp>();
  let strays = 0;

  function stampsOf(tile: FoundTile, gid: number, cell: Point): Stamp[] {
    const where = `${inThisLayer}, tile ${tile.id} of ${quoted(tile.tileset.name)}`;
    const subject = {
      where,
      at: { x: cell.x + 0.5, y: cell.y + 0.5 },
      map,
      content: survey.content,
      problems,
    };
    const matrix = chained(tileInCell(tile, gid, map.tileSize), shift(layer.offset.x, layer.offset.y));
    const parts = partsOf({ layer, tile, matrix }, subject);
    const role = sceneryRoleOf(parts, tile, gid, subject);
    if (role) roles.set(gid, role);
    return parts.flatMap(({ meaning, name, outline }): Stamp[] => {
      if (!outline || meaning.class === 'Overhead') return [];
      const stamp = { meaning, name, outline, where };
      if (!MERGED.has(meaning.class) || !isRectangle(outline)) return [stamp];
      const key = JSON.stringify([name, Object.entries(meaning).sort(([a], [b]) => (a < b ? -1 : 1))]);
      if (!merging.has(key)) merging.set(key, { ...stamp, slabs: [] });
      return [{ ...stamp, slabs: merging.get(key)!.slabs }];
    });
  }

  const add = ({ meaning, name, where }: Stamp, outline: Outline, cell: Point): void =>
    addPiece(survey, { meaning, name, where, outline, source: { layer: index, cell, hasArt: true } });

  forEachCell(layer, (gid, x, y) => {
    let stamps = stampsByGid.get(gid);
    if (!stamps) {
      const tile = findTile(map, gid);
      const stray = !tile || (!tile.tile && tile.id >= tile.tileset.tileCount);
      if (stray && strays++ === 0 && !problems.anyError) {
        const cause = `tile number ${withoutFlags(gid)}, at ${x}, ${y}, is in none of the map's tilesets.`;
        problems.warn(inThisLayer, cause, { x: x + 0.5, y: y + 0.5 });
      }
      // Whatever was painted on a layer of walls is a wall, even if its picture is lost.
      stampsByGid.set(gid, (stamps = stampsOf(tile ?? lostTile(map, gid), gid, { x, y })));
    }
    for (const stamp of stamps) {
      if (stamp.slabs) extend(stamp.slabs, stamp.outline, x, y);
      else
        add(
          stamp,
          mapOutline(stamp.outline, (point) => ({ x: point.x + x, y: point.y + y })),
          { x, y },
        );
    }
  });

  for (const stamp of merging.values()) {
    for (const { cell, ...box } of merged(stamp.slabs!)) add(stamp, rectangle(box), cell);
  }
  survey.scenery.tiles.set(index, roles);
}

/** Runs are joined as they are met, so that a million cells never become a million rectangles. */
function extend(slabs: Slab[], { box }: Outline, x: number, y: number): void {
  const last = slabs.at(-1);
  if (last?.right === x + box.left && last.top === y + box.top && last.bottom === y + box.bottom) {
    last.right = x + box.right;
  } else {
    slabs.push({
      left: x + box.left,
      top: y + box.top,
      right: x + box.right,
      bottom: y + box.bottom,
      cell: { x, y },
    });
  }
}
