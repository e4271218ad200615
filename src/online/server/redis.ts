// What processes that share their rooms keep in Redis.
import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { ONLINE_LIMITS } from '../limits.ts';
import type { RoomStore } from './store.ts';

export const REDIS_PREFIX = 'long-odds:room:';

export interface Cluster {
  readonly presence: RedisPresence;
  readonly driver: RedisDriver;
  readonly store: RoomStore;
}

class StoringPresence extends RedisPresence implements RoomStore {
  /** Rejects if the first attempt fails. Later, the client connects again by itself. */
  async connected(): Promise<void> {
    await Promise.all([this.pub, this.sub].map((client) => once(client, 'ready')));
  }

  async put(id: string, text: string): Promise<void> {
    await this.pub.setex(REDIS_PREFIX + id, ONLINE_LIMITS.stored, text);
  }

  async take(id: string): Promise<string | undefined> {
    return (await this.pub.getdel(REDIS_PREFIX + id)) ?? undefined;
  }
}

export async function joinCluster(url: string): Promise<Cluster> {
  const presence = new StoringPresence(url);
  await presence.connected();
  return { presence, driver: new RedisDriver(url), store: presence };
}
