// A piece's file, read as any map is but for its tilesets: those are the palette's, and are not read again.
import { ChunkReader } from '../../tiled/chunks.ts';
import { arrayOf, checked, count, flag, list, objectOf, positive, text } from '../../tiled/fields.ts';
import { type ReadFile, resolvePath } from '../../tiled/files.ts';
import { FLAGS, withoutFlags } from '../../tiled/gid.ts';
import { readLayers } from '../../tiled/layers.ts';
import type { Layer, Size, Tagged } from '../../tiled/model.ts';
import { ObjectReader } from '../../tiled/objects.ts';
import { MapError, Problems } from '../../tiled/problems.ts';
import { readProject } from '../../tiled/project.ts';
import { TAG_FIELDS, readTags } from '../../tiled/properties.ts';
import { Reading } from '../../tiled/reading.ts';
import { type Palette, TILE_PIXELS } from './palette.ts';
import { LARGEST_PIECE } from './piece.ts';

export interface PieceFile extends Size, Tagged {
  readonly layers: readonly Layer[];
  /** The palette's gid for one in `layers`. */
  readonly gidOf: (gid: number) => number;
}

const Saved = objectOf({
  ...TAG_FIELDS,
  orientation: text.default('orthogonal'),
  infinite: flag.default(false),
  width: positive,
  height: positive,
  tilewidth: count,
  tileheight: count,
  tilesets: arrayOf(objectOf({ firstgid: positive, source: text.optional() })).default([]),
  layers: list,
});

/** Added to the palette's gid for a tile from a template, which keeps it apart from the piece's own. */
const FROM_TEMPLATE = 1 << 27;

/** Throws `MapError`. */
export async function readPieceFile(path: string, read: ReadFile, palette: Palette): Promise<PieceFile> {
  const reading = new Reading(read, new Problems());
  const document = await reading.document(path);
  if (document?.kind !== 'map')
    throw new MapError(path, document ? 'it is not a Tiled map.' : 'there is no such file.');
  const saved = checked(Saved, document.body, path);
  const { width, height, tilewidth, tileheight } = saved;
  if (saved.infinite || saved.orientation !== 'orthogonal')
    throw new MapError(path, 'a piece must be orthogonal, and not infinite.');
  if (tilewidth !== TILE_PIXELS || tileheight !== TILE_PIXELS)
    throw new MapError(path, `its tiles must be ${TILE_PIXELS} × ${TILE_PIXELS} pixels.`);
  if (width > LARGEST_PIECE.width || height > LARGEST_PIECE.height) {
    const most = `${LARGEST_PIECE.width} × ${LARGEST_PIECE.height}`;
    throw new MapError(path, `it is ${width} × ${height} tiles, but a piece may be at most ${most}.`);
  }

  const inPalette = (gid: number, link: { firstgid: number; source?: string }, namer: string): number => {
    const used = link.source && resolvePath(namer, link.source);
    const tileset = palette.tilesets.find((one) => one.path === used);
    if (tileset) return ((gid & FLAGS) | (withoutFlags(gid) - link.firstgid + tileset.firstGid)) >>> 0;
    const known = palette.tilesets.map((one) => one.path).join(', ');
    throw new MapError(path, `it has tiles from ${used ?? 'an embedded tileset'}. Pieces may use ${known}.`);
  };
  const gidOf = (gid: number): number => {
    if (gid & FROM_TEMPLATE) return gid - FROM_TEMPLATE;
    const link = saved.tilesets.findLast(({ firstgid }) => firstgid <= withoutFlags(gid));
    if (!link) throw new MapError(path, `tile number ${withoutFlags(gid)} is in none of its tilesets.`);
    return inPalette(gid, link, path);
  };

  const context = readProject({}, path, path);
  const readers = { reading, context, objects: new ObjectReader(reading, context) };
  const layers = await readLayers(saved.layers, path, new ChunkReader(false), readers, (...tile) =>
    Promise.resolve(inPalette(...tile) + FROM_TEMPLATE),
  );
  if (reading.problems.anyError) throw new Error(reading.problems.list()[0]!.message);
  return { ...readTags(saved, context, path, path), width, height, layers, gidOf };
}
