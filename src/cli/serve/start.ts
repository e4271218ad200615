import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { type Cluster, REDIS_PREFIX, joinCluster } from '../../online/server/redis.ts';
import { RoomServer } from '../../online/server/room-server.ts';
import { folderStore } from '../../online/server/store.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { EXIT, Failure } from '../failure.ts';
import { builtGame } from '../home.ts';
import { print, printable } from '../print.ts';
import { roomServices } from './services.ts';
import { onlineSite } from './site.ts';
import { workerAt } from './worker-client.ts';

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data: string;
  readonly rooms: number;
  readonly redis?: string;
  readonly publicAddress?: string;
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The URL may hold a password, so it is not printed. */
function clusterAt(url: string): Promise<Cluster> {
  return joinCluster(url).catch((thrown: unknown) => {
    console.error(printable(`error: Redis at ${new URL(url).host} cannot be used: ${reasonOf(thrown)}`));
    // Its client would go on trying for ever.
    process.exit(EXIT.badFile);
  });
}

export async function startServing(options: ServeOptions, worker: URL): Promise<void> {
  const { host, port, data, rooms, redis, publicAddress } = options;
  if (redis && !publicAddress && EVERY_ADDRESS.includes(host))
    throw new Failure(EXIT.badUsage, `error: with --redis and --host ${host}, give --public-address too.`);
  const site = onlineSite(builtGame());
  const services = await roomServices(workerAt(worker));
  const shared = redis ? await clusterAt(redis) : { store: await folderStore(data) };
  const own = (): string => `${isIPv6(host) ? `[${host}]` : host}:${server.listeningPort}`;
  const address = (): string | undefined => publicAddress ?? (redis && own());
  const server = new RoomServer({ ...shared, site, services, rooms, address });
  await server.listen(port, host).catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'it is in use. Give another with --port.' : message;
    console.error(printable(`error: cannot listen on port ${port} of ${host}: ${cause}`));
    process.exit(EXIT.badFile);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.gracefullyShutdown());
  const place = redis ? `Redis, as ${REDIS_PREFIX}*` : resolve(data);
  print(
    [
      `Long Odds is at http://${own()}/ with online play.`,
      `Ctrl+C stops it, and keeps the fights under way in ${place}`,
    ].map(printable),
  );
}
