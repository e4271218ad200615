import { z } from 'zod';
import type { Point } from '../geometry/point.ts';
import { checked, count, list, arrayOf, oneOf, real, objectOf, text } from './fields.ts';
import { IMAGE_FIELDS, readImage } from './images.ts';
import type { Tile, TiledObject, Tileset } from './model.ts';
import type { ObjectReader } from './objects.ts';
import { quoted } from './problems.ts';
import { type PropertyContext, readTags, TAG_FIELDS } from './properties.ts';
import type { Reading } from './reading.ts';

/** What the readers of one map share. */
export interface Readers {
  readonly reading: Reading;
  readonly context: PropertyContext;
  readonly objects: ObjectReader;
}

const ANCHORS: Readonly<Record<string, Point>> = {
  unspecified: { x: 0, y: 1 },
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
};

const ById = z.record(z.string(), objectOf({}).loose());

const Saved = objectOf({
  ...TAG_FIELDS,
  ...IMAGE_FIELDS,
  name: text.default(''),
  tilewidth: count,
  tileheight: count,
  tilecount: count.default(0),
  margin: count.default(0),
  spacing: count.default(0),
  tileoffset: objectOf({ x: real.default(0), y: real.default(0) }).default({ x: 0, y: 0 }),
  objectalignment: oneOf(Object.keys(ANCHORS)).default('unspecified'),
  tilerendersize: oneOf(['tile', 'grid']).default('tile'),
  fillmode: oneOf(['stretch', 'preserve-aspect-fit']).default('stretch'),
  // Before Tiled 1.2, JSON kept tiles and their properties in two tables by id.
  tiles: z.union([list, ById], { error: 'a list' }).default([]),
  tileproperties: ById.catch({}),
});

const SavedTile = objectOf({
  ...TAG_FIELDS,
  ...IMAGE_FIELDS,
  type: text.optional(),
  x: count.default(0),
  y: count.default(0),
  width: count.default(0),
  height: count.default(0),
  objectgroup: objectOf({ objects: list.default([]) }).optional(),
  animation: arrayOf(objectOf({ tileid: count, duration: count })).default([]),
});
const Numbered = objectOf({ id: count });

/** `file` holds the tileset: the map itself, when it is embedded. */
export async function readTileset(
  body: unknown,
  firstGid: number,
  file: string,
  readers: Readers,
): Promise<Tileset> {
  const { name } = checked(Saved.pick({ name: true }), body, `${file}, a tileset`);
  const where = `${file}, tileset ${quoted(name)}`;
  const saved = checked(Saved, body, where);
  const { tiles, tileproperties } = saved;
  const isList = Array.isArray(tiles);
  const listed = [...fromTables(isList ? {} : tiles, tileproperties), ...(isList ? tiles : [])];

  const numbered = listed.map((tile) => ({ id: checked(Numbered, tile, `${where}, a tile`).id, tile }));
  // A collection may name hundreds of images, so they are looked for side by side.
  const read = await Promise.all(
    numbered.map(
      async ({ id, tile }) => [id, await readTile(tile, file, `${where}, tile ${id}`, readers)] as const,
    ),
  );
  const image = await readImage(saved, readers.reading, file, where);
  return {
    ...readTags(saved, readers.context, file, where),
    name,
    firstGid,
    tileSize: { width: saved.tilewidth, height: saved.tileheight },
    image,
    tileCount: image ? saved.tilecount || Infinity : 0,
    margin: saved.margin,
    spacing: saved.spacing,
    offset: saved.tileoffset,
    anchor: ANCHORS[saved.objectalignment]!,
    fitsGrid: saved.tilerendersize === 'grid',
    keepsAspect: saved.fillmode === 'preserve-aspect-fit',
    tiles: new Map(read),
  };
}

function fromTables(tiles: z.infer<typeof ById>, properties: z.infer<typeof ById>): unknown[] {
  return Object.keys({ ...tiles, ...properties }).map((id) => ({
    id,
    properties: properties[id],
    ...tiles[id],
  }));
}

async function readTile(body: unknown, file: string, where: string, readers: Readers): Promise<Tile> {
  const saved = checked(SavedTile, body, where);
  const { x, y, width, height } = saved;
  const image = await readImage(saved, readers.reading, file, where);
  const collision: TiledObject[] = [];
  for (const object of saved.objectgroup?.objects ?? [])
    collision.push(await readers.objects.read(object, file, where));
  return {
    ...readTags(saved, readers.context, file, where),
    picture: image && { image, x, y, width: width || image.size.width, height: height || image.size.height },
    collision,
    frames: saved.animation.map(({ tileid, duration }) => ({ id: tileid, ms: duration })),
  };
}
