// What makes an export an app of its own: its name when installed, and the files that it keeps for playing offline.
import { strFromU8, strToU8 } from 'fflate';
import { PRECACHE_LIST, type PrecacheEntry } from '../../offline/file-list.ts';
import { ARCHIVE_FOLDER, hashOf } from '../map-archives.ts';

const [WORKER, WEB_MANIFEST] = ['service-worker.js', 'manifest.webmanifest'];

/** The built game's web app manifest and service worker, rewritten for `site`. */
export function appFiles(
  site: ReadonlyMap<string, Uint8Array>,
  title: string,
  hasOwnIcon: boolean,
): Map<string, Uint8Array> {
  const [worker, app] = [
    strFromU8(site.get(WORKER)!),
    JSON.parse(strFromU8(site.get(WEB_MANIFEST)!)) as { icons: readonly { purpose: string }[] },
  ];
  // A phone crops a maskable icon, which a designer's has left no margin for.
  const icons = app.icons.filter(({ purpose }) => !hasOwnIcon || purpose !== 'maskable');
  const manifest = strToU8(
    JSON.stringify({ ...app, icons, name: title, short_name: title, description: undefined }),
  );
  const files = new Map(site).set(WEB_MANIFEST, manifest);
  const isArchive = (url: string): boolean => url.startsWith(ARCHIVE_FOLDER);
  const relisted = (list: string): string =>
    JSON.stringify([
      ...(JSON.parse(list) as PrecacheEntry[])
        .filter(({ url }) => !isArchive(url))
        .map(({ revision, url }) => ({ revision: revision && hashOf(files.get(url)!), url })),
      ...[...files.keys()].filter(isArchive).map((url) => ({ revision: null, url })),
    ]);
  return new Map([
    [WEB_MANIFEST, manifest],
    [WORKER, strToU8(worker.replace(PRECACHE_LIST, relisted))],
  ]);
}
