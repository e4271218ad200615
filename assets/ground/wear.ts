import { hash, noise, range } from '../draw/noise.ts';
import { CLEAR, EARTH, faded, LINEN, shade, STONE, WATER } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';

// Marks of use, which break up a wide stretch of ground.

/** Two wheel tracks from west to east. They wander and break off, but meet at the tile's border. */
export function ruts(variation: number): Picture {
  const picture = new Picture(TILE, TILE);
  for (const track of [5, 25])
    for (const x of range(TILE)) {
      const inner = Math.sin((x / TILE) * Math.PI);
      const y = track + Math.round((noise(x, track, 14, variation) - 0.5) * 4 * inner);
      const depth = 1 - inner * noise(x, track, 7, variation + 9) * 1.3 + hash(x, track, variation) * 0.2;
      if (depth > 0.3) picture.rect(x, y, 1, depth > 0.6 ? 3 : 2, faded(EARTH[2], 0.5));
      if (depth > 0.6) picture.dot(x, y, faded(EARTH[2], 0.6)).dot(x, y + 3, EARTH[5]);
    }
  return picture;
}

export function puddle(variation: number): Picture {
  const depth = (x: number, y: number): number =>
    1.1 - Math.hypot((x - 15.5) / 14, (y - 15.5) / 9) - noise(x, y * 1.6, 7, variation) * 0.55;
  return new Picture(TILE, TILE, (x, y) => {
    if (depth(x, y) < 0) return depth(x, y) > -0.2 ? faded(EARTH[2], 0.7) : CLEAR;
    if (depth(x, y - 1) < 0) return EARTH[1];
    return hash(x / 4, y, variation) > 0.85 ? WATER[4] : faded(WATER[3], 0.85);
  });
}

/** What is left of an older road. */
export function paving(variation: number): Picture {
  const picture = new Picture(TILE, TILE);
  for (const n of range(12).filter((each) => hash(each, variation, 3) > 0.4)) {
    const [x, y] = [2 + (n % 3) * 9 + (Math.floor(n / 3) % 2) * 3, 2 + Math.floor(n / 3) * 7 + (n % 2)];
    const width = 5 + Math.floor(hash(n, variation) * 3);
    picture.rect(x + 1, y + 1, width, 5, shade(0.22)).rect(x, y + 1, width, 3, n % 2 ? LINEN[2] : STONE[3]);
    picture.rect(x + 1, y, width - 2, 1, STONE[4]).rect(x + 1, y + 4, width - 1, 1, LINEN[1]);
  }
  return picture;
}

/**
 * A doorstep. It is ground, not part of the doorway's picture, so that it lies under whoever stands there.
 * In a north-south wall the near end hides most of the gap, so that step sticks out to show the way.
 */
export function doorstep(eastward: boolean): Picture {
  const [left, top, width, height] = eastward ? [1, 9, 30, 16] : [0, 0, 31, 27];
  return new Picture(TILE, TILE)
    .rect(left + 1, top + 2, width, height, shade(0.35))
    .rect(left, top, width, height, (x, y) => {
      const [across, down] = [x - left, y - top];
      if (across === 0 || across === width - 1 || down >= height - 2)
        return STONE[down === height - 2 ? 2 : 1];
      const row = Math.floor(down / 9);
      if (down % 9 === 8 || across === (row % 2 ? 19 : 11)) return STONE[2];
      return down % 9 === 0 ? STONE[5] : STONE[4];
    });
}
