// A static site serves its maps in a few archives, and its page says which holds what.
import { strFromU8 } from 'fflate';
import { decompress } from 'fzstd';

/** The id of the `script` tag in which a built or exported page carries its `SiteManifest`. */
export const MANIFEST_ID = 'site-manifest';
/** Finds it in the page's text. */
export const MANIFEST_IN_PAGE = /<script id="site-manifest"[^>]*>([^<]*)<\/script>/;

/** The name of the archive of whatever has none of its own. No file or folder can have it. */
const SHARED_ARCHIVE = '/';

/** Stands in for a listing of maps/. Paths are within that folder. */
export interface MapIndex {
  readonly maps: readonly string[];
  readonly projects: readonly string[];
  /** The maps in the folder of pieces, by their paths from there. They are not among `maps`. */
  readonly pieces?: readonly string[];
}

/** `maps/game.json`: the maps that the title screen starts. An export also has a `title`, and may be of a `season`. */
export type SiteMenu = Partial<
  Record<'campaign' | 'skirmish' | 'range' | 'yard' | 'title' | 'season', string>
> & {
  /** The campaign's own lines, which come before the game's. */
  readonly credits?: readonly string[];
};

export interface SiteManifest extends MapIndex {
  readonly menu: SiteMenu;
  /** Addresses, by the path in maps/ of the file or folder that each holds. */
  readonly archives: Readonly<Record<string, string>>;
}

/** The name of the archive that holds `path`, if that is among `names`, or else of the shared one. */
export function archiveOf(path: string, names: readonly string[]): string {
  return names.find((name) => `${path}/`.startsWith(`${name}/`)) ?? SHARED_ARCHIVE;
}

const NEWLINE = 10;

/** An archive is one zstd frame: a line of JSON with each path and size, and then the files. */
export function unpackArchive(archive: Uint8Array): Map<string, Uint8Array> {
  const whole = decompress(archive);
  let at = whole.indexOf(NEWLINE) + 1;
  const listing = JSON.parse(strFromU8(whole.subarray(0, at))) as [path: string, size: number][];
  return new Map(listing.map(([path, size]) => [path, whole.subarray(at, (at += size))]));
}
