// A map while it is being put together. Lengths are metres.
import { type Box, grown, squareAt } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Size } from '../../tiled/model.ts';
import type { PieceSet } from '../pieces/library.ts';
import { footOf, mirroredPiece } from '../pieces/mirror.ts';
import { TILE_PIXELS } from '../pieces/palette.ts';
import type { LayerHeader, MapPiece, PlainObject } from '../pieces/piece.ts';
import type { Random } from '../random.ts';

/** What a tile has been given to. It is `reserved` for a wall that is yet to be built. */
export const USE = {
  road: 1,
  path: 2,
  water: 4,
  piece: 8,
  wall: 16,
  prop: 32,
  start: 64,
  row: 128,
  reserved: 256,
} as const;
export const ANY_USE = 511;

export interface CanvasLayer {
  readonly header: LayerHeader;
  /** Row by row. Only a tile layer has them. */
  readonly gids?: number[];
  readonly objects: PlainObject[];
}

export interface PlacedPiece extends Box {
  readonly piece: MapPiece;
  /** Whether it has a wall or a prop. */
  readonly hasSolids: boolean;
}

export function boxOfSize({ x, y }: Point, { width, height }: Size): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function tileBox(at: Point): Box {
  return boxOfSize(at, { width: 1, height: 1 });
}

export function boxMiddle({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Every whole point in a box but those on its south and east edges, row by row. */
function pointsIn({ left, top, right, bottom }: Box): Point[] {
  const points: Point[] = [];
  for (let y = Math.floor(top); y < bottom; y++)
    for (let x = Math.floor(left); x < right; x++) points.push({ x, y });
  return points;
}

export class MapCanvas {
  readonly set: PieceSet;
  readonly random: Random;
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly Point[];
  readonly corners: readonly Point[];
  /** By corner, as in a piece. */
  readonly terrain: number[];
  readonly layers = new Map<string, CanvasLayer>();
  readonly placed: PlacedPiece[] = [];
  /** The middles of walls and props. */
  readonly solids: Point[] = [];
  readonly #uses: Uint16Array;

  constructor(set: PieceSet, random: Random, width: number, height: number) {
    [this.set, this.random, this.width, this.height] = [set, random, width, height];
    this.tiles = pointsIn({ left: 0, top: 0, right: width, bottom: height });
    this.corners = pointsIn({ left: 0, top: 0, right: width + 1, bottom: height + 1 });
    this.terrain = this.corners.map(() => 0);
    this.#uses = new Uint16Array(width * height);
  }

  cornerIndex({ x, y }: Point): number {
    return y * (this.width + 1) + x;
  }

  paint(corner: Point, terrain: string): void {
    this.terrain[this.cornerIndex(corner)]! |= this.set.terrainBit(terrain);
  }

  /** The indices of the tiles that a box touches, as far as it is on the map. */
  *#tilesIn({ left, top, right, bottom }: Box): Generator<number> {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.height, bottom); y++)
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(this.width, right); x++)
        yield y * this.width + x;
  }

  take(box: Box, use: number): void {
    for (const tile of this.#tilesIn(box)) this.#uses[tile]! |= use;
  }

  has(box: Box, uses: number): boolean {
    for (const tile of this.#tilesIn(box)) if (this.#uses[tile]! & uses) return true;
    return false;
  }

  /** Whether a box is `margin` inside the map's edge, and touches none of `uses`. */
  fits(box: Box, uses: number, margin = 0): boolean {
    const { left, top, right, bottom } = grown(box, margin);
    return left >= 0 && top >= 0 && right <= this.width && bottom <= this.height && !this.has(box, uses);
  }

  layer(header: LayerHeader, ofTiles: boolean): CanvasLayer {
    const key = JSON.stringify([header, ofTiles]);
    if (!this.layers.has(key))
      this.layers.set(key, { header, gids: ofTiles ? this.tiles.map(() => 0) : undefined, objects: [] });
    return this.layers.get(key)!;
  }

  /** Puts a piece down, mirrored or not, with its top left corner on a whole point. `nudge` moves only its objects. */
  stamp(drawn: MapPiece, at: Point, use: number, nudge: Point = { x: 0, y: 0 }): PlacedPiece {
    const { random, set } = this;
    const piece = drawn.mayMirror && random.chance(0.5) ? mirroredPiece(set.palette, drawn) : drawn;
    const { rock } = set.setting.layout;
    for (const [n, terrain] of piece.corners.entries()) {
      const corner = { x: at.x + (n % (piece.width + 1)), y: at.y + Math.floor(n / (piece.width + 1)) };
      this.terrain[this.cornerIndex(corner)]! |= terrain;
      if (rock && terrain & set.terrainBit(rock.terrain)) this.take(squareAt(corner, 1), USE.wall);
    }
    const solidsBefore = this.solids.length;
    const [east, south] = [at.x + nudge.x, at.y + nudge.y].map((metres) => Math.round(metres * TILE_PIXELS));
    for (const { header, cells, objects } of piece.layers.filter(({ chance }) => random.chance(chance))) {
      for (const { x, y, gid } of cells) {
        const tile = tileBox({ x: at.x + x, y: at.y + y });
        this.layer(header, true).gids![tile.top * this.width + tile.left] = gid;
        if (!set.palette.brushTiles.has(gid)) continue;
        this.take(tile, USE.wall);
        this.solids.push(boxMiddle(tile));
      }
      for (const { chance, ...own } of objects) {
        if (!random.chance(chance)) continue;
        const object = { ...own, x: own.x + east!, y: own.y + south! };
        this.layer(header, false).objects.push(object);
        const foot = footOf(set.palette, object);
        if (foot) this.solids.push({ x: foot.x / TILE_PIXELS, y: foot.y / TILE_PIXELS });
      }
    }
    const placed = { ...boxOfSize(at, piece), piece, hasSolids: this.solids.length > solidsBefore };
    this.take(placed, use);
    this.placed.push(placed);
    return placed;
  }
}

/** Where a point of a piece is on the map. */
export function onCanvas({ left, top }: PlacedPiece, { x, y }: Point): Point {
  return { x: left + x, y: top + y };
}
