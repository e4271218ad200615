import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { indexOf } from './server/map-index.ts';
import { MapRoutes } from './server/map-routes.ts';

const FOLDER = 'maps';

/** Serves maps/ as it is, out of reach of Vite's transforms, and copies it into the built site with an index. */
export function siteMaps(): Plugin {
  const routes = new MapRoutes(FOLDER);
  return {
    name: 'long-odds-maps',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        routes
          .serve(new URL(`http://localhost${request.url}`), response)
          .then((served) => served || next(), next);
      });
    },
    transformIndexHtml: (html, { server }) => (server ? routes.marked(html) : html),
    async writeBundle({ dir }) {
      await cp(FOLDER, join(dir!, FOLDER), {
        recursive: true,
        filter: (path) => !path.endsWith('.tiled-session'),
      });
      await writeFile(join(dir!, FOLDER, 'index.json'), await indexOf(FOLDER));
    },
  };
}
