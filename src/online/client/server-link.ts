import type { Client, Room } from 'colyseus.js';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason, type FinalReason, type RoomMessage } from '../messages.ts';
import { CHANNEL, type JoinOptions, ROOM_NAME, type RoomRequest } from '../requests.ts';

/** Milliseconds between attempts, and up to as many again, so that a whole server's players do not come at once. */
const RETRY_MS = 1000;

export interface LinkListener {
  onEntered(id: string): void;
  onMessage(message: RoomMessage): void;
  /** A connection or an attempt has failed, and another follows. */
  onLost(reason: CloseReason): void;
  /** The server has said why it is no use to try again. */
  onClosed(reason: FinalReason): void;
}

function reasonFor(code: unknown): CloseReason | undefined {
  return (Object.keys(CLOSE_CODES) as CloseReason[]).find((reason) => CLOSE_CODES[reason] === code);
}

/** A page's connection to a room. It connects again whenever that fails, closes or falls silent. */
export class ServerLink {
  private readonly client: Client;
  private readonly options: JoinOptions;
  private readonly listener: LinkListener;
  private id: string | undefined;
  private room: Room | undefined;
  /** Counts the attempts that have been given up, so that what comes late from one is ignored. */
  private attempt = 0;
  private beat = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Without an `id` it makes a room. */
  constructor(client: Client, id: string | undefined, options: JoinOptions, listener: LinkListener) {
    [this.client, this.id, this.options, this.listener] = [client, id, options, listener];
  }

  /** Resolves when the first attempt is over. */
  async connect(): Promise<void> {
    const { client, id, options, attempt } = this;
    const isCurrent = (): boolean => this.attempt === attempt;
    this.awaitMessage();
    try {
      const room = await (id ? client.joinById(id, options) : client.create(ROOM_NAME, options));
      room.onMessage(CHANNEL, (message: RoomMessage) => isCurrent() && this.receive(message));
      room.onLeave((code) => isCurrent() && this.lose(reasonFor(code)));
      if (!isCurrent()) return room.connection.close();
      [this.room, this.id, this.beat] = [room, room.roomId, 0];
      this.listener.onEntered(room.roomId);
    } catch (thrown) {
      if (isCurrent()) this.lose(reasonFor((thrown as { code?: unknown }).code));
    }
  }

  send(request: RoomRequest): void {
    this.room?.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify({ ...request, beat: this.beat })));
  }

  close(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.room?.connection.close();
    this.room = undefined;
  }

  private awaitMessage(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), 1000 * ONLINE_LIMITS.silence);
  }

  private receive(message: RoomMessage): void {
    this.awaitMessage();
    // A message may be anything at all.
    if (message?.type === 'heartbeat') this.beat = message.beat;
    else this.listener.onMessage(message);
  }

  private lose(reason: CloseReason = 'reconnect'): void {
    this.close();
    // A room that exists is worth waiting for, though a new one is refused.
    const isWait = this.id !== undefined && (reason === 'tooFast' || reason === 'busy');
    if (reason !== 'reconnect' && !isWait) return this.listener.onClosed(reason);
    this.timer = setTimeout(() => void this.connect(), RETRY_MS * (1 + Math.random()));
    this.listener.onLost(reason);
  }
}
