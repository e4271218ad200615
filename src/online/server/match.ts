import type { MapCommand, Refusal } from '../../rules/state/commands.ts';
import { type PlayingSide, isOver } from '../../rules/state/state.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import type { CloseReason, RoomMessage } from '../messages.ts';
import { type JoinOptions, MOST_PLAYERS, type RoomRequest, type RoomSettings } from '../requests.ts';
import { type FightRecord, OnlineFight } from './fight.ts';
import { newFight } from './new-fight.ts';
import { seatViews } from './room-view.ts';
import { type PlayerLink, type Seat, TurnedAway, newSeat, tidyName } from './seats.ts';
import type { RoomServices } from './services.ts';
import { Timers } from './timers.ts';
import { TurnDriver } from './turn-driver.ts';

/** A room as plain JSON, to be kept over a restart. */
export interface MatchRecord {
  readonly settings: RoomSettings;
  readonly seats: readonly Seat[];
  /** The latest. */
  readonly fight?: FightRecord;
}

/** All that goes on in one room: its lobby, and its fights one after another. It knows nothing of the network. */
export class Match {
  private settings: RoomSettings;
  private seats: Seat[];
  private fight: OnlineFight | undefined;
  /** Set while a fight is under way. */
  private driver: TurnDriver | undefined;
  private starting = false;
  private closed = false;
  private readonly links = new Map<Seat, PlayerLink>();
  private readonly lastViews = new WeakMap<PlayerLink, string>();
  private readonly timers = new Timers((thrown) => this.fail(thrown));
  private readonly services: RoomServices;
  private readonly onClose: (reason: CloseReason) => void;

  private constructor({ settings, seats }: MatchRecord, services: RoomServices, onClose: Match['onClose']) {
    [this.settings, this.seats, this.services, this.onClose] = [settings, [...seats], services, onClose];
  }

  /** `onClose` is called when the room closes of itself. */
  static async open(record: MatchRecord, services: RoomServices, onClose: Match['onClose']): Promise<Match> {
    const match = new Match(record, services, onClose);
    if (record.fight) match.follow(new OnlineFight(await services.load(record.fight.setup), record.fight));
    for (const seat of match.seats) if (seat.status !== 'ai') match.markAway(seat);
    match.putOffClosing();
    return match;
  }

  /** Throws `TurnedAway`. */
  join(link: PlayerLink, { name, token, insists }: JoinOptions): Seat {
    const own = this.seats.find((seat) => seat.token === token && (insists || !this.links.has(seat)));
    if (this.closed) throw new TurnedAway('restarting');
    if (!own && (this.driver || this.starting)) throw new TurnedAway('begun');
    if (!own && this.seats.length >= MOST_PLAYERS[this.settings.mode]) throw new TurnedAway('full');
    const seat = own ?? newSeat(this.seats, name);
    if (!own) this.changeLobby([...this.seats, seat]);
    this.links.get(seat)?.close('replaced');
    this.links.set(seat, link);
    seat.status = 'here';
    this.timers.clear(`away ${seat.id}`);
    link.send({ type: 'seat', token: seat.token });
    if (own) this.showFight(seat);
    this.putOffClosing();
    this.changed();
    return seat;
  }

  /** The connection has ended, and the seat is kept. */
  drop(seat: Seat, link: PlayerLink): void {
    if (this.closed || this.links.get(seat) !== link) return;
    this.links.delete(seat);
    this.markAway(seat);
    this.putOffClosing();
    this.changed();
  }

  receive(seat: Seat, link: PlayerLink, request: RoomRequest): void {
    if (this.closed || this.links.get(seat) !== link) return;
    this.putOffClosing();
    const side = this.driver && this.fight!.detachmentOf(seat.id)!.side;
    if (request.type === 'ping')
      return side && this.tell(side, { type: 'ping', seat: seat.id, at: request.at });
    if (request.type === 'command')
      link.send({ type: 'answer', refusal: this.command(seat, request.command, request.step) });
    else if (request.type === 'name') seat.name = tidyName(request.name);
    else if (request.type === 'dismiss') this.dismiss(request.seat);
    else if (request.type === 'leave') {
      this.links.delete(seat);
      Object.assign(seat, { status: 'gone', ready: false });
      if (!this.driver) this.dismiss(seat.id);
      link.close('left');
    } else if (!this.driver && !this.starting) {
      if (request.type === 'ready') seat.ready = request.ready;
      if (request.type === 'squad') seat.squad = request.squad;
      if (request.type === 'settings' && seat === this.seats[0]) this.configure(request);
    }
    this.changed();
  }

  /** Nothing happens in the room after this. */
  close(): MatchRecord {
    this.closed = true;
    this.timers.clearAll();
    this.driver?.stop();
    return { settings: this.settings, seats: this.seats, fight: this.fight?.record };
  }

