import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';

const FOLDER = 'maps';

function listing(): string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((path) => path.split(sep).join('/'))
    .sort();
}

function index(): string {
  const paths = listing();
  const maps = paths.filter((path) => /\.(tmj|tmx|json)$/i.test(path) && path !== 'game.json');
  return JSON.stringify({ maps, projects: paths.filter((path) => path.endsWith('.tiled-project')) });
}

/** Serves maps/ as it is, out of reach of Vite's transforms, and copies it into the built site with an index. */
export function siteMaps(): Plugin {
  return {
    name: 'long-odds-maps',
    configureServer({ middlewares }) {
      middlewares.use(`/${FOLDER}/`, (request, response) => {
        const wanted = listing().find(
          (path) => `/${path.split('/').map(encodeURIComponent).join('/')}` === request.url,
        );
        response.statusCode = wanted || request.url === '/index.json' ? 200 : 404;
        response.end(request.url === '/index.json' ? index() : wanted && readFileSync(join(FOLDER, wanted)));
      });
    },
    writeBundle({ dir }) {
      cpSync(FOLDER, join(dir!, FOLDER), { recursive: true });
      writeFileSync(join(dir!, FOLDER, 'index.json'), index());
    },
  };
}
