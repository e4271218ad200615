import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { Cluster, REDIS_PREFIX } from '../../online/server/redis.ts';
import { RoomServer } from '../../online/server/room-server.ts';
import { type RoomStore, folderStore } from '../../online/server/store.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { EXIT, Failure } from '../failure.ts';
import { builtGame } from '../home.ts';
import { print } from '../print.ts';
import { logServer } from './log.ts';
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

/** Timers and connections that are open by now would keep the process going. */
function giveUp(reason: string): never {
  logServer(`error: ${reason}`);
  process.exit(EXIT.badFile);
}

/** The URL may hold a password, so it is not printed. */
async function clusterAt(url: string): Promise<Cluster> {
  const cluster = new Cluster(url);
  await cluster
    .connect(logServer)
    .catch((thrown: unknown) => giveUp(`Redis at ${new URL(url).host} cannot be used: ${reasonOf(thrown)}`));
  return cluster;
}

function storeIn(folder: string): Promise<RoomStore> {
  return folderStore(folder).catch((thrown: unknown) =>
    giveUp(
      `rooms cannot be stored in ${resolve(folder)}: ${reasonOf(thrown)}. Give another folder with --data.`,
    ),
  );
}

export async function startServing(options: ServeOptions, worker: URL): Promise<void> {
  const { host, port, data, rooms, redis, publicAddress } = options;
  if (redis && !publicAddress && EVERY_ADDRESS.includes(host))
    throw new Failure(EXIT.badUsage, `error: with --redis and --host ${host}, give --public-address too.`);
  const site = onlineSite(builtGame());
  const services = await roomServices(workerAt(worker));
  const cluster = redis ? await clusterAt(redis) : undefined;
  const store = cluster ?? (await storeIn(data));
  const own = (): string => `${isIPv6(host) ? `[${host}]` : host}:${server.listeningPort}`;
  const address = (): string | undefined => publicAddress ?? (redis && own());
  const server = new RoomServer({ cluster, store, site, services, rooms, address });
  await server.listen(port, host).catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'it is in use. Give another with --port.' : message;
    giveUp(`cannot listen on port ${port} of ${host}: ${cause}`);
  });
  // All that any player has been told is stored already, so stopping waits for nothing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  process.on('unhandledRejection', (thrown) => logServer(`error: ${inspect(thrown)}`));
  const place = redis ? `Redis, as ${REDIS_PREFIX}*` : resolve(data);
  print([
    `Long Odds is at http://${own()}/ with online play.`,
    `Ctrl+C stops it. Fights are stored as they go, in ${place}`,
  ]);
}
