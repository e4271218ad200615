// Solid rock, as a terrain. Its south face is drawn within its outline, so that it hides nobody.
import { cell, hash, noise } from '../draw/noise.ts';
import { CINDER, CLEAR, type Colour, INK, type Ramp, shade, SNOW, STEEL, tone } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { naturalEdge, shoreShape } from '../ground/shore.ts';
import type { Terrain } from '../ground/terrains.ts';
import { type Shape, TILE } from '../tilesets/tile.ts';

/** Pixels. */
const FACE = 14;
const HALF = TILE / 2;

/** By mask, the tile that most likely lies south of one whose rock ends on a slant. */
const BELOW: Readonly<Record<number, number>> = { 13: 8, 11: 1 };
/** By mask. Rectangles are merged when a map is read, and polygons are not. */
const BOXES: Readonly<Record<number, Shape>> = {
  3: { x: HALF, y: 0, width: HALF, height: TILE },
  6: { x: 0, y: HALF, width: TILE, height: HALF },
  9: { x: 0, y: 0, width: TILE, height: HALF },
  12: { x: 0, y: 0, width: HALF, height: TILE },
  15: { x: 0, y: 0, width: TILE, height: TILE },
};

export function cliffShape(mask: number): Shape {
  return BOXES[mask] ?? shoreShape(mask);
}

/** The colour of the rock's top. */
type Top = (x: number, y: number, variation: number) => Colour;

export const bedrockTop: Top = (x, y, variation) => {
  const { edge, id } = cell(x, y, 16, 10.67, 3);
  return edge < 0.8 && hash(id * 99, variation) > 0.4 ? INK : CINDER[0];
};

export const cragTop: Top = (x, y, variation) => {
  // Drifts fade out towards a tile's edge, so that any two tiles meet.
  const inset = Math.min(x, y, TILE - 1 - x, TILE - 1 - y, 6) / 6;
  const drift = (row: number): number => noise(x / 1.8, row, 6, variation) * inset;
  if (drift(y) > 0.62) return SNOW[drift(y - 1) > 0.62 ? 2 : 4];
  if (drift(y - 2) > 0.62) return STEEL[1];
  return hash(x / 4, y, variation) > 0.93 ? SNOW[0] : STEEL[2];
};

export function cliff(face: Ramp, rim: Colour, top: Top): Terrain {
  return (mask, variation) => {
    const here = naturalEdge(mask, variation, 5);
    const below = BELOW[mask] ? naturalEdge(BELOW[mask], 0, 5) : undefined;
    const isRock = (x: number, y: number): boolean =>
      (below && y >= TILE ? below(x, y - TILE) : here(x, y)) > 0;
    const isTop = (x: number, y: number): boolean => isRock(x, y) && isRock(x, y + FACE);
    return new Picture(TILE, TILE, (x, y) => {
      if (!isRock(x, y))
        return isRock(x - 2, y - 3) ? shade(0.44) : isRock(x - 4, y - 6) ? shade(0.22) : CLEAR;
      if (!isRock(x - 1, y) || !isRock(x + 1, y) || !isRock(x, y - 1) || !isRock(x, y + 1)) return INK;
      if (isTop(x, y)) {
        const reach = 2 + noise(x, y, 4, 2, TILE) * 3;
        const isRim =
          !isTop(x, y + 2) || !isTop(x - reach, y) || !isTop(x + reach, y) || !isRock(x, y - reach);
        return isRim ? rim : top(x, y, variation);
      }
      const { id, lit, edge } = cell(x, y, 6.4, 16, 7);
      return tone(face, edge < 0.8 ? 0 : 1.2 + id * 0.9 + lit * 0.7 - (isRock(x, y + 4) ? 0 : 0.7));
    });
  };
}
