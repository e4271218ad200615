// `long-odds play`, on a folder of the test's own.
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { MapRoutes } from '../../src/cli/map-server/map-routes.ts';
import { startServer } from '../../src/cli/map-server/server.ts';
import { test as base } from './game.ts';

export const served = base.extend({
  /** The map that it is given. */
  given: ['room.tmj', { option: true }],
  server: async ({ given }, use, info) => {
    const start = (port) =>
      startServer(
        process.env.SITE ?? 'dist',
        new MapRoutes(info.outputPath(), given ? relative('.', info.outputPath(given)) : undefined),
        port,
      );
    let server = await start(0);
    const { port } = server.address();
    const stop = () => {
      server.close().closeAllConnections();
      return once(server, 'close');
    };
    await use({ port, stop, start: async () => (server = await start(port)) });
    await stop();
  },
  baseURL: ({ server }, use) => use(`http://127.0.0.1:${server.port}/`),
});

/** By renaming, as Tiled does. */
export function save(name, body) {
  const path = base.info().outputPath(name);
  writeFileSync(`${path}.new`, typeof body === 'string' ? body : JSON.stringify(body));
  renameSync(`${path}.new`, path);
}
