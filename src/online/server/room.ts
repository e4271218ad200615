// A match as a Colyseus room. Colyseus's own state goes to every client alike, so the room has none.
import { type Client, Room } from '@colyseus/core';
import { RULES_VERSION } from '../../rules/version.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason } from '../messages.ts';
import { CHANNEL, type JoinOptions, joinSchema } from '../requests.ts';
import { PlayerConnection } from './connection.ts';
import { RoomJournal, recordIn } from './journal.ts';
import { Match, type MatchRecord } from './match.ts';
import { type Seat, TurnedAway, newSecret } from './seats.ts';
import type { RoomServices } from './services.ts';
import type { RoomStore } from './store.ts';

export interface RoomContext {
  readonly services: RoomServices;
  readonly store: RoomStore;
  /** Where clients reach this process, if it is one of several. */
  readonly address: () => string | undefined;
}

/** A stored room is given by the server alone: `onAuth` lets no client's options hold one. */
export type NewRoomOptions = JoinOptions | { readonly id: string; readonly lines: readonly string[] };

/** Connections and reservations, which leaves room for players who come back before they are missed. */
const MOST_CLIENTS = 12;

export class FightRoom extends Room {
  /** Colyseus makes rooms itself, and has one matchmaker in a process. */
  static context: RoomContext;
  override maxClients = MOST_CLIENTS;
  override autoDispose = false;
  override patchRate = 0;
  journal!: RoomJournal;
  private match!: Match;
  private heartbeat: NodeJS.Timeout | undefined;
  private readonly players = new Map<Client, [Seat, PlayerConnection]>();

  /** Runs before a room is made or joined. */
  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    // Another version may lay the rest out differently.
    if ((Object(options) as Partial<JoinOptions>).rules !== RULES_VERSION) throw new TurnedAway('outdated');
    const { data } = joinSchema.safeParse(options);
    if (!data) throw new TurnedAway('malformed');
    if (data.map !== undefined && !(await FightRoom.context.services.isFight(data.map)))
      throw new TurnedAway('noSuchMap');
    return true;
  }

  override async onCreate(options: NewRoomOptions): Promise<void> {
    const { services, store, address } = FightRoom.context;
    const fresh = ({ mode = 'versus', map = services.maps[0]!.name }: JoinOptions): MatchRecord => ({
      settings: { mode, map, clock: 0, clauses: [] },
      seats: [],
    });
    this.roomId = 'id' in options ? options.id : newSecret(16);
    this.listing.publicAddress = address();
    await this.setPrivate();
    const record = 'id' in options ? recordIn(options.lines) : fresh(options);
    this.match = await Match.open(record, services, (reason, isSpent) => void this.end(reason, isSpent));
    this.journal = new RoomJournal({
      id: this.roomId,
      store,
      record: () => this.match.record,
      onTaken: () => void this.end('reconnect', false),
      onError: (thrown) => services.log(`error: a room waits, as it cannot be stored: ${reasonOf(thrown)}`),
    });
    this.heartbeat = setInterval(() => {
      for (const [, connection] of this.players.values()) connection.beat();
    }, 1000 * ONLINE_LIMITS.heartbeat);
    this.onMessage(CHANNEL, (client, bytes: Uint8Array) => this.receive(client, bytes));
  }

  override onJoin(client: Client, options: JoinOptions): void {
    const connection = new PlayerConnection(client, this.journal);
    this.players.set(client, [this.match.join(connection, options), connection]);
  }

  override onLeave(client: Client): void {
    const player = this.players.get(client);
    this.players.delete(client);
    if (player) this.match.drop(...player);
  }

  override onBeforeShutdown(): void {
    void this.end('reconnect', false);
  }

  /** Unless it is spent, the room stays in the store, to be opened again when it is asked for. */
  private async end(reason: CloseReason, isSpent: boolean): Promise<void> {
    this.match.close();
    clearInterval(this.heartbeat);
    await this.journal.close();
    // One that cannot be removed now expires later.
    if (isSpent) await FightRoom.context.store.remove(this.roomId).catch(() => {});
    await this.disconnect(CLOSE_CODES[reason]);
  }

  private receive(client: Client, bytes: Uint8Array): void {
    const [seat, connection] = this.players.get(client)!;
    const request = connection.read(bytes);
    try {
      if (request) this.match.receive(seat, connection, request);
    } catch (thrown) {
      this.match.fail(thrown);
    }
  }
}
