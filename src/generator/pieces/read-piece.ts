// Sorts what a piece's file holds into terrain, markers, and what is copied as it is.
import { BASE_CONTENT } from '../../content/base.ts';
import type { Point } from '../../geometry/point.ts';
import { valuesNamed } from '../../level/meaning.ts';
import { BadValue, type ValueKind, percentage, plain, truth } from '../../level/values.ts';
import { classNamed } from '../../level/vocabulary.ts';
import { shown } from '../../tiled/fields.ts';
import type { ReadFile } from '../../tiled/files.ts';
import { withoutFlags } from '../../tiled/gid.ts';
import type { Layer, Properties, TiledObject } from '../../tiled/model.ts';
import { MapError, inLayer, inObject, quoted } from '../../tiled/problems.ts';
import { type Palette, TILE_CORNERS, TILE_PIXELS } from './palette.ts';
import { readPieceFile } from './piece-file.ts';
import type { MapPiece, NamedArea, PieceLayer, PlainObject, PlainProperties } from './piece.ts';
import { SMALLEST_AREA } from './piece.ts';

function propertyOf<T>(
  properties: Properties,
  name: string,
  kind: ValueKind<T>,
  where: string,
): T | undefined {
  const [written] = valuesNamed(properties, name);
  const value = written === undefined ? undefined : kind.read(written, BASE_CONTENT);
  if (!(value instanceof BadValue)) return value;
  throw new MapError(where, `the property "${name}" is ${shown(written)}, but ${value.reason}.`);
}

function copiedProperties(properties: Properties, where: string): PlainProperties {
  const kept = [...properties].filter(([name]) => plain(name) !== 'chance');
  return Object.fromEntries(
    kept.map(([name, value]) => {
      if (typeof value !== 'object') return [name, value];
      throw new MapError(where, `in a piece, the property ${quoted(name)} cannot be a class or a list.`);
    }),
  );
}

function formFields(
  { form }: TiledObject,
  gidOf: (gid: number) => number,
  where: string,
): Partial<PlainObject> {
  if (form.kind === 'text') throw new MapError(where, 'a piece cannot hold a text.');
  if (form.kind === 'tile') return { gid: gidOf(form.gid) };
  return form.kind === 'rectangle' ? {} : { [form.kind]: 'points' in form ? form.points : true };
}

function areaOf({ name, form, width, height, rotation }: TiledObject, at: Point, where: string): NamedArea {
  const [across, down] = [width / TILE_PIXELS, height / TILE_PIXELS];
  if (form.kind !== 'rectangle' || rotation !== 0 || Math.min(across, down) < SMALLEST_AREA)
    throw new MapError(
      where,
      `draw this Objective as an upright rectangle, ${SMALLEST_AREA} m or more each way.`,
    );
  if (!name.trim()) throw new MapError(where, 'name this Objective after the place, such as "the barn".');
  return { name: name.trim(), left: at.x, top: at.y, right: at.x + across, bottom: at.y + down };
}

function blankLayer(layer: Layer, where: string): Pick<PieceLayer, 'header' | 'chance'> {
  const { name, className, properties, offset, opacity, visible } = layer;
  const header = { name, class: className, offsetx: offset.x, offsety: offset.y, opacity, visible };
  return {
    header: { ...header, properties: copiedProperties(properties, where) },
    chance: propertyOf(properties, 'chance', percentage, where) ?? 1,
  };
}

/** Throws `MapError`. */
export async function readPiece(path: string, read: ReadFile, palette: Palette): Promise<MapPiece> {
  const { width, height, gidOf, ...file } = await readPieceFile(path, read, palette);
  const corners = Array.from({ length: (width + 1) * (height + 1) }, () => 0);
  const [posts, entrances, areas] = [[] as Point[], [] as Point[], [] as NamedArea[]];

  const cellsOf = (gids: Uint32Array): PieceLayer['cells'] =>
    [...gids].flatMap((own, n) => {
      if (!own) return [];
      const [x, y, gid] = [n % width, Math.floor(n / width), gidOf(own)];
      const tile = palette.brushTiles.get(withoutFlags(gid));
      if (!tile?.brush.isGround) return [{ x, y, gid }];
      const terrain = palette.terrains.includes(tile.brush) ? 1 << palette.terrains.indexOf(tile.brush) : 0;
      for (const [bit, corner] of TILE_CORNERS.entries())
        if (tile.mask & (1 << bit)) corners[(y + corner.y) * (width + 1) + x + corner.x]! |= terrain;
      return [];
    });

  const copyOf = (object: TiledObject, layer: Layer): PieceLayer['objects'] => {
    const where = inObject(inLayer(path, layer.name), object);
    const { name, className, x, y, rotation, visible, template, form } = object;
    const size = { width: object.width, height: object.height };
    const at = { x: (x + layer.offset.x) / TILE_PIXELS, y: (y + layer.offset.y) / TILE_PIXELS };
    // A tile object hangs from its lower left corner.
    const down = form.kind === 'tile' ? -size.height : size.height;
    const centre = { x: at.x + size.width / 2 / TILE_PIXELS, y: at.y + down / 2 / TILE_PIXELS };
    const marker = classNamed(className);
    if (marker === 'Unit' || marker === 'Start' || marker === 'Objective') {
      if (centre.x < 0 || centre.y < 0 || centre.x > width || centre.y > height)
        throw new MapError(where, `this ${marker} is beyond the piece's edge.`);
      if (marker === 'Objective') areas.push(areaOf(object, at, where));
      else (marker === 'Unit' ? posts : entrances).push(centre);
      return [];
    }
    const all = new Map([...(template?.properties ?? []), ...object.properties]);
    const chance = propertyOf(all, 'chance', percentage, where) ?? 1;
    const fields = { name, type: className, x, y, ...size, rotation, visible, chance };
    return [{ ...fields, ...formFields(object, gidOf, where), properties: copiedProperties(all, where) }];
  };

  const layers = file.layers.map((layer): PieceLayer => {
    const where = inLayer(path, layer.name);
    if (layer.kind === 'image') throw new MapError(where, 'a piece cannot have an image layer.');
    return {
      ...blankLayer(layer, where),
      cells: layer.kind === 'tiles' ? layer.chunks.flatMap(({ gids }) => cellsOf(gids)) : [],
      objects: layer.kind === 'objects' ? layer.objects.flatMap((object) => copyOf(object, layer)) : [],
    };
  });
  if (areas.length > 1) throw new MapError(path, 'a piece may have only one Objective.');
  const isUpright = layers.every(({ objects }) => objects.every(({ rotation }) => !rotation));
  const mayMirror = (propertyOf(file.properties, 'mirror', truth, path) ?? true) && isUpright;
  return { path, width, height, corners, layers, posts, entrances, area: areas[0], mayMirror };
}
