import { range } from '../draw/noise.ts';
import { RUST, VIOLET } from '../draw/palette.ts';
import { Picture } from '../draw/picture.ts';
import { type Shape, TILE, type Tile } from '../tilesets/tile.ts';
import { decals } from './decals.ts';
import { shoreShape } from './shore.ts';
import { bridge, rug } from './spans.ts';
import { grass, WATER_FRAMES } from './surfaces.ts';
import { pond, TERRAINS } from './terrains.ts';

export const GROUND_COLUMNS = 16;

/** The first id of each part. Maps store ids, so new parts go after the last. */
const FIRST = { grass: 0, terrains: 16, water: 352, spans: 480, decals: 528 } as const;

const FULL = 15;
const RIPPLE_MILLISECONDS = 320;

/** In a terrain's first two rows the column is the mask. Every other place holds a whole tile. */
export function maskAt(index: number): number {
  return (index < 32 && index % 16) || FULL;
}

/** A bridge's deck stops short of its south or east side, where its shadow falls. */
function deck(south: boolean, east: boolean): Shape {
  return { x: 0, y: 0, width: east ? 25 : TILE, height: south ? 25 : TILE };
}

export function slices(label: string, picture: Picture, first: number, type?: 'Floor'): Tile[] {
  const columns = picture.width / TILE;
  return range(columns * (picture.height / TILE)).map((n) => {
    const [column, row] = [n % columns, Math.floor(n / columns)];
    return {
      id: first + row * GROUND_COLUMNS + column,
      label: `${label}:${column},${row}`,
      type,
      shapes: type && [deck(label === 'bridge-ew' && row === 1, label === 'bridge-ns' && column === 1)],
      picture: new Picture(TILE, TILE).stamp(picture, -column * TILE, -row * TILE),
    };
  });
}

function waterTiles(): Tile[] {
  const id = (index: number, frame: number): number => FIRST.water + frame * 32 + index;
  return range(WATER_FRAMES).flatMap((frame) =>
    range(32).map((index): Tile => {
      const mask = maskAt(index);
      const animation = range(WATER_FRAMES).map((n) => ({
        tileid: id(index, n),
        duration: RIPPLE_MILLISECONDS,
      }));
      return {
        id: id(index, frame),
        label: 'water',
        type: 'Blocker',
        properties: { name: 'water' },
        picture: pond(mask, index, frame),
        shapes: mask === FULL ? undefined : [shoreShape(mask)],
        ...(frame === 0 && { brush: { name: 'water', mask }, animation }),
      };
    }),
  );
}

export function groundTiles(): Tile[] {
  const painted = (id: number, name: string, mask: number, picture: Picture): Tile => ({
    id,
    label: name,
    brush: { name, mask },
    picture,
  });
  return [
    // The higher a variation's seed, the more tufts it has; the busiest are the rarest.
    ...range(16).map((n) => ({
      ...painted(FIRST.grass + n, 'grass', FULL, grass(3, n)),
      probability: n % 6 > 3 ? 0.4 : undefined,
    })),
    ...Object.entries(TERRAINS).flatMap(([name, draw], terrain) =>
      range(48).map((n) => painted(FIRST.terrains + terrain * 48 + n, name, maskAt(n), draw(maskAt(n), n))),
    ),
    ...waterTiles(),
    ...slices('bridge-ew', bridge(true), FIRST.spans, 'Floor'),
    ...slices('bridge-ns', bridge(false), FIRST.spans + 3, 'Floor'),
    ...slices('red-rug', rug(RUST), FIRST.spans + 5),
    ...slices('violet-rug', rug(VIOLET), FIRST.spans + 7),
    ...decals().map(([label, picture], n) => ({ id: FIRST.decals + n, label, picture })),
  ].toSorted((a, b) => a.id - b.id);
}
