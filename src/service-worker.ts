// Keeps the whole site for playing offline. The page names every other file by its hash, so two versions cannot
// mix. A new worker waits until the old one's pages have closed, and only then deletes their files.
import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PATIENCE_MS, fetchVersion } from './offline/fetch-version.ts';
import { type PrecacheEntry, assetsIn, isFile, isPageFor, isWholePage } from './offline/file-list.ts';
import { MANIFEST_ID } from './save/map-archive.ts';

type WorkerEvent = Parameters<PrecacheController['install']>[0];

declare const self: {
  registration: ServiceWorkerRegistration;
  __WB_MANIFEST: PrecacheEntry[];
  addEventListener(type: 'install' | 'activate', listener: (event: WorkerEvent) => void): void;
};

const PAGE = 'index.html';
/** The key of a later version's page, once its files are all kept. The next worker deletes it. */
const LATER_PAGE = 'later.html';
const { scope } = self.registration;
const listed = self.__WB_MANIFEST;
const files = new PrecacheController({
  plugins: [
    { cacheWillUpdate: async ({ request, response }) => (isFile(request.url, response) ? response : null) },
  ],
});

/** A host that is half-way through an update may give the page of another version. */
async function install(event: WorkerEvent): Promise<void> {
  await files.install(event);
  const html = await (await files.matchPrecache(PAGE))!.text();
  if (
    isPageFor(
      html,
      listed.map(({ url }) => url),
    )
  )
    return;
  await (await caches.open(cacheNames.precache)).delete(files.getCacheKeyForURL(PAGE)!);
  throw new Error("The host's page is not of this worker's version.");
}

/** The host's page, once all its files are kept. `kept` is the text of the page that would be shown otherwise. */
async function freshPage(address: string, kept: string, cache: Cache): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(address, { cache: 'no-cache', redirect: 'manual', signal });
  if (fresh.type === 'opaqueredirect') return fresh;
  const html = await fresh.text();
  if (!fresh.ok || !isWholePage(html)) throw new Error('The page did not arrive whole.');
  // A page with no list of archives is that of `long-odds play`, or of another site.
  if (html.includes(`id="${MANIFEST_ID}"`) && !isPageFor(html, assetsIn(kept))) {
    await fetchVersion(html, cache);
    await cache.put(LATER_PAGE, new Response(html, fresh));
  }
  return new Response(html, fresh);
}

/** The host is asked first, as it may have a new version, or be `long-odds play` by now. */
async function page(request: Request): Promise<Response> {
  const cache = await caches.open(cacheNames.precache);
  const kept = (await cache.match(LATER_PAGE, { ignoreVary: true })) ?? (await files.matchPrecache(PAGE));
  return kept ? freshPage(request.url, await kept.clone().text(), cache).catch(() => kept) : fetch(request);
}

/** The cache also holds the files of a later version, which this worker's own list lacks. */
async function asset(request: Request): Promise<Response> {
  return (
    (await caches.match(request, { cacheName: cacheNames.precache, ignoreVary: true })) ?? fetch(request)
  );
}

files.addToCacheList(listed);
self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => void files.activate(event));
clientsClaim();
// Another site may lie in a folder under this one.
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && [scope, scope + PAGE].includes(url.origin + url.pathname),
  ({ request }) => page(request),
);
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  ({ request }) => asset(request),
);
