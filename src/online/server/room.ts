// A match as a Colyseus room. Colyseus's own state goes to every client alike, so the room has none.
import { type Client, ClientState, Protocol, Room } from '@colyseus/core';
import { RULES_VERSION } from '../../rules/version.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason } from '../messages.ts';
import { CHANNEL, type JoinOptions, joinSchema, requestIn } from '../requests.ts';
import { Match, type MatchRecord } from './match.ts';
import { RateLimit } from './rate-limit.ts';
import { type PlayerLink, type Seat, TurnedAway, newSecret } from './seats.ts';
import type { RoomServices } from './services.ts';
import type { RoomStore } from './store.ts';

export interface RoomContext {
  readonly services: RoomServices;
  readonly store: RoomStore;
  /** Where clients reach this process, if it is one of several. */
  readonly address: () => string | undefined;
}

/** A stored room is given by the server alone: `onAuth` lets no client's options hold one. */
export type NewRoomOptions = JoinOptions | { readonly id: string; readonly record: MatchRecord };

/** Connections and reservations, which leaves room for players who come back before they are missed. */
const MOST_CLIENTS = 12;

/** Colyseus's decoders believe the lengths that a frame states, so only the forms that our client sends reach them. */
function isWellFormed(frame: Uint8Array): boolean {
  const [code, type] = frame;
  if (code === Protocol.ROOM_DATA_BYTES) return type === CHANNEL;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

/** Colyseus reads nothing more from a client that is leaving. */
function shutOut(client: Client, reason: CloseReason): void {
  client.state = ClientState.LEAVING;
  client.leave(CLOSE_CODES[reason]);
}

export class FightRoom extends Room {
  /** Colyseus makes rooms itself, and has one matchmaker in a process. */
  static context: RoomContext;
  override maxClients = MOST_CLIENTS;
  override autoDispose = false;
  override patchRate = 0;
  private match!: Match;
  private readonly players = new WeakMap<Client, [Seat, PlayerLink]>();

  /** Runs before a room is made or joined. */
  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    const { data } = joinSchema.safeParse(options);
    if (!data) throw new TurnedAway('malformed');
    if (data.rules !== RULES_VERSION) throw new TurnedAway('outdated');
    if (data.map !== undefined && !(await FightRoom.context.services.isFight(data.map)))
      throw new TurnedAway('noSuchMap');
    return true;
  }

  override async onCreate(options: NewRoomOptions): Promise<void> {
    const { services, address } = FightRoom.context;
    const fresh = ({ mode = 'versus', map = services.maps[0]!.name }: JoinOptions): MatchRecord => ({
      settings: { mode, map, clock: 0 },
      seats: [],
    });
    this.roomId = 'id' in options ? options.id : newSecret(16);
    this.listing.publicAddress = address();
    await this.setPrivate();
    const record = 'id' in options ? options.record : fresh(options);
    this.match = await Match.open(record, services, (reason) => void this.disconnect(CLOSE_CODES[reason]));
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => this.receive(client, bytes));
  }

  override onJoin(client: Client, options: JoinOptions): void {
    const link: PlayerLink = {
      send: (message) => client.send(CHANNEL, message),
      close: (reason) => shutOut(client, reason),
    };
    const rate = new RateLimit(ONLINE_LIMITS.messages);
    // Colyseus adds its own listener after this one.
    client.ref.on('message', (frame: Uint8Array) => {
      if (!rate.allows()) link.close('tooFast');
      else if (!isWellFormed(frame)) link.close('malformed');
    });
    this.players.set(client, [this.match.join(link, options), link]);
  }

  override onLeave(client: Client): void {
    const player = this.players.get(client);
    if (player) this.match.drop(...player);
  }

  override onBeforeShutdown(): void {
    void FightRoom.context.store
      .put(this.roomId, JSON.stringify(this.match.close()))
      .catch((thrown: unknown) => console.error('A room could not be stored:', thrown))
      .then(() => this.disconnect(CLOSE_CODES.restarting));
  }

  private receive(client: Client, bytes: Uint8Array): void {
    const request = requestIn(bytes);
    if (!request) return shutOut(client, 'malformed');
    try {
      this.match.receive(...this.players.get(client)!, request);
    } catch (thrown) {
      this.match.fail(thrown);
    }
  }
}
