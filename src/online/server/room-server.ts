// Colyseus's server, with limits on what may be asked of it, and stored rooms taken up when they are asked for.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inspect } from 'node:util';
import { Server, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason } from '../messages.ts';
import { ROOM_NAME } from '../requests.ts';
import { RateLimit } from './rate-limit.ts';
import { type Cluster, ClusterDriver } from './redis.ts';
import { FightRoom, type NewRoomOptions, type RoomContext } from './room.ts';

export interface RoomServerOptions extends RoomContext {
  /** For one process of several. */
  readonly cluster?: Cluster;
  /** Answers all that is not about rooms. */
  readonly site: RequestListener;
  readonly rooms: number;
}

/** Rooms are private, so they can only be made, and joined by id. */
const ROUTE = new RegExp(`^/matchmake/(?:create/${ROOM_NAME}|joinById/([\\da-f]{32}))$`);
/** Milliseconds between pings. A connection that misses two is dropped. */
const PING_INTERVAL = 5000;

/** A proxy on this machine is believed about whom it is speaking for. */
function senderAddress({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
  const isProxy = /^(::1|(::ffff:)?127\..*)$/.test(remoteAddress);
  return (isProxy && headers['x-forwarded-for']?.toString().split(',').at(-1)!.trim()) || remoteAddress;
}

/** This process's room of that id, or all of its rooms. */
async function rewriteRooms(roomId?: string): Promise<void> {
  for (const listing of await matchMaker.query(roomId ? { roomId } : {}))
    (matchMaker.getLocalRoomById(listing.roomId) as FightRoom | undefined)?.journal.rewrite();
}

export class RoomServer extends Server {
  private readonly options: RoomServerOptions;
  private readonly newRooms = new RateLimit(ONLINE_LIMITS.newRooms);
  private readonly joins = new RateLimit(ONLINE_LIMITS.joins);
  private readonly restoring = new Map<string, Promise<CloseReason | undefined>>();

  constructor(options: RoomServerOptions) {
    const { site, cluster } = options;
    const server = createServer(site);
    super({
      transport: new WebSocketTransport({
        server,
        maxPayload: ONLINE_LIMITS.bytes,
        pingInterval: PING_INTERVAL,
      }),
      presence: cluster,
      driver: cluster && new ClusterDriver(),
      greet: false,
      gracefullyShutdown: false,
      // Colyseus prints a stack for every client that it turns away. A room reports its own faults.
      logger: { debug() {}, trace() {}, info() {}, warn() {}, error() {} },
      // Whatever shares out the requests also shares out the rooms.
      selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    });
    this.options = FightRoom.context = options;
    this.define(ROOM_NAME, FightRoom);
    // A process that has died is known by its rooms' silence.
    matchMaker.setHealthChecksEnabled(false);
    if (cluster) cluster.onDoubt = (id) => void rewriteRooms(id);
    // Only the server's own pages may ask for rooms.
    Object.assign(matchMaker.controller, { DEFAULT_CORS_HEADERS: {}, getCorsHeaders: () => ({}) });
  }

  private get isFull(): boolean {
    return matchMaker.stats.local.roomCount >= this.options.rooms;
  }

  get listeningPort(): number {
    return (this.transport.server!.address() as AddressInfo).port;
  }

  protected override async handleMatchMakeRequest(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const refusal = await this.vet(request).catch((thrown: unknown) => {
      this.options.services.log(`error: a room could not be opened: ${inspect(thrown)}`);
      return 'failed' as const;
    });
    if (!refusal) return super.handleMatchMakeRequest(request, response);
    // Colyseus's client reads the code only from an answer with this status.
    response.writeHead(200, { 'content-type': 'application/json', connection: 'close' });
    response.end(JSON.stringify({ code: CLOSE_CODES[refusal], error: refusal }));
  }

  private async vet(request: IncomingMessage): Promise<CloseReason | undefined> {
    const [route, id] = ROUTE.exec(request.url!) ?? [];
    if (!route) return 'noSuchRoom';
    const isSmall = Number(request.headers['content-length']) <= ONLINE_LIMITS.bytes;
    if (request.method !== 'POST' || !isSmall) return 'malformed';
    if (this.options.cluster?.isConnected === false) return 'reconnect';
    if (!(id ? this.joins : this.newRooms).allows(senderAddress(request))) return 'tooFast';
    if (!id) return this.isFull ? 'busy' : undefined;
    if (!this.restoring.has(id))
      this.restoring.set(
        id,
        this.restore(id).finally(() => this.restoring.delete(id)),
      );
    return this.restoring.get(id);
  }

  private async restore(id: string): Promise<CloseReason | undefined> {
    if (await matchMaker.getRoomById(id)) return undefined;
    const lines = await this.options.store.take(id);
    if (lines.length === 0) return 'noSuchRoom';
    if (this.isFull) return 'busy';
    await matchMaker.createRoom(ROOM_NAME, { id, lines } satisfies NewRoomOptions);
    return undefined;
  }
}
