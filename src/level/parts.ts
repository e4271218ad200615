// What one object or painted tile means: usually one thing, but a window's tile is a sill, glass and a lintel.
import { type Outline, polyline, rectangle } from '../geometry/outline.ts';
import type { FoundTile } from '../tiled/gid.ts';
import type { Layer, Tagged, TiledObject } from '../tiled/model.ts';
import type { Matrix } from '../tiled/placement.ts';
import { quoted } from '../tiled/problems.ts';
import { meaningOf, type Setter, type Subject, valuesNamed } from './meaning.ts';
import { isNearMiss } from '../content/near-miss.ts';
import { outlineOf, toMetres } from './outlines.ts';
import { plain, truth } from './values.ts';
import { CLASS_NAMES, type ClassName, classNamed, type Meaning } from './vocabulary.ts';

export interface ObjectPart {
  readonly meaning: Meaning;
  /** Empty when nothing names it. */
  readonly name: string;
  /** Undefined for something with no size, such as a point. */
  readonly outline?: Outline;
}

/** An object, a painted tile, or a tile placed as an object. */
export interface Thing {
  readonly layer: Layer;
  readonly object?: TiledObject;
  readonly tile?: FoundTile;
  /** To the map's pixels: from the tile's if there is one, else from the layer's. */
  readonly matrix: Matrix;
}

export function isCollisionLayer(layer: Layer): boolean {
  return [layer, ...layer.groups].some(({ name }) => /^collisions?$/.test(plain(name)));
}

export function partsOf(thing: Thing, subject: Subject): ObjectPart[] {
  const { layer, object, tile, matrix } = thing;
  const grid = subject.map.tileSize;
  const near = [...setBy(object, ''), ...setBy(object?.template, ' (set on its template)')];
  const far = [
    ...setBy(tile?.tile, object ? ' (set on its tile)' : ''),
    ...setBy(layer, ' (set on the layer)'),
    ...layer.groups.flatMap((group) => setBy(group, ` (set on the group ${quoted(group.name)})`)),
  ];
  const whole = classOf(thing, [...near, ...far], subject);
  const part = (name: ClassName, setters: Setter[], outline?: Outline, shapeName = ''): ObjectPart => ({
    meaning: meaningOf(name, setters, subject),
    name: object?.name.trim() || shapeName || nameIn(tile?.tile),
    outline,
  });

  if (!tile) return whole ? [part(whole, [...near, ...far], object && outlineOf(object, matrix, grid))] : [];

  const square = toMetres(
    matrix,
    grid,
  )(rectangle({ left: 0, top: 0, right: tile.size.width, bottom: tile.size.height }));
  const shapes = (tile.tile?.collision ?? []).flatMap((shape) => {
    const isPoint = ['Light', 'Alarm'].includes(classNamed(shape.className) ?? '');
    const outline = isPoint
      ? toMetres(matrix, grid)(polyline([{ x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 }]))
      : outlineOf(shape, matrix, grid);
    return outline ? [{ shape, outline, isPoint }] : [];
  });
  if (whole === 'Unit' || shapes.length === 0) return whole ? [part(whole, [...near, ...far], square)] : [];

  const parts = shapes.flatMap(({ shape, outline }) => {
    const own = [shape, shape.template].flatMap((tags) => setBy(tags, ' (set on a collision shape)'));
    const ownClass = classNamed(shape.className);
    // A shape with a class of its own is a thing apart, so what it says comes before what the object says.
    const shapeName = shape.name.trim() || nameIn(shape);
    if (ownClass) return [part(ownClass, [...own, ...near, ...far], outline, shapeName)];
    return whole ? [part(whole, [...near, ...own, ...far], outline, shapeName)] : [];
  });
  // A tree drawn overhead stays so when its only collision shape is a Wall for the trunk.
  // And a light or a bell is no outline.
  const lost =
    whole === 'Overhead'
      ? parts.every(({ meaning }) => meaning.class !== whole)
      : shapes.every(({ isPoint }) => isPoint);
  return whole && lost ? [...parts, part(whole, [...near, ...far], square)] : parts;
}

/** Its `name` property, or nothing. */
function nameIn(tags: Tagged | undefined): string {
  const name = tags && valuesNamed(tags.properties, 'name').find((value) => typeof value === 'string');
  return name?.trim() ?? '';
}

function setBy(tags: Tagged | undefined, note: string): Setter[] {
  return tags && tags.properties.size > 0 ? [{ properties: tags.properties, note }] : [];
}

function classOf(
  { layer, object, tile }: Thing,
  setters: readonly Setter[],
  subject: Subject,
): ClassName | undefined {
  // Another game's class on an object opts it out. On a tile it does not: tilesets come with their own.
  const written = object?.className.trim()
    ? [object.className]
    : [tile?.tile, layer, ...layer.groups].map((tags) => tags?.className ?? '');
  const named = written.map(classNamed).find(Boolean);
  if (named) return named;

  const [collides] = setters.flatMap(({ properties }) => valuesNamed(properties, 'collides'));
  if (
    isCollisionLayer(layer) ||
    (tile && collides !== undefined && truth.read(collides, subject.content) === true)
  )
    return 'Wall';

  for (const name of written) {
    // A changed letter is more often another word, such as Well or Ball, than a slip.
    const meant = CLASS_NAMES.find(
      (known) => known.length !== plain(name).length && isNearMiss(plain(name), plain(known)),
    );
    if (meant)
      subject.problems.warn(
        subject.where,
        `there is no class ${quoted(name)}. Did you mean "${meant}"?`,
        subject.at,
      );
  }
  return undefined;
}
