import { Model } from '../draw/model.ts';
import { range } from '../draw/noise.ts';
import type { Picture } from '../draw/picture.ts';
import { render } from '../draw/render.ts';
import { BARK } from '../draw/skins.ts';
import { debris } from '../props/debris.ts';
import { type Shape, TILE, type Tile } from '../tilesets/tile.ts';
import { openingModel, OPENINGS, openingShapes, ruinModel } from './openings.ts';
import { EAST_WEST, NORTH_SOUTH, type Run, RUNS } from './runs.ts';

export const WALL_COLUMNS = 20;

/** The middle of the ground square, in a picture two tiles tall. */
const [X, Y] = [TILE / 2, TILE * 1.5];

/** A run's row has a tile for each mask, and then more of the straight ones. */
const MASKS = [...range(16), EAST_WEST, EAST_WEST, NORTH_SOUTH, NORTH_SOUTH];

/** Maps store ids, so new parts go after the last. */
const FIRST = { 'stone wall': 120, 'timber wall': 140, debris: 160, 'keep wall': 240 } as const;

/** The rows that the openings and debris take up, in the middle of the runs'. */
const GAP = { after: 5, rows: 3 } as const;

function drawn(model: Model): Picture {
  return render(model, { width: TILE, height: TILE * 2, origin: [X, Y], rows: [-TILE / 2, TILE / 2] });
}

/** One bar for each direction that has an arm. Arms end on the tile's border, so neighbours touch exactly. */
function bars(mask: number, half: number): Shape[] {
  const [north = 0, east = 0, south = 0, west = 0] = range(4).map((bit) =>
    (mask >> bit) & 1 ? TILE / 2 : half,
  );
  return [
    ...(mask & EAST_WEST || !mask
      ? [{ x: X - west, y: Y - half, width: west + east, height: half * 2 }]
      : []),
    ...(mask & NORTH_SOUTH ? [{ x: X - half, y: Y - north, width: half * 2, height: north + south }] : []),
  ];
}

function runTiles(name: string, run: Run, row: number): Tile[] {
  const broken = run.type === 'Cover' ? ['wood', 'sandbag'].indexOf(String(run.properties?.material)) : -1;
  return MASKS.map((mask, column) => {
    const model = new Model();
    run.build(model, mask, Math.max(0, column - 15));
    return {
      id: row * WALL_COLUMNS + column,
      label: name,
      type: run.type,
      properties: { name, ...run.properties, ...(broken >= 0 && { broken: FIRST.debris + broken }) },
      picture: drawn(model),
      shapes: bars(mask, run.half),
      brush: mask ? { name, mask } : undefined,
      probability: column > 15 ? 0.5 : undefined,
    };
  });
}

function openingTiles(name: 'stone wall' | 'timber wall' | 'keep wall'): Tile[] {
  const run: Run = RUNS[name];
  const openings = [true, false].flatMap((eastward, direction) =>
    OPENINGS.map((opening, n): Tile => {
      const id = FIRST[name] + direction * OPENINGS.length + n;
      const tile = {
        id,
        label: `${name}:${opening}:${eastward ? 'ew' : 'ns'}`,
        picture: drawn(openingModel(run, opening, eastward)),
      };
      // These two only replace the picture of the tile before them.
      if (opening === 'broken-window' || opening === 'open-door') return tile;
      return {
        ...tile,
        type: opening === 'door' ? 'Door' : 'Wall',
        properties:
          opening === 'door'
            ? { name: 'door', opened: id + 1 }
            : { name, ...run.properties, ...(opening === 'window' && { broken: id + 1 }) },
        shapes: openingShapes(name, opening, eastward, id + 1),
        // The brush joins walls up to an opening, but never paints one.
        brush: { name, mask: eastward ? EAST_WEST : NORTH_SOUTH },
        probability: 0,
      };
    }),
  );
  const ruins = range(4).map((arm): Tile => ({
    id: FIRST[name] + openings.length + arm,
    label: `${name}:ruin:${1 << arm}`,
    type: 'Wall',
    properties: { name, ...run.properties },
    picture: drawn(ruinModel(run, arm, name === 'timber wall' ? BARK : undefined)),
    shapes: bars(1 << arm, run.half),
    brush: { name, mask: 1 << arm },
    probability: 0,
  }));
  return [...openings, ...ruins];
}

export function wallTiles(): Tile[] {
  return [
    ...Object.entries(RUNS).flatMap(([name, run], row) =>
      runTiles(name, run, row > GAP.after ? row + GAP.rows : row),
    ),
    ...openingTiles('stone wall'),
    ...openingTiles('timber wall'),
    ...['wood', 'sandbag'].map((material, n) => ({
      id: FIRST.debris + n,
      label: `${material} debris`,
      picture: drawn(debris(material, 28, 24, n)),
    })),
    ...openingTiles('keep wall'),
  ].toSorted((a, b) => a.id - b.id);
}
