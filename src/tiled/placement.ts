// Where Tiled puts things. Pictures and outlines both go through here, so they cannot disagree.
import { heading } from '../geometry/exact.ts';
import type { Point } from '../geometry/point.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type FoundTile } from './gid.ts';
import type { Size, TiledObject } from './model.ts';

/** An affine transform, in the order that a canvas takes it: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export function transformed([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** `first`, and then `second`. */
export function chained(first: Matrix, second: Matrix): Matrix {
  const [a, b, c, d] = second;
  const { x, y } = transformed(second, { x: first[4], y: first[5] });
  return [
    a * first[0] + c * first[1],
    b * first[0] + d * first[1],
    a * first[2] + c * first[3],
    b * first[2] + d * first[3],
    x,
    y,
  ];
}

export function shift(x: number, y: number): Matrix {
  return [1, 0, 0, 1, x, y];
}

/** From an object's own axes to its layer's: it turns about its position. */
export function objectFrame(object: TiledObject): Matrix {
  const { x, y } = heading(object.rotation % 360);
  return [x, y, -y, x, object.x, object.y];
}

/**
 * From a tile's pixels to those of the cell that it is painted in. It sits on the cell's bottom left corner.
 * `picture` is the size of what is shown, which a frame of an animation may change.
 */
export function tileInCell(found: FoundTile, gid: number, grid: Size, picture = found.size): Matrix {
  const box = found.tileset.fitsGrid ? grid : found.size;
  return chained(tileInBox(found, gid, box, picture), shift(0, grid.height - box.height));
}

/** From a tile's pixels to those of the layer that holds it as an object. */
export function tileInObject(
  found: FoundTile,
  gid: number,
  object: TiledObject,
  picture = found.size,
): Matrix {
  const box = { width: object.width || found.size.width, height: object.height || found.size.height };
  const { anchor } = found.tileset;
  const anchored = chained(
    tileInBox(found, gid, box, picture),
    shift(-anchor.x * box.width, -anchor.y * box.height),
  );
  return chained(anchored, objectFrame(object));
}

function tileInBox({ tileset }: FoundTile, gid: number, box: Size, picture: Size): Matrix {
  let [scaleX, scaleY] = [box.width / picture.width, box.height / picture.height];
  if (tileset.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const centred: Matrix = [
    scaleX,
    0,
    0,
    scaleY,
    (-picture.width * scaleX) / 2,
    (-picture.height * scaleY) / 2,
  ];

  const [flipX, flipY] = [gid & FLIP_X ? -1 : 1, gid & FLIP_Y ? -1 : 1];
  const x = box.width / 2 + tileset.offset.x * scaleX;
  const y = box.height / 2 + tileset.offset.y * scaleY;
  // The diagonal flip comes first. It swaps width and height, and the bottom left corner stays put.
  const swap = (box.height - box.width) / 2;
  return chained(
    centred,
    gid & FLIP_DIAGONAL ? [0, flipY, flipX, 0, x + swap, y + swap] : [flipX, 0, 0, flipY, x, y],
  );
}
