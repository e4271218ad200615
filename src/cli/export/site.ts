// An exported site: the built game without its own maps, and one adventure.
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { EXPORT_TAG, type ExportManifest } from '../../save/export-manifest.ts';
import { mapPath } from '../map-path.ts';
import type { AdventureFiles } from './adventure-files.ts';

/** By path. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

function pageFor(html: string, manifest: ExportManifest): string {
  const title = manifest.title.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const tag = `<meta name="${EXPORT_TAG}" content="${encodeURIComponent(JSON.stringify(manifest))}" />`;
  return html.replace(/<title>.*<\/title>/, () => `<title>${title}</title>\n    ${tag}`);
}

/** `built` is the folder of the built game. */
export function siteFiles(
  built: string,
  { map, files }: AdventureFiles,
  about: Omit<ExportManifest, 'map' | 'files'>,
): SiteFiles {
  const game = readdirSync(built, { recursive: true, encoding: 'utf8' })
    .map(mapPath)
    .filter((path) => !path.startsWith('maps/') && statSync(join(built, path)).isFile());
  const page = pageFor(readFileSync(join(built, 'index.html'), 'utf8'), {
    ...about,
    map,
    files: [...files.keys()],
  });
  return new Map([
    ...game.map((path): [string, Uint8Array] => [path, readFileSync(join(built, path))]),
    ['index.html', Buffer.from(page)],
    ...[...files].map(([path, bytes]): [string, Uint8Array] => [`maps/${path}`, bytes]),
  ]);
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
