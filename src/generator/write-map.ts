// From layers to the text of a Tiled map.
import { relativePath } from '../tiled/files.ts';
import { TILE_PIXELS } from './pieces/palette.ts';
import type { PlainProperties } from './pieces/piece.ts';
import { sortedBy } from './random.ts';
import type { CanvasLayer, MapCanvas } from './terrain/canvas.ts';

/** The layers above the terrain, lowest first. One of another name goes just under `Shade`, or on `Props`. */
const LAYER_ORDER = [
  'Decals',
  'Carpets',
  'Shade',
  'Walls',
  'Props',
  'Units',
  'Roofs',
  'Crowns',
  'Objectives',
];

function rankOf({ header, gids }: CanvasLayer): number {
  if (LAYER_ORDER.includes(header.name)) return LAYER_ORDER.indexOf(header.name);
  return LAYER_ORDER.indexOf(gids ? 'Carpets' : 'Props') + 0.5;
}

function typedProperties(properties: PlainProperties): object[] | undefined {
  const typeOf = (value: unknown): string =>
    typeof value === 'number'
      ? Number.isInteger(value)
        ? 'int'
        : 'float'
      : typeof value === 'boolean'
        ? 'bool'
        : 'string';
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return given.length > 0 ? given.map(([name, value]) => ({ name, type: typeOf(value), value })) : undefined;
}

/** `path` is where the map is taken to be, and decides how it refers to its tilesets. */
export function writeTiledMap(
  path: string,
  { width, height, set, layers }: MapCanvas,
  terrain: readonly CanvasLayer[],
  more: readonly CanvasLayer[],
  properties: PlainProperties,
): string {
  let nextId = 1;
  const written = [...terrain, ...sortedBy([...layers.values(), ...more], rankOf)].map((layer, n) => {
    const { header, gids } = layer;
    const objects = layer.objects.map((object) => ({
      id: nextId++,
      rotation: 0,
      visible: true,
      ...object,
      properties: typedProperties(object.properties),
    }));
    const body = gids
      ? { type: 'tilelayer', width, height, data: gids }
      : { type: 'objectgroup', draworder: 'topdown', objects };
    return { id: n + 1, x: 0, y: 0, ...header, properties: typedProperties(header.properties), ...body };
  });
  return JSON.stringify({
    type: 'map',
    version: '1.10',
    class: 'Place',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: written.length + 1,
    nextobjectid: nextId,
    properties: typedProperties(properties),
    tilesets: set.palette.tilesets.map((tileset) => ({
      firstgid: tileset.firstGid,
      source: relativePath(path, tileset.path),
    })),
    layers: written,
  });
}
