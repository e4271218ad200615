// The maps of a static site. Each archive is fetched when one of its files is first read.
import { MANIFEST_ID, type SiteManifest, archiveOf, unpackArchive } from '../save/map-archive.ts';
import { LOAD_ERROR_TEXT } from '../text/load-errors.ts';

type Archive = ReadonlyMap<string, Uint8Array>;

/** By address. One that could not be fetched is taken out, and so is tried again. */
const opened = new Map<string, Promise<Archive>>();

/** Undefined under `long-odds play`, which serves the files one by one. */
export function siteManifest(): SiteManifest | undefined {
  const tag = document.getElementById(MANIFEST_ID);
  return tag ? (JSON.parse(tag.textContent) as SiteManifest) : undefined;
}

async function fetchArchive(address: string): Promise<Archive> {
  try {
    return unpackArchive(new Uint8Array(await (await fetch(address)).arrayBuffer()));
  } catch (thrown) {
    opened.delete(address);
    throw new Error(LOAD_ERROR_TEXT.ownFile(address), { cause: thrown });
  }
}

/** `path` is within maps/. */
export async function readArchived(
  { archives }: SiteManifest,
  path: string,
): Promise<Uint8Array | undefined> {
  const address = archives[archiveOf(path, Object.keys(archives))]!;
  if (!opened.has(address)) opened.set(address, fetchArchive(address));
  return (await opened.get(address)!).get(path);
}

/** Fetches the archive that every map needs, before one is chosen. */
export async function prefetchShared(): Promise<void> {
  const manifest = siteManifest();
  if (manifest) await readArchived(manifest, '');
}
