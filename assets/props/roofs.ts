import { hash, range } from '../draw/noise.ts';
import { type Ramp, tone, WOOD } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { TILE } from '../tilesets/tile.ts';

const ROWS = ['top', 'back', 'ridge', 'front', 'eaves'] as const;
const COLUMNS = ['west', 'middle', 'east'] as const;

/** The step of a stalk. Each course ends in a ragged hem, and the ridge is stitched in crosses. */
function thatch(x: number, y: number, ridge: number): number {
  const across = Math.abs(ridge + 0.5);
  if (across < 6) return across > 5 || Math.abs((x % 8) - 4) === Math.floor(across) ? 1 : 3;
  const down = (y + Math.floor(hash(x % TILE, 1) * 4)) % 16;
  const streak = hash(x % TILE, ((y + hash(x % TILE) * 16) % TILE) / 6);
  return (ridge < 0 ? 2.2 : 1.5) + (down < 2 ? -1 : down / 30) + (streak - 0.5) * 0.9;
}

/** A gabled roof whose ridge runs east to west. The middle column and the back and front rows repeat. */
export function roofPieces(name: string, ramp: Ramp, thatched = false): [label: string, picture: Picture][] {
  const [width, height] = [COLUMNS.length * TILE, ROWS.length * TILE];
  const roof = new Picture(width, height, (x, y) => {
    const [ridge, border] = [y - height / 2, Math.min(x, y, width - 1 - x, height - 1 - y)];
    if (thatched) return tone(ramp, border < 1 ? 0 : thatch(x, y, ridge) - (border < 3 ? 1 : 0));
    if (border < 4) return tone(WOOD, [0, 3, 2, 0][border] ?? 0);
    if (Math.abs(ridge + 0.5) < 4)
      return tone(ramp, x % 8 === 0 ? 1 : ([1, 5, 4, 4, 3, 3, 2, 0][ridge + 4] ?? 0));
    const course = ridge < 0 ? 4 : 8;
    const along = (x + (Math.floor(y / course) % 2) * 4) % TILE;
    const step = (ridge < 0 ? 3 : 2) + (hash(along / 8, (y % TILE) / course) > 0.75 ? 1 : 0);
    return tone(ramp, y % course === course - 1 || along % 8 === 0 ? (ridge < 0 ? 2 : 1) : step);
  });
  return range(ROWS.length * COLUMNS.length).map((n) => {
    const [column, row] = [n % COLUMNS.length, Math.floor(n / COLUMNS.length)];
    return [
      `${name}-${ROWS[row]}-${COLUMNS[column]}`,
      new Picture(TILE, TILE).stamp(roof, -column * TILE, -row * TILE),
    ];
  });
}
