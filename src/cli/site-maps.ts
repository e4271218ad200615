import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { type SiteManifest, type SiteMenu } from '../save/map-archive.ts';
import { withoutEditorSettings } from './export/editor-settings.ts';
import { archivesOf, withManifest } from './map-archives.ts';
import { indexOf, pathsUnder } from './map-server/map-index.ts';
import { MapRoutes } from './map-server/map-routes.ts';
import { PIECES_FOLDER } from '../level/is-map.ts';

const FOLDER = 'maps';
const TEMPLATES_FOLDER = 'templates';
/** A tileset in a folder of its own, and that folder. */
const OWN_TILESET = /^(tilesets\/[^/]+)\/[^/]+\.tsj$/;
const EDITORS_ONLY = /\.(tiled-session|schema\.json)$/;

async function filesForSite(): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const path of (await pathsUnder(FOLDER)).sort()) {
    const file = join(FOLDER, path);
    if (!EDITORS_ONLY.test(path) && (await stat(file)).isFile())
      files.set(path, withoutEditorSettings(path, await readFile(file)));
  }
  return files;
}

/**
 * Serves maps/ as it is, out of reach of Vite's transforms. In the built site, each map or folder of maps at its
 * top is one archive, as are the templates and each setting's tilesets. The rest, such as the other tilesets, is another.
 */
export function siteMaps(): Plugin {
  const routes = new MapRoutes(FOLDER);
  let manifest: SiteManifest;
  return {
    name: 'long-odds-maps',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        routes
          .serve(new URL(`http://localhost${request.url}`), response)
          .then((served) => served || next(), next);
      });
    },
    async renderStart() {
      const index = await indexOf(FOLDER);
      const menu = JSON.parse(await readFile(join(FOLDER, 'game.json'), 'utf8')) as SiteMenu;
      const all = await filesForSite();
      const apart = [
        PIECES_FOLDER,
        TEMPLATES_FOLDER,
        ...index.maps.map((path) => path.split('/')[0]!),
        ...[...all.keys()].flatMap((path) => OWN_TILESET.exec(path)?.[1] ?? []),
      ];
      const { addresses, files } = await archivesOf(all, apart);
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
      manifest = { ...index, menu, archives: addresses };
    },
    transformIndexHtml: (html, { server }) => (server ? routes.marked(html) : withManifest(html, manifest)),
  };
}
