// Keeps the whole site for playing offline. The page names every other file by its hash, so two versions cannot
// mix. A new worker waits until the old one's pages have closed, and only then deletes their files.
import { cacheNames, clientsClaim } from 'workbox-core';
import { type PrecacheEntry, matchPrecache, precache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: { registration: ServiceWorkerRegistration; __WB_MANIFEST: PrecacheEntry[] };

/** Milliseconds that the host has to answer before the kept page is shown. */
const PATIENCE_MS = 3000;
const { scope } = self.registration;

/** The host is asked first, as it may have a new version, or be `long-odds play` by now. */
async function page(address: string): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(address, { cache: 'no-cache', redirect: 'manual', signal }).catch(() =>
    Response.error(),
  );
  const isDown = fresh.type === 'error' || fresh.status >= 500;
  return (isDown && (await matchPrecache('index.html'))) || fresh;
}

/** The cache also holds the files of a version that is waiting, which this worker's own list lacks. */
async function asset(request: Request): Promise<Response> {
  return (
    (await caches.match(request, { cacheName: cacheNames.precache, ignoreVary: true })) ?? fetch(request)
  );
}

precache(self.__WB_MANIFEST);
clientsClaim();
// Another site may lie in a folder under this one.
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  ({ url }) => page(url.href),
);
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  ({ request }) => asset(request),
);
