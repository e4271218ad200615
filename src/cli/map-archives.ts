// Gathers maps into the archives of a static site, and lists them in its page.
import { createHash } from 'node:crypto';
import { compress, init } from '@bokuweb/zstd-wasm';
import { MANIFEST_ID, MANIFEST_IN_PAGE, type SiteManifest, archiveOf } from '../save/map-archive.ts';

/** Every file in a site's assets/ has its hash in its name, so a page never gets another version's. */
export const ARCHIVE_FOLDER = 'assets/maps/';

const ZSTD_LEVEL = 19;

let zstdReady: Promise<void> | undefined;

export interface Archives {
  readonly addresses: SiteManifest['archives'];
  /** By address. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 12);
}

/** The inverse of `unpackArchive`. */
function packArchive(files: readonly (readonly [string, Uint8Array])[]): Uint8Array {
  const listing = JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]));
  return compress(
    Buffer.concat([Buffer.from(`${listing}\n`), ...files.map(([, bytes]) => bytes)]),
    ZSTD_LEVEL,
  );
}

/** `apart` names the files and folders that get an archive each. The rest share one. */
export async function archivesOf(
  files: ReadonlyMap<string, Uint8Array>,
  apart: readonly string[] = [],
): Promise<Archives> {
  await (zstdReady ??= init());
  const names = new Set([...files.keys()].map((path) => archiveOf(path, apart)));
  const archives = [...names].map((name) => {
    const bytes = packArchive([...files].filter(([path]) => archiveOf(path, apart) === name));
    return { name, bytes, address: `${ARCHIVE_FOLDER}${hashOf(bytes)}.bin` };
  });
  return {
    addresses: Object.fromEntries(archives.map(({ name, address }) => [name, address])),
    files: new Map(archives.map(({ address, bytes }) => [address, bytes])),
  };
}

export function withoutManifest(html: string): string {
  return html.replace(MANIFEST_IN_PAGE, '');
}

export function withManifest(html: string, manifest: SiteManifest): string {
  const json = JSON.stringify(manifest).replaceAll('<', '\\u003c');
  const tag = `<script id="${MANIFEST_ID}" type="application/json">${json}</script>`;
  return withoutManifest(html).replace('</head>', (end) => tag + end);
}
