import { type Client, ClientState, Protocol } from '@colyseus/core';
import { ONLINE_LIMITS } from '../limits.ts';
import { CLOSE_CODES, type CloseReason, type RoomMessage } from '../messages.ts';
import { CHANNEL, type RoomRequest, requestIn } from '../requests.ts';
import type { RoomJournal } from './journal.ts';
import { RateLimit } from './rate-limit.ts';
import type { PlayerLink } from './seats.ts';

/** A page that has missed so many heartbeats is about to tell its player that the connection is lost, or has. */
const MOST_MISSED = ONLINE_LIMITS.silence / ONLINE_LIMITS.heartbeat - 1;

/** Colyseus's decoders believe the lengths that a frame states, so only the forms that our client sends reach them. */
function isWellFormed(frame: Uint8Array): boolean {
  const [code, type] = frame;
  if (code === Protocol.ROOM_DATA_BYTES) return type === CHANNEL;
  return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
}

/** One page's WebSocket: what goes out waits for the room to be stored, and what comes in is checked. */
export class PlayerConnection implements PlayerLink {
  private readonly client: Client;
  private readonly journal: RoomJournal;
  private beats = 0;

  constructor(client: Client, journal: RoomJournal) {
    [this.client, this.journal] = [client, journal];
    const rate = new RateLimit(ONLINE_LIMITS.messages);
    // Colyseus adds its own listener after this one.
    client.ref.on('message', (frame: Uint8Array) => {
      if (client.state === ClientState.LEAVING) return;
      if (!rate.allows()) this.close('tooFast');
      else if (!isWellFormed(frame)) this.close('malformed');
    });
  }

  send(message: RoomMessage): void {
    this.journal.afterStoring(() => this.client.send(CHANNEL, message));
  }

  close(reason: CloseReason): void {
    // Colyseus reads nothing more from a client that is leaving.
    this.client.state = ClientState.LEAVING;
    this.journal.afterStoring(() => this.client.leave(CLOSE_CODES[reason]));
  }

  beat(): void {
    this.send({ type: 'heartbeat', beat: ++this.beats });
  }

  /** Undefined, and the connection is closed, if it is malformed or was held up by a silent network. */
  read(bytes: Uint8Array): RoomRequest | undefined {
    const request = requestIn(bytes);
    if (request && this.beats - (request.beat ?? this.beats) < MOST_MISSED) return request;
    this.close(request ? 'reconnect' : 'malformed');
    return undefined;
  }
}
