// Colyseus's server, with limits on what may be asked of it, and stored rooms taken up when they are asked for.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason } from '../messages.ts';
import { ROOM_NAME } from '../requests.ts';
import type { MatchRecord } from './match.ts';
import { RateLimit } from './rate-limit.ts';
import type { Cluster } from './redis.ts';
import { FightRoom, type NewRoomOptions, type RoomContext } from './room.ts';

export interface RoomServerOptions extends RoomContext, Partial<Omit<Cluster, 'store'>> {
  /** Answers all that is not about rooms. */
  readonly site: RequestListener;
  readonly rooms: number;
}

/** Rooms are private, so they can only be made, and joined by id. */
const ROUTE = new RegExp(`^/matchmake/(?:create/${ROOM_NAME}|joinById/([\\da-f]{32}))$`);
/** Milliseconds between pings. A connection that misses two is dropped. */
const HEARTBEAT = 5000;

/** A proxy on this machine is believed about whom it is speaking for. */
function senderAddress({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
  const isProxy = /^(::1|(::ffff:)?127\..*)$/.test(remoteAddress);
  return (isProxy && headers['x-forwarded-for']?.toString().split(',').at(-1)!.trim()) || remoteAddress;
}

export class RoomServer extends Server {
  private readonly options: RoomServerOptions;
  private readonly newRooms = new RateLimit(ONLINE_LIMITS.newRooms);
  private readonly joins = new RateLimit(ONLINE_LIMITS.joins);
  private readonly restoring = new Map<string, Promise<void>>();

  constructor(options: RoomServerOptions) {
    const { site, presence, driver } = options;
    const server = createServer(site);
    super({
      transport: new WebSocketTransport({ server, maxPayload: ONLINE_LIMITS.bytes, pingInterval: HEARTBEAT }),
      presence,
      driver,
      greet: false,
      gracefullyShutdown: false,
      // Colyseus prints a stack for every client that it turns away. A room reports its own faults.
      logger: { debug() {}, trace() {}, info() {}, warn() {}, error() {} },
      // Whatever shares out the requests also shares out the rooms.
      selectProcessIdToCreateRoom: () => Promise.resolve(matchMaker.processId),
    });
    this.options = FightRoom.context = options;
    this.define(ROOM_NAME, FightRoom);
    // Only the server's own pages may ask for rooms.
    Object.assign(matchMaker.controller, { DEFAULT_CORS_HEADERS: {}, getCorsHeaders: () => ({}) });
  }

  get listeningPort(): number {
    return (this.transport.server!.address() as AddressInfo).port;
  }

  protected override async handleMatchMakeRequest(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const refusal = await this.vet(request).catch((thrown: unknown) => {
      console.error('A room could not be opened:', thrown);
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
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) return 'restarting';
    if (!(id ? this.joins : this.newRooms).allows(senderAddress(request))) return 'tooFast';
    if (!id) return matchMaker.stats.local.roomCount >= this.options.rooms ? 'busy' : undefined;
    if (!this.restoring.has(id))
      this.restoring.set(
        id,
        this.restore(id).finally(() => this.restoring.delete(id)),
      );
    await this.restoring.get(id);
    return undefined;
  }

  private async restore(id: string): Promise<void> {
    const listed = await matchMaker.getRoomById(id);
    const text = listed ? undefined : await this.options.store.take(id);
    if (text === undefined) return;
    await matchMaker.createRoom(ROOM_NAME, {
      id,
      record: JSON.parse(text) as MatchRecord,
    } satisfies NewRoomOptions);
  }
}
