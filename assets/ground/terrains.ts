import { cell, hash, noise } from '../draw/noise.ts';
import { CLEAR, EARTH, faded, GRASS, shade, WATER, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';
import { naturalEdge, squareEdge } from './shore.ts';
import { boards, earth, field, flagstones, grass, water } from './surfaces.ts';

/** Draws the tile that covers the corners in `mask`. It is clear elsewhere, so it blends over any layer. */
export type Terrain = (mask: number, variation: number) => Picture;

/** Fades out in upright flecks, like blades of grass. */
function sward(step: number): Terrain {
  return (mask, variation) => {
    const [inset, surface] = [naturalEdge(mask, variation, 7), grass(step, variation + mask)];
    return new Picture(TILE, TILE, (x, y) =>
      inset(x, y) + (hash(x, (y + (x % 2)) / 2, mask) - 0.5) * 8 > 0 ? surface.at(x, y) : CLEAR,
    );
  };
}

/** Lies a little below the turf, which overhangs it on the north side. */
function bare(surfaceOf: (seed: number) => Picture, roughness: number): Terrain {
  return (mask, variation) => {
    const [edge, surface] = [naturalEdge(mask, variation, roughness), surfaceOf(variation + mask)];
    const inset = (x: number, y: number): number => edge(x, y) + (hash(x, (y & 31) / 3, 4) - 0.5) * 2.2;
    return new Picture(TILE, TILE, (x, y) => (inset(x, y) > 0 ? surface.at(x, y) : CLEAR)).rect(
      0,
      0,
      TILE,
      TILE,
      (x, y) => {
        if (inset(x, y) > 0) return inset(x, y - 2) <= 0 ? shade(0.25) : CLEAR;
        if (inset(x, y - 1) > 0) return faded(GRASS[5], 0.6);
        return inset(x, y) > -5 && hash(x / 2, y, mask) > 0.9 ? EARTH[3] : CLEAR;
      },
    );
  };
}

export const TERRAINS = {
  'lush grass': sward(2),
  'dry grass': sward(4),
  dirt: bare((seed) => earth(3, seed), 5),
  road: (mask, variation) => {
    const [inset, surface] = [naturalEdge(mask, variation, 6), earth(4, variation + mask)];
    return new Picture(TILE, TILE, (x, y) =>
      inset(x, y) + (hash(x / 2, y, mask) - 0.5) * 7 > 1 ? surface.at(x, y) : CLEAR,
    );
  },
  field: bare(field, 2),
  stone: (mask, variation) => {
    const [inset, surface] = [naturalEdge(mask, variation, 2), flagstones(variation + mask)];
    // Stones are kept or lost whole.
    return new Picture(TILE, TILE, (x, y) => {
      const { id, edge, offset } = cell(x, y, 10.67, 8, 6);
      const depth = inset(x - offset[0], y - offset[1]) + (id - 0.5) * 9;
      if (depth < 0) return CLEAR;
      return edge < 0.9 && depth < 5 ? shade(0.25) : surface.at(x, y);
    });
  },
  boards: (mask, variation) => {
    const [inset, surface] = [squareEdge(mask), boards(variation * 16 + mask)];
    return new Picture(TILE, TILE, (x, y) =>
      inset(x, y) > 1 ? surface.at(x, y) : inset(x, y) > 0 ? WOOD[1] : inset(x, y) > -2 ? shade(0.35) : CLEAR,
    );
  },
} satisfies Record<string, Terrain>;

/** Water under a bank that shows its face on the north shore. */
export function pond(mask: number, variation: number, frame: number): Picture {
  const [inset, surface] = [naturalEdge(mask, variation, 2.5), water(variation + mask, frame)];
  const lap = [0, 0.6, 1.2, 0.6][frame] ?? 0;
  return new Picture(TILE, TILE, (x, y) => {
    const depth = inset(x, y);
    if (depth < -2.5) return depth > -3.6 ? GRASS[1] : CLEAR;
    if (inset(x, y - 4) < -2.5)
      return inset(x, y - 1) < -2.5 ? EARTH[0] : hash(x, 0, 2) > 0.7 ? EARTH[2] : EARTH[1];
    if (depth < -0.5) return depth < -1.5 ? EARTH[3] : EARTH[2];
    const wet = Math.min(depth, inset(x, y - 4) + 2);
    if (wet < 0.4 + lap) return noise(x, y, 4, frame, TILE) > 0.6 ? WATER[5] : WATER[4];
    if (wet < 4.5) return WATER[3];
    return wet < 9 + ((x + y) % 2) * 1.5 ? WATER[2] : surface.at(x, y);
  });
}
