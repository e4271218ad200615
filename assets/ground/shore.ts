import { ease, noise } from '../draw/noise.ts';
import { type Shape, TILE } from '../tilesets/tile.ts';

/** Pixels inside a terrain's edge; negative outside. */
export type Inset = (x: number, y: number) => number;

/** The corners that a mask's bits stand for: north-east, south-east, south-west, north-west. */
export const CORNERS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

/**
 * A wandering edge through the middle of a tile. Its noise repeats every tile, and what a variation adds
 * dies away at the tile's border, so any two tiles meet.
 */
export function naturalEdge(mask: number, variation: number, roughness: number): Inset {
  const across = (pixel: number): number => {
    const t = Math.max(0, Math.min(1, (pixel + 0.5) / TILE));
    return t * 0.6 + ease(t) * 0.4;
  };
  return (x, y) => {
    const [u, v] = [across(x), across(y)];
    const share = CORNERS.reduce(
      (sum, [i, j], bit) => sum + ((mask >> bit) & 1) * (i ? u : 1 - u) * (j ? v : 1 - v),
      0,
    );
    const own = (noise(x, y, 11, mask + variation * 16) - 0.5) * 16 * u * (1 - u) * v * (1 - v) * 2.2;
    const shared = (noise(x, y, 8, 1, TILE) - 0.5) * 0.8 + (noise(x, y, 2.67, 2, TILE) - 0.5) * 0.8;
    return (share - 0.5) * 28 + (own + shared) * roughness * 4 * share * (1 - share);
  };
}

/** A square edge along the tile's centre lines, where walls stand. */
export function squareEdge(mask: number): Inset {
  const covered = (x: number, y: number): boolean =>
    CORNERS.some(
      ([i, j], bit) => (mask >> bit) & 1 && Number(x >= TILE / 2) === i && Number(y >= TILE / 2) === j,
    );
  return (x, y) => {
    if (!covered(x, y)) return covered(x - 1, y - 2) ? -1 : -9;
    return [-1, 1].every((step) => covered(x + step, y) && covered(x, y + step)) ? 9 : 0.5;
  };
}

/** The wet part of a tile: its wet corners, and the middle of each side that the shore crosses. */
export function shoreShape(mask: number): Shape {
  const polygon = CORNERS.flatMap(([i, j], bit) => {
    const next = (bit + 1) % 4;
    const [ni, nj] = CORNERS[next] ?? [0, 0];
    const [wet, nextWet] = [(mask >> bit) & 1, (mask >> next) & 1];
    return [
      ...(wet ? [{ x: i * TILE, y: j * TILE }] : []),
      ...(wet === nextWet ? [] : [{ x: ((i + ni) * TILE) / 2, y: ((j + nj) * TILE) / 2 }]),
    ];
  });
  return { x: 0, y: 0, width: 0, height: 0, polygon };
}
