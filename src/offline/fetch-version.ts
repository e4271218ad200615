import { PRECACHE_LIST, type PrecacheEntry, isFile, isPageFor } from './file-list.ts';

/** Milliseconds that the host has for its page, and for each file of a new version. */
export const PATIENCE_MS = 3000;

/**
 * Puts all the assets of the host's version in `cache`, or throws. `html` is its page. The new worker would fetch
 * them too, but a browser may put off installing it for as long as it likes.
 */
export async function fetchVersion(html: string, cache: Cache): Promise<void> {
  const patience = new AbortController();
  const { signal } = patience;
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => patience.abort(), PATIENCE_MS);
  let timer = wait();
  const keep = async (url: string): Promise<void> => {
    if (await cache.match(url, { ignoreVary: true })) return;
    const response = await fetch(url, { signal });
    if (!isFile(url, response)) throw new Error(`${url} is missing.`);
    await cache.put(url, response);
    clearTimeout(timer);
    timer = wait();
  };
  const worker = await (await fetch(location.href, { cache: 'no-cache', signal })).text();
  const listed = JSON.parse(PRECACHE_LIST.exec(worker)?.[0] ?? '[]') as PrecacheEntry[];
  const assets = listed.flatMap(({ url, revision }) => (revision === null ? url : []));
  if (!isPageFor(html, assets)) throw new Error("The host's worker is not of its page's version.");
  await Promise.all(assets.map(keep));
}
