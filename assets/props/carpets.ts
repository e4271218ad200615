import { range } from '../draw/noise.ts';
import { type Ramp, STRAW, tone } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';

const PLACES = ['nw', 'n', 'ne', 'w', 'middle', 'e', 'sw', 's', 'se'] as const;

/** Nine pieces that make a carpet of any size from two tiles by two. */
export function carpetPieces(name: string, ramp: Ramp): [label: string, picture: Picture][] {
  const size = TILE * 3;
  const carpet = new Picture(size, size, (x, y) => {
    const border = Math.min(x, y, size - 1 - x, size - 1 - y) - 3;
    if (border < 0) return 0;
    if (border === 2 || border === 7 || (border > 3 && border < 6 && (x + y) % 4 < 2)) return STRAW[1];
    if (border < 7) return tone(ramp, border === 1 ? 1 : 0);
    const diamond = Math.abs((x % 16) - 7.5) + Math.abs((y % 16) - 7.5);
    return tone(ramp, diamond === 8 ? 0 : diamond < 2 ? 2 : 1);
  });
  return range(9).map((n) => [
    `${name}-${PLACES[n]}`,
    new Picture(TILE, TILE).stamp(carpet, -(n % 3) * TILE, -Math.floor(n / 3) * TILE),
  ]);
}
