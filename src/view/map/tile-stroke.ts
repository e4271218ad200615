import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { LoadedMap } from '../../level/load-map.ts';
import type { SceneryRole } from '../../level/scenery.ts';
import { findTile, type FoundTile, lostTile } from '../../tiled/gid.ts';
import type { Layer, Size, TiledMap } from '../../tiled/model.ts';
import type { Matrix } from '../../tiled/placement.ts';
import { DEPTH, standingDepth } from '../scale.ts';
import type { ArtId, Looks } from './looks.ts';
import { boxUnder, stamp, type Stroke } from './stroke.ts';
import { frameAt, type TilePictures } from './tile-pictures.ts';

/** What every painter of one map draws from. */
export interface PaintContext {
  readonly loaded: LoadedMap;
  readonly pictures: TilePictures;
  readonly looks: Looks;
  readonly roofAt: (cell: Point) => string | undefined;
}

/** A tile in a cell or as an object. */
export interface PlacedTile {
  readonly id: ArtId;
  readonly gid: number;
  readonly layer: Layer;
  /** Its `foot` is from the top of the map. */
  readonly role?: SceneryRole;
  readonly cell?: Point;
  readonly opacity: number;
  /** From the pixels of a picture of that size to metres. */
  readonly matrix: (tile: FoundTile, gid: number, picture: Size) => Matrix;
}

/** Standing art fades for a figure only if it reaches this many metres up the screen from its foot. */
const TALL_ART = 1.25;
/** The opacity of a door or of broken cover that has no picture for that state. */
const GHOST = 0.35;

export function tileOf(map: TiledMap, gid: number): FoundTile {
  return findTile(map, gid) ?? lostTile(map, gid);
}

/** From a layer's pixels to metres. */
export function layerToMetres({ tileSize: { width, height } }: TiledMap, { offset }: Layer): Matrix {
  return [1 / width, 0, 0, 1 / height, offset.x / width, offset.y / height];
}

export function tileStroke(context: PaintContext, placed: PlacedTile): Stroke {
  const { role, layer } = placed;
  const looks = role ? context.looks.ofArt(placed.id) : [];
  const [open, broken] = [looks.includes('open'), looks.filter((look) => look === 'broken').length];
  const flattened = broken > 0 && broken === role?.shapes;
  const other = open ? role?.opened : broken > 0 ? role?.broken : undefined;
  const worn = other === undefined && (broken > 0 || looks.includes('worn'));

  const gid = other ?? placed.gid;
  const tile = tileOf(context.loaded.map, gid);
  const box = boxUnder(placed.matrix(tile, gid, tile.size), tile.size);
  return {
    box,
    ...(flattened ? {} : standing(context, placed, box)),
    opacity: placed.opacity * (other === undefined && (open || flattened) ? GHOST : 1),
    blend: layer.blend,
    frame: tile.tile?.frames.length ? (timeMs) => frameAt(tile, timeMs).id : undefined,
    paint(brush, timeMs) {
      const frame = frameAt(tile, timeMs);
      stamp(
        brush,
        context.pictures.tile(frame, layer.tint, worn),
        frame.size,
        placed.matrix(tile, gid, frame.size),
      );
    },
  };
}

function standing(
  { roofAt }: PaintContext,
  { role, id, cell }: PlacedTile,
  box: Box,
): Pick<Stroke, 'depth' | 'fade' | 'showsOver'> {
  if (!role || role.kind === 'flat') return { showsOver: Infinity };
  if (role.kind === 'overhead') {
    const roof = roofAt(cell ?? { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });
    return { depth: DEPTH.overhead, fade: { group: roof ?? id, foot: Infinity }, showsOver: Infinity };
  }
  const fade = role.foot - box.top > TALL_ART ? { group: id, foot: role.foot } : undefined;
  // Furniture stays under a roof, even from a higher layer.
  return { depth: standingDepth(role.foot), fade, showsOver: DEPTH.overhead };
}
