/** The list of the site's files that Workbox writes into the service worker. */
export const PRECACHE_LIST = /\[\{"revision":.*?\}\]/;

export interface PrecacheEntry {
  /** Null for a file whose hash is in its name. */
  readonly revision: string | null;
  readonly url: string;
}

/** A page's script, styles and archives of maps. Their hashes cover every other file. */
export function assetsIn(html: string): string[] {
  return html.match(/(?<=="\.\/)assets\/[^"]+|assets\/maps\/\w+\.bin/g) ?? [];
}

export function isWholePage(html: string): boolean {
  return /<\/html>/i.test(html);
}

/** Whether a page is whole, and names no asset but those listed. */
export function isPageFor(html: string, listed: readonly string[]): boolean {
  return isWholePage(html) && assetsIn(html).every((url) => listed.includes(url));
}

/** Some hosts answer for a missing file with their front page. */
export function isFile(url: string, response: Response): boolean {
  return (
    response.ok && (/\.html\b/.test(url) || !response.headers.get('content-type')?.includes('text/html'))
  );
}
