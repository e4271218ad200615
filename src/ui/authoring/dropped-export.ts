// What `long-odds export` wrote, dropped as a zip or a folder. Only its maps are read: none of its code is run.
import { z } from 'zod';
import { EXPORT_IN_PAGE } from '../../save/export-manifest.ts';
import { MANIFEST_IN_PAGE, unpackArchive } from '../../save/map-archive.ts';
import { DROP_TEXT } from '../../text/authoring.ts';
import { resolvePath } from '../../tiled/files.ts';
import { type MapSource, ownName } from '../site-maps.ts';
import { type Bundle, filesOf } from './dropped.ts';

const exportSchema = z.object({
  id: z.string(),
  title: z.string(),
  map: z.string(),
  picture: z.string().optional(),
});
const siteSchema = z.object({
  menu: z.object({ season: z.string().optional(), credits: z.array(z.string()).optional() }),
  archives: z.record(z.string(), z.string()),
});

/** Undefined for a season. */
async function sourceIn(bundle: Bundle, page: string, html: string): Promise<MapSource | undefined> {
  const about = exportSchema.parse(JSON.parse(decodeURIComponent(EXPORT_IN_PAGE.exec(html)![1]!)));
  const { menu, archives } = siteSchema.parse(JSON.parse(MANIFEST_IN_PAGE.exec(html)![1]!));
  if (menu.season !== undefined) return undefined;
  const files = new Map<string, Blob>();
  for (const address of Object.values(archives)) {
    const archive = new Uint8Array(await bundle.get(resolvePath(page, address))!.arrayBuffer());
    for (const [path, bytes] of unpackArchive(archive)) files.set(path, new Blob([bytes.slice()]));
  }
  const picture = about.picture === undefined ? undefined : bundle.get(resolvePath(page, about.picture));
  return {
    // A later export of the same adventure has the same id, and so finds this one's saves.
    id: `export ${about.id}`,
    name: ownName(about.map),
    path: about.map,
    files: filesOf(files),
    credits: menu.credits,
    shared: { title: about.title, picture, isExport: true },
  };
}

/** Undefined if the drop holds no export. Throws a message for one that cannot be played. */
export async function droppedExport(bundle: Bundle): Promise<MapSource | undefined> {
  for (const [page, file] of bundle) {
    const html = /(^|\/)index\.html$/.test(page) ? await file.text() : '';
    if (!EXPORT_IN_PAGE.test(html)) continue;
    const source = await sourceIn(bundle, page, html).catch((thrown: unknown) => {
      throw new Error(DROP_TEXT.damagedExport, { cause: thrown });
    });
    if (!source) throw new Error(DROP_TEXT.exportedSeason);
    return source;
  }
  return undefined;
}
