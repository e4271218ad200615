// Small maps for tests, in Tiled's JSON. A tile is 16 pixels; the builders take metres.
import { type LoadedMap, loadMap, type RefusedMap } from '../../src/level/load-map.ts';
import { inMemory } from '../tiled/sources.ts';

export type Json = Record<string, unknown>;

const TILE = 16;

export function properties(values: Json): Json[] {
  const typeOf = (value: unknown) =>
    ({ number: 'float', boolean: 'bool' })[typeof value as string] ?? 'string';
  return Object.entries(values).map(([name, value]) => ({ name, type: typeOf(value), value }));
}

export function box(type: string, [x, y, width, height]: number[], values: Json = {}, more: Json = {}): Json {
  const place = { x: x! * TILE, y: y! * TILE, width: (width ?? 0) * TILE, height: (height ?? 0) * TILE };
  return { type, ...place, properties: properties(values), ...more };
}

export function corners(...pairs: [number, number][]): Json[] {
  return pairs.map(([x, y]) => ({ x: x * TILE, y: y * TILE }));
}

export function objects(list: Json[], more: Json = {}): Json {
  return {
    type: 'objectgroup',
    name: 'Things',
    objects: list.map((object, n) => ({ id: n + 1, ...object })),
    ...more,
  };
}

/** Rows of digits, each a gid; a dot is an empty cell. */
export function tiles(rows: string[], more: Json = {}): Json {
  const data = rows.flatMap((row) => row.split('').map((cell) => (cell === '.' ? 0 : Number(cell))));
  return { type: 'tilelayer', name: 'Tiles', width: rows[0]!.length, height: rows.length, data, ...more };
}

/** Four tiles on the sheet `t.png`, from gid 1. */
export function tileset(list: Json[] = [], more: Json = {}): Json {
  const sheet = { image: 't.png', imagewidth: 32, imageheight: 32, tilecount: 4, columns: 2 };
  return {
    firstgid: 1,
    name: 'set',
    tilewidth: TILE,
    tileheight: TILE,
    ...sheet,
    tiles: list.map((tile, id) => ({ id, ...tile })),
    ...more,
  };
}

export function map(layers: Json[], more: Json = {}): Json {
  const size = { width: 20, height: 20, tilewidth: TILE, tileheight: TILE };
  return { type: 'map', orientation: 'orthogonal', ...size, tilesets: [tileset()], layers, ...more };
}

export function load(saved: unknown, others: Json = {}): Promise<LoadedMap | RefusedMap> {
  return loadMap('a.tmj', inMemory({ 'a.tmj': saved, 't.png': 'a picture', ...others }));
}

export async function played(saved: unknown, others: Json = {}): Promise<LoadedMap> {
  const loaded = await load(saved, others);
  if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
  return loaded;
}

/** The messages of the errors of a map that must be refused. */
export async function refusal(saved: unknown, others: Json = {}): Promise<string> {
  const { ok, problems } = await load(saved, others);
  if (ok) throw new Error('The map was played.');
  return problems.flatMap(({ severity, message }) => (severity === 'error' ? message : [])).join('\n');
}

/** Each shape's bounding box, as left, top, right and bottom. */
export function boxes({ level }: LoadedMap): number[][] {
  return level.shapes.map(
    ({
      outline: {
        box: { left, top, right, bottom },
      },
    }) => [left, top, right, bottom],
  );
}
