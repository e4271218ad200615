// A piece with east and west changed over. Props and walls keep their pictures, which are lit from the north-west.
import type { Point } from '../../geometry/point.ts';
import { FLIP_X, withoutFlags } from '../../tiled/gid.ts';
import { type Palette, TILE_PIXELS } from './palette.ts';
import type { MapPiece, PlainObject } from './piece.ts';

const [EAST, WEST] = [2, 8];
/** Pixels from the middle of a picture within which a prop's foot is taken for its own, as a trunk's for a shade. */
const SAME_FOOT = 10;

/** In pixels. Undefined for all but a prop with an outline. */
export function footOf({ feet }: Palette, { gid = 0, x, y, width, height }: PlainObject): Point | undefined {
  const foot = feet.get(withoutFlags(gid));
  return foot && { x: x + width * (gid & FLIP_X ? 1 - foot.x : foot.x), y: y - height * (1 - foot.y) };
}

/** A wall becomes its like with the opposite arm. Anything flat is flipped. */
function mirroredGid({ brushTiles }: Palette, gid: number): number {
  const tile = brushTiles.get(gid);
  if (!tile) return (gid ^ FLIP_X) >>> 0;
  if (Boolean(tile.mask & EAST) === Boolean(tile.mask & WEST)) return gid;
  const mask = tile.mask ^ (EAST | WEST);
  const like = tile.brush.tiles.find(
    (other) => other.mask === mask && other.probability === tile.probability,
  );
  return like?.gid ?? (gid ^ FLIP_X) >>> 0;
}

export function mirroredPiece(palette: Palette, piece: MapPiece): MapPiece {
  const { width, corners, area } = piece;
  const across = ({ x, y }: Point): Point => ({ x: width - x, y });
  const turned = (points: readonly Point[]): Point[] => points.map(({ x, y }) => ({ x: 0 - x, y }));
  const feet = piece.layers.flatMap(({ objects }) => objects.flatMap((one) => footOf(palette, one) ?? []));

  const mirroredObject = <T extends PlainObject>(object: T): T => {
    const { x, y, gid, polygon, polyline } = object;
    const middle = x + object.width / 2;
    const isUnder = (foot: Point): boolean =>
      Math.abs(foot.x - middle) <= SAME_FOOT && foot.y <= y && foot.y >= y - object.height;
    const pivot = (gid ? (footOf(palette, object) ?? feet.find(isUnder))?.x : undefined) ?? middle;
    return {
      ...object,
      x: Math.round(width * TILE_PIXELS - 2 * pivot) + x,
      ...(polygon && { polygon: turned(polygon) }),
      ...(polyline && { polyline: turned(polyline) }),
    };
  };

  return {
    ...piece,
    corners: corners.map((_, n) => corners[n + width - 2 * (n % (width + 1))]!),
    layers: piece.layers.map(({ header, chance, cells, objects }) => ({
      header: { ...header, offsetx: 0 - header.offsetx },
      chance,
      cells: cells.map(({ x, y, gid }) => ({ x: width - 1 - x, y, gid: mirroredGid(palette, gid) })),
      objects: objects.map(mirroredObject),
    })),
    posts: piece.posts.map(across),
    entrances: piece.entrances.map(across),
    area: area && { ...area, left: width - area.right, right: width - area.left },
  };
}
