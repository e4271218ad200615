// An exported site: the built game without its own maps, and one adventure.
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { zipSync } from 'fflate';
import type { TitleArt } from '../../level/media/title-art.ts';
import { EXPORT_TAG, type ExportManifest } from '../../save/export-manifest.ts';
import { ARCHIVE_FOLDER, archivesOf, withManifest } from '../map-archives.ts';
import { mapPath } from '../map-path.ts';
import type { AdventureFiles } from './adventure-files.ts';
import { appFiles } from './app-files.ts';
import { type SiteArt, siteArt } from './site-art.ts';

/** By path. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

interface About extends Pick<ExportManifest, 'id' | 'title'> {
  readonly art: TitleArt;
  readonly credits?: readonly string[];
  /** Which of the title's buttons starts it. */
  readonly button: 'campaign' | 'skirmish' | 'season';
}

function pageFor(html: string, manifest: ExportManifest, { picture, tabIcon }: SiteArt): string {
  const title = manifest.title.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const tag = `<meta name="${EXPORT_TAG}" content="${encodeURIComponent(JSON.stringify(manifest))}" />`;
  return html
    .replace(/<title>.*<\/title>/, () => `<title>${title}</title>\n    ${tag}`)
    .replace(/(?<=property="og:title" content=")[^"]*/, () => title)
    .replace(/(?<=property="og:image" content=")[^"]*/, (own) => (picture ? `./${picture}` : own))
    .replace(/(?<=rel="icon" href=")[^"]*/, (own) => (tabIcon ? `./${tabIcon}` : own))
    .replace(/\s*<meta property="og:description"[^>]*>/, '');
}

/** `built` is the folder of the built game. */
export async function siteFiles(
  built: string,
  { map, files, pieces, audioPack }: AdventureFiles,
  { id, title, credits, button, art }: About,
): Promise<SiteFiles> {
  const game = readdirSync(built, { recursive: true, encoding: 'utf8' })
    .map(mapPath)
    .filter((path) => !path.startsWith(ARCHIVE_FOLDER) && statSync(join(built, path)).isFile());
  const archives = await archivesOf(files);
  // What saves call the map. Its folders are left out, as they may differ in the next export.
  const { name } = posix.parse(map);
  const own = siteArt(art);
  const manifest = { id, title, map, picture: own.picture, audioPack };
  const page = withManifest(pageFor(readFileSync(join(built, 'index.html'), 'utf8'), manifest, own), {
    maps: pieces ? [] : [name],
    pieces,
    projects: [...files.keys()].filter((path) => path.endsWith('.tiled-project')),
    menu: { title, credits, [button]: name },
    archives: archives.addresses,
  });
  const site = new Map([
    ...game.map((path): [string, Uint8Array] => [path, readFileSync(join(built, path))]),
    ['index.html', Buffer.from(page)],
    ...archives.files,
    ...own.files,
  ]);
  return new Map([...site, ...appFiles(site, title, art.icon !== undefined)]);
}

export function isZip(out: string): boolean {
  return /\.zip$/i.test(out);
}

/** Never replaces a file. Gives the bytes written. */
export function writeSite(out: string, site: SiteFiles): number {
  const files: (readonly [string, Uint8Array])[] = isZip(out)
    ? [[out, zipSync(Object.fromEntries(site))]]
    : [...site].map(([path, bytes]) => [join(out, path), bytes]);
  for (const [path, bytes] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { flag: 'wx' });
  }
  return files.reduce((sum, [, bytes]) => sum + bytes.length, 0);
}
