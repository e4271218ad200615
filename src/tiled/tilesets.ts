import { checked, positive, objectOf, text } from './fields.ts';
import { FLAGS, withoutFlags } from './gid.ts';
import type { Tileset } from './model.ts';
import type { Renumber } from './objects.ts';
import { type Readers, readTileset } from './tileset.ts';

const Link = objectOf({ firstgid: positive, source: text.optional() });

/** A tileset that only a template names is numbered from here, clear of any gid in the map's own layers. */
const FIRST_BORROWED_GID = 1 << 27;
const ROOM_PER_TILESET = 1 << 18;

/** A map's tilesets, and a way to add those that its templates bring. */
export async function readTilesets(
  links: readonly unknown[],
  mapPath: string,
  readers: Readers,
): Promise<{ tilesets: Tileset[]; renumber: Renumber }> {
  const tilesets: Tileset[] = [];
  const firstGids = new Map<string, number>();
  let nextBorrowed = FIRST_BORROWED_GID;

  for (const link of links) {
    const { firstgid, source } = checked(Link, link, `${mapPath}, a tileset`);
    const found = source
      ? await readers.reading.linked('tileset', source, mapPath, mapPath)
      : { path: mapPath, body: link };
    if (!found) continue;
    tilesets.push(await readTileset(found.body, firstgid, found.path, readers));
    firstGids.set(found.path, firstgid);
  }
  tilesets.sort((a, b) => a.firstGid - b.firstGid);

  const renumber: Renumber = async (gid, { firstgid, source }, templatePath) => {
    const found = await readers.reading.linked('tileset', source, templatePath, templatePath);
    if (!found) return gid;
    if (!firstGids.has(found.path)) {
      tilesets.push(await readTileset(found.body, nextBorrowed, found.path, readers));
      firstGids.set(found.path, nextBorrowed);
      nextBorrowed += ROOM_PER_TILESET;
    }
    return ((gid & FLAGS) | (withoutFlags(gid) - firstgid + firstGids.get(found.path)!)) >>> 0;
  };
  return { tilesets, renumber };
}
