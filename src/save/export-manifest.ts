/** The name of the `meta` tag in which an exported page carries its manifest, as URI-encoded JSON. */
export const EXPORT_TAG = 'long-odds-export';
/** Finds it in the page's text. */
export const EXPORT_IN_PAGE = /<meta name="long-odds-export" content="([^"]*)"/;

/** What `long-odds export` tells the page about its one adventure. */
export interface ExportManifest {
  /** Keeps its saves apart from all others on the host. */
  readonly id: string;
  readonly title: string;
  /** The path in maps/ of the first map, or of the season. */
  readonly map: string;
  /** The address of its title picture. */
  readonly picture?: string;
  /** The path in maps/ of its pack, if that has sounds or music, which the title screen needs too. */
  readonly audioPack?: string;
}
