// Processes that share their rooms store them in Redis, and find each other's by its messages.
import { once } from 'node:events';
import { type IRoomCache, LocalDriver, type RoomCache, matchMaker } from '@colyseus/core';
import { RedisPresence } from '@colyseus/redis-presence';
import { ONLINE_LIMITS } from '../limits.ts';
import type { RoomStore } from './store.ts';

export const REDIS_PREFIX = 'long-odds:room:';
/** The channel on which a process says that it has taken a room. */
const TAKEN = 'long-odds:taken';
/** Well within the two seconds for which Colyseus waits for another process to answer. */
const RECONNECT_MS = 250;

// A room is a list: the id of the process that may write it, then its lines. ARGV[1] is this process's id.
const TAKE = `
  if redis.call('EXISTS', KEYS[1]) == 0 then return {} end
  redis.call('LSET', KEYS[1], 0, ARGV[1])
  return redis.call('LRANGE', KEYS[1], 1, -1)`;
const REPLACE = `
  if (redis.call('LINDEX', KEYS[1], 0) or ARGV[1]) ~= ARGV[1] then return 0 end
  redis.call('DEL', KEYS[1])
  redis.call('RPUSH', KEYS[1], ARGV[1], ARGV[2])
  return redis.call('EXPIRE', KEYS[1], ${ONLINE_LIMITS.stored})`;
const APPEND = `
  if redis.call('LINDEX', KEYS[1], 0) ~= ARGV[1] or redis.call('LLEN', KEYS[1]) ~= ARGV[3] + 1 then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[2])
  return redis.call('EXPIRE', KEYS[1], ${ONLINE_LIMITS.stored})`;
const REMOVE = `if redis.call('LINDEX', KEYS[1], 0) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** A room is asked for its listing, since one kept in Redis would outlive a crash, and not a restart of Redis. */
export class ClusterDriver extends LocalDriver {
  override async findOne({ roomId }: Partial<IRoomCache>): Promise<RoomCache> {
    return matchMaker.remoteRoomCall(roomId!, 'listing').catch(() => undefined);
  }
}

export class Cluster extends RedisPresence implements RoomStore {
  /** Hears that Redis may no longer hold a room for this process, or any room if none is named. */
  onDoubt: (id?: string) => void = () => {};

  get isConnected(): boolean {
    return this.pub.status === 'ready' && this.sub.status === 'ready';
  }

  /** Rejects if the first attempt fails. Later it connects again by itself, and commands wait for that. */
  async connect(log: (line: string) => void): Promise<void> {
    const clients = [this.pub, this.sub];
    await Promise.all(clients.map((client) => once(client, 'ready')));
    for (const client of clients) {
      Object.assign(client.options, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
      // Each attempt that fails would be printed.
      client.on('error', () => {});
      client.on('ready', () => this.isConnected && this.onDoubt());
    }
    let isLost = false;
    this.pub.on('close', () => {
      if (!isLost) log('error: Redis cannot be reached, and fights wait for it.');
      isLost = true;
    });
    this.pub.on('ready', () => {
      if (isLost) log('Redis is back.');
      isLost = false;
    });
    await this.subscribe(TAKEN, (id: string) => this.onDoubt(id));
  }

  async take(id: string): Promise<string[]> {
    const lines = (await this.run(TAKE, id)) as string[];
    if (lines.length > 0) await this.publish(TAKEN, id);
    return lines;
  }

  async replace(id: string, line: string): Promise<boolean> {
    return (await this.run(REPLACE, id, line)) === 1;
  }

  async append(id: string, line: string, count: number): Promise<boolean> {
    return (await this.run(APPEND, id, line, count)) === 1;
  }

  async remove(id: string): Promise<void> {
    await this.run(REMOVE, id);
  }

  // Colyseus lists its processes with these two. Nothing reads the lists, and a crash would leave them untrue.
  override async hset(): Promise<boolean> {
    return false;
  }

  override async sadd(): Promise<void> {}

  private run(script: string, id: string, ...values: (string | number)[]): Promise<unknown> {
    return this.pub.eval(script, 1, REDIS_PREFIX + id, matchMaker.processId, ...values);
  }
}
