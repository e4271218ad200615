// The terrains that tell one setting from another.
import { cell, hash, range, sequence } from '../draw/noise.ts';
import { CLEAR, LAWN, type Ramp, STUBBLE, tone } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { naturalEdge } from '../ground/shore.ts';
import type { Terrain } from '../ground/terrains.ts';
import { TILE } from '../tilesets/tile.ts';

type Surface = (seed: number) => Picture;

/** One colour, strewn with `count` marks of a size in pixels, a step lighter or darker. */
export function flecked(ramp: Ramp, step: number, count: number, width: number, height = 1): Surface {
  return (seed) => {
    const [picture, next] = [new Picture(TILE, TILE, tone(ramp, step)), sequence(seed + step * 100)];
    for (const n of range(count + (seed % 4))) {
      const [x, y] = [next() * (TILE - width), next() * (TILE - height)];
      picture.rect(
        x,
        y,
        Math.ceil(width * (0.4 + next() * 0.6)),
        height,
        tone(ramp, step + (n % 3 ? -1 : 1)),
      );
    }
    return picture;
  };
}

export function stony(ramp: Ramp, step: number): Surface {
  return (seed) =>
    new Picture(TILE, TILE, (x, y) => {
      const { id, lit } = cell(x, y, 4, 3.2, seed % 4);
      return tone(ramp, step + (id > 0.55 ? lit * 1.1 : 0));
    });
}

export const wheat: Surface = (seed) =>
  new Picture(TILE, TILE, (x, y) => {
    const down = (y + Math.floor(hash(x, y >> 3, seed % 4) * 3)) % 8;
    return STUBBLE[down < 2 ? 5 : down > 5 && x % 2 ? 2 : 4];
  });

/** Stripes from north to south, a metre from one light stripe to the next. */
export const mownLawn: Surface = (seed) => {
  const [light, dark] = [3, 2].map((step) => flecked(LAWN, step, 5, 1, 2)(seed));
  return new Picture(TILE, TILE, (x, y) => (x < TILE / 2 ? light! : dark!).at(x, y));
};

/** `fray` is how many pixels its edge takes to fade out. */
export function soil(surfaceOf: Surface, roughness = 6, fray = 7): Terrain {
  return (mask, variation) => {
    const [inset, surface] = [naturalEdge(mask, variation, roughness), surfaceOf(variation + mask)];
    return new Picture(TILE, TILE, (x, y) =>
      inset(x, y) + (hash(x / 2, y, mask) - 0.5) * fray > 0 ? surface.at(x, y) : CLEAR,
    );
  };
}
