import { cell, hash, noise, range, sequence, wrap } from '../draw/noise.ts';
import { type Colour, EARTH, GRASS, LINEN, STONE, tone, WATER, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';

// Each surface is a whole tile. They stay quiet, so that figures and cover are what the eye finds first.

/** Blotches that stay clear of the tile's border, so that any two variations meet. */
function blotch(x: number, y: number, seed: number): number {
  const border = Math.min(x, y, TILE - 1 - x, TILE - 1 - y);
  return noise(x, y * 1.8, 9, seed) + hash(x / 2, y, seed) * 0.2 - Math.max(0, 4 - border) * 0.07;
}

export function grass(step: number, seed: number): Picture {
  const picture = new Picture(TILE, TILE, tone(GRASS, step));
  const next = sequence(seed + step * 100);
  for (const n of range(4 + (seed % 6))) {
    const [x, y] = [1 + Math.floor(next() * 27), 3 + Math.floor(next() * 28)];
    const colour = tone(GRASS, step + (n % 2 || step > 3 ? -1 : 1));
    picture.rect(x, y - 1, 1, 2, colour).rect(x + 2, y - 2, 1, 3, colour);
    if (n % 3 === 0)
      picture
        .rect(x + 4, y - 1, 1, 1, colour)
        .dot(x + 3, y, colour)
        .dot(x + 2, y - 3, tone(GRASS, step + 1));
  }
  for (const _ of range(7))
    picture.rect(next() * 31, next() * 31, 1, 1, tone(GRASS, step + (next() < 0.5 ? 1 : -1)));
  return picture;
}

export function earth(step: number, seed: number): Picture {
  const picture = new Picture(TILE, TILE, (x, y) =>
    tone(EARTH, step + (blotch(x, y, seed + step) > 1 ? 1 : 0)),
  );
  const next = sequence(seed + step * 50);
  for (const _ of range(6))
    picture.rect(next() * 29, next() * 31, 1 + Math.floor(next() * 3), 1, tone(EARTH, step - 1));
  for (const _ of range(seed % 3)) {
    const [x, y] = [next() * 28, next() * 29];
    picture.rect(x, y + 1, 3, 1, tone(EARTH, step - 1)).rect(x, y, 2, 1, tone(LINEN, step));
  }
  return picture;
}

export function field(seed: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const row = wrap(y + Math.round(noise(x, y, 8, 3, TILE) * 1.4), 8);
    const clod = hash(x / 2, y, seed) > 0.88 ? 1 : 0;
    return tone(
      EARTH,
      ([1, 1, 3, 2, 2, 2, 2, 1][row] ?? 0) - (row === 0 || row === 2 ? clod : 0) + (row === 4 ? clod : 0),
    );
  });
}

export function boards(seed: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const row = Math.floor(y / 8);
    const joint = hash(row, seed, 1) < 0.5 ? 4 + Math.floor(hash(row, seed) * 24) : -9;
    if (y % 8 === 7 || x === joint) return WOOD[1];
    if (Math.abs(x - joint) === 2 && (y % 8) % 4 === 1) return EARTH[1];
    const grain = hash((x + y * 5) / 7, y, seed);
    return y % 8 === 0 ? (grain > 0.3 ? EARTH[3] : EARTH[2]) : grain > 0.72 ? WOOD[2] : EARTH[2];
  });
}

export function flagstones(seed: number): Picture {
  return new Picture(TILE, TILE, (x, y): Colour => {
    const { id, lit, edge } = cell(x, y, 10.67, 8, 6);
    if (edge < 0.9) return noise(x, y, 6, seed) > 0.62 ? GRASS[1] : LINEN[1];
    if (edge < 2 && lit > 0.35) return STONE[4];
    return hash(x, y, seed) > 0.97 ? STONE[2] : id > 0.65 ? LINEN[2] : STONE[3];
  });
}

export const WATER_FRAMES = 4;

export function water(seed: number, frame: number): Picture {
  const picture = new Picture(TILE, TILE, WATER[1]);
  for (const n of range(4)) {
    const phase = (frame + n) % WATER_FRAMES;
    const [x, y, length] = [
      2 + hash(n, seed) * 20,
      2 + n * 7 + hash(n, seed, 1) * 6,
      [3, 7, 5, 0][phase] ?? 0,
    ];
    picture.rect(x + phase, y, length, 1, WATER[2]);
    if (phase === 1) picture.rect(x + 3, y - 1, 3, 1, n % 2 ? WATER[4] : WATER[3]);
  }
  return picture;
}
