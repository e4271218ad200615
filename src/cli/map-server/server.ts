import { once } from 'node:events';
import { type IncomingMessage, type Server, type ServerResponse, createServer } from 'node:http';
import { extname, join } from 'node:path';
import { reasonOf } from '../../tiled/problems.ts';
import { DISK } from '../disk.ts';
import { type MapRoutes, answer, pathIn } from './map-routes.ts';

export const LOOPBACK = '127.0.0.1';

/** Any other name is a web site that has pointed its own at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

export const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.md': 'text/plain; charset=utf-8',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

async function serve(
  site: string,
  maps: MapRoutes,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeader('cache-control', 'no-store');
  response.setHeader('content-type', 'text/plain; charset=utf-8');
  response.setHeader('x-content-type-options', 'nosniff');
  response.setHeader('cross-origin-resource-policy', 'same-origin');
  if (!OWN_HOST.test(request.headers.host ?? ''))
    return answer(response, 403, `Open the game at ${LOOPBACK} or localhost.`);
  if (request.method !== 'GET' && request.method !== 'HEAD') return answer(response, 405);

  const url = new URL(`http://${LOOPBACK}${request.url}`);
  if (await maps.serve(url, response)) return;
  const path = url.pathname === '/' ? 'index.html' : pathIn(url);
  const bytes = path && (await DISK.read(join(site, path)).catch(() => undefined));
  if (!bytes) return answer(response, 404);
  const type = CONTENT_TYPES[extname(path)];
  if (type) response.setHeader('content-type', type);
  answer(response, 200, path === 'index.html' ? maps.marked(new TextDecoder().decode(bytes)) : bytes);
}

/** Serves the built game in `site`, and its maps, to this machine only. Port 0 is any free one. */
export async function startServer(site: string, maps: MapRoutes, port: number): Promise<Server> {
  const server = createServer((request, response) => {
    serve(site, maps, request, response).catch((thrown: unknown) => answer(response, 500, reasonOf(thrown)));
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}
