import { ChunkReader } from './chunks.ts';
import { checked, tiledColour, count, flag, list, oneOf, positive, real, objectOf, text } from './fields.ts';
import type { MapFiles } from './files.ts';
import { withClassDefaults } from './inheritance.ts';
import { readLayers } from './layers.ts';
import { checkExtent } from './limits.ts';
import type { TiledMap } from './model.ts';
import { ObjectReader } from './objects.ts';
import { MapError, type Problems } from './problems.ts';
import { type Project, readProject } from './project.ts';
import { readTags, TAG_FIELDS } from './properties.ts';
import { Reading } from './reading.ts';
import { readTilesets } from './tilesets.ts';

const Saved = objectOf({
  ...TAG_FIELDS,
  orientation: text.default('orthogonal'),
  renderorder: oneOf(['right-down', 'right-up', 'left-down', 'left-up']).default('right-down'),
  infinite: flag.default(false),
  width: count,
  height: count,
  tilewidth: positive,
  tileheight: positive,
  backgroundcolor: tiledColour,
  parallaxoriginx: real.default(0),
  parallaxoriginy: real.default(0),
  tilesets: list.default([]),
  layers: list,
});

/**
 * Reads a map in any of Tiled's formats, and never throws. A map that only lacks a tileset or a template is
 * still given, beside its errors. `files` are the map and all that it refers to, found or not.
 */
export async function readMap(
  path: string,
  source: MapFiles,
  problems: Problems,
): Promise<{ map?: TiledMap; files: string[] }> {
  const reading = new Reading(source.read, problems);
  try {
    return { map: await assemble(path, source, reading), files: reading.files };
  } catch (thrown) {
    problems.caught(path, thrown);
    return { files: reading.files };
  }
}

async function assemble(path: string, source: MapFiles, reading: Reading): Promise<TiledMap> {
  const document = await reading.document(path);
  if (!document) throw new MapError(path, 'there is no such file.');
  if (document.kind !== 'map') {
    const instead = document.kind === 'other' ? '' : ` but a ${document.kind}`;
    throw new MapError(path, `it is not a Tiled map${instead}.`);
  }
  const saved = checked(Saved, document.body, path);
  const header = { left: 0, top: 0, right: saved.width, bottom: saved.height };
  if (!saved.infinite) checkExtent(path, header);

  const context = await projectOf(path, source, reading);
  const readers = { reading, context, objects: new ObjectReader(reading, context) };
  const { tilesets, renumber } = await readTilesets(saved.tilesets, path, readers);
  const chunks = new ChunkReader(saved.infinite);
  const layers = await readLayers(saved.layers, path, chunks, readers, renumber);

  const extent = (saved.infinite && chunks.extent) || header;
  checkExtent(path, extent);
  if (extent.right === extent.left || extent.bottom === extent.top) {
    throw new MapError(path, `it is ${saved.width} × ${saved.height} tiles, so there is no ground.`);
  }
  return {
    ...withClassDefaults(readTags(saved, context, path, path), context.classes),
    path,
    orientation: saved.orientation,
    infinite: saved.infinite,
    extent,
    tileSize: { width: saved.tilewidth, height: saved.tileheight },
    renderOrder: saved.renderorder,
    background: saved.backgroundcolor,
    parallaxOrigin: { x: saved.parallaxoriginx, y: saved.parallaxoriginy },
    tilesets,
    layers,
    classes: context.classes,
  };
}

async function projectOf(mapPath: string, source: MapFiles, reading: Reading): Promise<Project> {
  const path = await source.findProject?.(mapPath);
  const document = path === undefined ? undefined : await reading.document(path);
  return readProject(document?.body ?? {}, path ?? mapPath, mapPath);
}
