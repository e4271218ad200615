import type { Client } from 'colyseus.js';
import { makeObservable } from '../../game/observable.ts';
import type { Point } from '../../geometry/point.ts';
import type { Refusal } from '../../rules/state/commands.ts';
import { RULES_VERSION } from '../../rules/version.ts';
import type { FinalReason, RoomMessage, RoomView, SeatView } from '../messages.ts';
import type { JoinOptions, RoomRequest } from '../requests.ts';
import { type FightNotes, ReceivedFight } from './received-fight.ts';
import { ServerLink } from './server-link.ts';

/** The room to join, or else the settings of one to make. */
export interface RoomEntry extends Omit<JoinOptions, 'rules' | 'opened'> {
  readonly id?: string;
  /** From the browser's last stay in that room. */
  readonly notes?: FightNotes;
}

export interface MapPing {
  readonly seat: number;
  readonly at: Point;
}

const PING_MS = 8000;

/** All that a room has told a player. */
export class RoomClient {
  id: string | undefined;
  view: RoomView | undefined;
  /** When the turn's time is up, in milliseconds since 1970. */
  deadline: number | undefined;
  fight: ReceivedFight | undefined;
  /** Each player's last, while it is fresh. */
  pings: readonly MapPing[] = [];
  /** From a failure until the room has been shown again it is `lost`, or `refused` by a server that is full. */
  connection: 'opening' | 'open' | 'lost' | 'refused' = 'opening';
  /** Why it has stopped for good. */
  closed: FinalReason | undefined;
  /** Hears each message once it has been taken in. */
  onMessage: (message: RoomMessage) => void = () => {};
  /** Hears the answer to the last command, or nothing if the connection is lost first. */
  onAnswer: (refusal?: Refusal) => void = () => {};
  private readonly link: ServerLink;
  private readonly keptNotes: FightNotes | undefined;
  /** Whether this connection has been shown a fight. That comes before the room, if the seat has one. */
  private hasFight = false;

  constructor(client: Client, { id, notes, ...entry }: RoomEntry) {
    [this.id, this.keptNotes] = [id, notes];
    const options = { ...entry, rules: RULES_VERSION, opened: Date.now() };
    this.link = new ServerLink(client, id, options, {
      onEntered: (entered) => void ([this.id, this.hasFight] = [entered, false]),
      onMessage: (message) => this.receive(message),
      onLost: (reason) => {
        this.connection = reason === 'busy' ? 'refused' : 'lost';
        this.onAnswer();
      },
      onClosed: (reason) => void ([this.closed, this.connection] = [reason, 'lost']),
    });
    makeObservable(this, ['id', 'view', 'deadline', 'fight', 'pings', 'connection', 'closed']);
  }

  get connected(): boolean {
    return this.connection === 'open';
  }

  get seat(): SeatView | undefined {
    return this.view?.seats.find(({ id }) => id === this.view!.you);
  }

  /** Resolves when the first attempt is over. */
  connect(): Promise<void> {
    return this.link.connect();
  }

  send(request: RoomRequest): void {
    this.link.send(request);
  }

  /** The others may give the seat up at once. */
  leave(): void {
    this.send({ type: 'leave' });
    this.link.close();
    this.closed ??= 'left';
  }

  /** After a message that makes no sense, the page's picture of the fight could not be trusted. */
  private receive(message: RoomMessage): void {
    try {
      this.takeIn(message);
    } catch {
      this.closed ??= 'failed';
      return this.link.close();
    }
    this.onMessage(message);
  }

  private takeIn(message: RoomMessage): void {
    const { fight } = this;
    switch (message.type) {
      case 'room':
        if (!this.hasFight) this.fight = undefined;
        [this.view, this.deadline] = [message, message.timeLeft && Date.now() + message.timeLeft];
        this.connection = 'open';
        break;
      case 'fight':
        this.hasFight = true;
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
      case 'end':
        fight?.finish(message);
    }
  }
}