  /** A fault closes this room, and no other. */
  fail(thrown: unknown): void {
    console.error('A room has failed:', thrown);
    this.end('failed');
  }

  private end(reason: CloseReason): void {
    this.close();
    this.onClose(reason);
  }

  private putOffClosing(): void {
    const isEmpty = this.links.size === 0 && !this.driver;
    this.timers.set('idle', isEmpty ? ONLINE_LIMITS.emptyLobby : ONLINE_LIMITS.idle, () => this.end('idle'));
  }

  private markAway(seat: Seat): void {
    Object.assign(seat, { status: 'away', ready: false });
    this.timers.set(`away ${seat.id}`, ONLINE_LIMITS.away, () => {
      seat.status = 'gone';
      this.changed();
    });
  }

  private dismiss(id: number): void {
    const seat = this.seats.find((one) => one.id === id && one.status === 'gone');
    if (seat && this.driver) seat.status = 'ai';
    else if (seat && !this.starting) this.changeLobby(this.seats.filter((other) => other !== seat));
  }

  private configure({ mode, map, clock }: RoomSettings): void {
    const isOffered = map === this.settings.map || this.services.maps.some(({ name }) => name === map);
    if (!isOffered || this.seats.length > MOST_PLAYERS[mode]) return;
    this.settings = { mode, map, clock };
    for (const seat of this.seats) seat.ready = false;
  }

  /** In co-op, each player's share of the party changes with their number. A host may be ready before anyone comes. */
  private changeLobby(seats: Seat[]): void {
    if (Math.max(seats.length, this.seats.length) > 2) for (const seat of seats) seat.ready = false;
    this.seats = seats;
  }

  private command(seat: Seat, command: MapCommand, step: number): Refusal | undefined {
    const detachment = this.driver && this.fight!.detachmentOf(seat.id);
    if (!detachment) return { reason: 'game-over' };
    if (step !== this.fight!.feeds[detachment.side].step) return { reason: 'out-of-date' };
    return this.fight!.command(detachment, command);
  }

  private async start(): Promise<void> {
    this.starting = true;
    const fight = await newFight(this.services, this.settings, this.seats, this.fight?.number ?? 0);
    this.starting = false;
    if (this.closed) return;
    this.follow(fight);
    for (const seat of this.seats) {
      seat.ready = false;
      this.showFight(seat);
    }
    this.changed();
  }

  private follow(fight: OnlineFight): void {
    this.fight = fight;
    fight.onUpdate = (side, update) => this.tell(side, { type: 'update', ...update });
    if (isOver(fight.state)) return;
    this.driver = new TurnDriver(fight, {
      services: this.services,
      clock: this.settings.clock,
      isAi: ({ seat }) => this.seats.find(({ id }) => id === seat)?.status === 'ai' || seat === undefined,
      onChange: () => this.changed(),
      onError: (thrown) => this.fail(thrown),
    });
  }

  private showFight(seat: Seat): void {
    const { fight } = this;
    const [link, side] = [this.links.get(seat), fight?.detachmentOf(seat.id)?.side];
    if (!fight || !link || !side) return;
    link.send({ type: 'fight', ...fight.snapshot(side) });
    if (isOver(fight.state)) link.send({ type: 'replay', replay: fight.game.replay() });
  }

  private tell(side: PlayingSide, message: RoomMessage): void {
    for (const [seat, link] of this.links)
      if (this.fight!.detachmentOf(seat.id)?.side === side) link.send(message);
  }

  /** Sets off whatever is now due, and shows everyone the room. */
  private changed(): void {
    const { fight, seats, links, settings } = this;
    // With nobody there, the clock and the AI wait.
    if (links.size > 0) this.driver?.run();
    else this.driver?.stop();
    if (this.driver && isOver(fight!.state)) {
      this.driver = undefined;
      for (const seat of seats) if (seat.status === 'ai') seat.status = 'gone';
      const replay = fight!.game.replay();
      for (const link of links.values()) link.send({ type: 'replay', replay });
    }
    if (!this.starting && seats.length > 1 && seats.every(({ ready }) => ready))
      this.start().catch((thrown: unknown) => this.fail(thrown));
    for (const [seat, link] of links) {
      const view = {
        settings,
        maps: this.services.maps,
        seats: seatViews(seat, seats, settings.mode, fight?.number ?? 0, this.driver && fight),
        you: seat.id,
        fighting: this.driver !== undefined,
      };
      // A view that is no news would tell an opponent that something had happened out of sight.
      const text = JSON.stringify([view, this.driver && [fight!.state.round, fight!.state.turn]]);
      if (text !== this.lastViews.get(link))
        link.send({ type: 'room', ...view, timeLeft: this.driver?.timeLeft });
      this.lastViews.set(link, text);
    }
  }
}
