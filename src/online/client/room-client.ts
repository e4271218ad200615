import type { Client, Room } from 'colyseus.js';
import { makeObservable } from '../../game/observable.ts';
import type { Point } from '../../geometry/point.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import { RULES_VERSION } from '../../rules/version.ts';
import { type Replay, replaySchema } from '../../save/replay.ts';
import {
  CLOSE_CODES,
  type CloseReason,
  type RoomMessage,
  type RoomView,
  type SeatView,
} from '../messages.ts';
import { CHANNEL, type JoinOptions, ROOM_NAME, type RoomRequest } from '../requests.ts';
import { type FightNotes, ReceivedFight } from './received-fight.ts';

/** The room to join, or else the settings of one to make. */
export interface RoomEntry extends Omit<JoinOptions, 'rules'> {
  readonly id?: string;
  readonly notes?: FightNotes;
}

export interface MapPing {
  readonly seat: number;
  readonly at: Point;
}

/** Milliseconds between attempts to come back, and up to as many again, so that a whole server's players do not come at once. */
const RETRY_MS = 1000;
const PING_MS = 8000;
/** Attempts in a row that may find no room: another process may be just taking it up. */
const MOST_MISSES = 3;
/** Closings after which it is worth trying again. */
const PASSING: readonly (CloseReason | undefined)[] = [undefined, 'restarting', 'tooFast'];

function reasonFor(code: unknown): CloseReason | undefined {
  return (Object.keys(CLOSE_CODES) as CloseReason[]).find((reason) => CLOSE_CODES[reason] === code);
}

/** A player's connection to a room, which mends itself, and all that the room has told them. */
export class RoomClient {
  id: string | undefined;
  token: string | undefined;
  view: RoomView | undefined;
  /** When the turn's time is up, in milliseconds since 1970. */
  deadline: number | undefined;
  fight: ReceivedFight | undefined;
  /** Each player's last, while it is fresh. */
  pings: readonly MapPing[] = [];
  connected = false;
  /** Why it has stopped for good. */
  closed: CloseReason | 'unreachable' | undefined;
  /** Hears each message once it has been taken in. */
  onMessage: (message: RoomMessage) => void = () => {};
  /** Hears the answer to the last command, or nothing if the connection is lost first. */
  onAnswer: (refusal?: Refusal) => void = () => {};
  private readonly client: Client;
  private readonly entry: RoomEntry;
  private room: Room | undefined;

  constructor(client: Client, entry: RoomEntry) {
    [this.client, this.entry, this.id] = [client, entry, entry.id];
    makeObservable(this, ['id', 'view', 'deadline', 'fight', 'pings', 'connected', 'closed']);
  }

  get seat(): SeatView | undefined {
    return this.view?.seats.find(({ id }) => id === this.view!.you);
  }

  /** The page's notes from before it was reloaded, if it has the same seat. */
  get keptNotes(): FightNotes | undefined {
    return this.token === this.entry.token ? this.entry.notes : undefined;
  }

  /** Resolves once it is in the room, or has stopped. */
  async connect(misses = 0): Promise<void> {
    const { client, id, token } = this;
    const { id: _id, notes: _notes, ...entry } = this.entry;
    const options: JoinOptions = { ...entry, rules: RULES_VERSION, ...(token && { token, insists: true }) };
    try {
      this.enter(await (id ? client.joinById(id, options) : client.create(ROOM_NAME, options)));
    } catch (thrown) {
      const reason = reasonFor((thrown as { code?: unknown }).code);
      const isMiss = reason === 'noSuchRoom';
      if (token && (isMiss ? misses < MOST_MISSES : PASSING.includes(reason)))
        return this.retry(isMiss ? misses + 1 : 0);
      this.closed ??= reason ?? 'unreachable';
    }
  }

  send(request: RoomRequest): void {
    this.room?.sendBytes(CHANNEL, new TextEncoder().encode(JSON.stringify(request)));
  }

  /** The others may give the seat up at once. */
  leave(): void {
    this.send({ type: 'leave' });
    this.closed ??= 'left';
  }

  private async retry(misses = 0): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (1 + Math.random())));
    if (!this.closed) await this.connect(misses);
  }

  private enter(room: Room): void {
    [this.room, this.id, this.connected] = [room, room.roomId, true];
    room.onMessage(CHANNEL, (message: RoomMessage) => this.receive(message));
    room.onLeave((code) => {
      [this.room, this.connected] = [undefined, false];
      this.onAnswer();
      if (PASSING.includes(reasonFor(code))) void this.retry();
      else this.closed ??= reasonFor(code);
    });
    if (this.closed) this.leave();
  }

  /** After a message that makes no sense, the page's picture of the fight could not be trusted. */
  private receive(message: RoomMessage): void {
    if (this.closed === 'failed') return;
    try {
      this.takeIn(message);
    } catch {
      this.closed ??= 'failed';
      return this.leave();
    }
    this.onMessage(message);
  }

  private takeIn(message: RoomMessage): void {
    const { fight } = this;
    switch (message.type) {
      case 'seat':
        this.token = message.token;
        break;
      case 'room':
        [this.view, this.deadline] = [message, message.timeLeft && Date.now() + message.timeLeft];
        break;
      case 'fight':
        if (fight?.notes.number === message.number) fight.catchUp(message);
        else [this.fight, this.pings] = [new ReceivedFight(message, this.keptNotes), []];
        break;
      case 'update':
        fight?.update(message);
        break;
      case 'answer':
        this.onAnswer(message.refusal);
        break;
      case 'ping':
        this.pings = [...this.pings.filter(({ seat }) => seat !== message.seat), message];
        setTimeout(() => (this.pings = this.pings.filter((ping) => ping !== message)), PING_MS);
        break;
      case 'replay':
        if (fight) fight.replay ??= replaySchema.parse(message.replay) as Replay;
    }
  }
}
