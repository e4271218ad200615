// Rails, which are only a picture.
import { CINDER, EARTH, shade, STEEL, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';

/** A metre of track that is `tiles` wide, with its rails `gauge` pixels apart. */
export function track(eastward: boolean, tiles: number, gauge: number): Picture {
  const breadth = tiles * TILE;
  const picture = eastward ? new Picture(TILE, breadth) : new Picture(breadth, TILE);
  const bar = (along: number, across: number, length: number, width: number, colour: number): Picture =>
    eastward
      ? picture.rect(along, across, length, width, colour)
      : picture.rect(across, along, width, length, colour);
  const [first, overhang, thickness] = [(breadth - gauge) / 2, 3 * tiles + 2, 2 + 2 * tiles];
  for (const along of [4, 20]) {
    bar(along + 1, first - overhang + 1, thickness, gauge + 2 * overhang, shade(0.4));
    bar(along, first - overhang, thickness, gauge + 2 * overhang, WOOD[1]);
    bar(along, first - overhang, 1, gauge + 2 * overhang, EARTH[2]);
  }
  for (const across of [first - 1, first + gauge - 1]) {
    bar(0, across + 1, TILE, tiles + 1, CINDER[0]);
    bar(0, across, TILE, tiles, STEEL[3]);
    bar(0, across, TILE, 1, STEEL[4]);
  }
  return picture;
}
