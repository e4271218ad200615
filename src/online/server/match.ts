import type { MapCommand, Refusal } from '../../rules/state/commands.ts';
import { type PlayingSide, isOver } from '../../rules/state/state.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import type { CloseReason, RoomMessage } from '../messages.ts';
import { type JoinOptions, MOST_PLAYERS, type RoomRequest, type RoomSettings } from '../requests.ts';
import { type FightRecord, OnlineFight } from './fight.ts';
import { newFight } from './new-fight.ts';
import { seatViews, sendView } from './room-view.ts';
import { Seating } from './seating.ts';
import { type PlayerLink, type Seat, TurnedAway, tidyName } from './seats.ts';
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
  private phase: 'lobby' | 'starting' | 'fighting' | 'closed' = 'lobby';
  private settings: RoomSettings;
  private fight: OnlineFight | undefined;
  private driver: TurnDriver | undefined;
  private readonly timers = new Timers((thrown) => this.fail(thrown));
  private readonly seating: Seating;
  private readonly services: RoomServices;
  private readonly onClose: (reason: CloseReason) => void;

  private constructor({ settings, seats }: MatchRecord, services: RoomServices, onClose: Match['onClose']) {
    [this.settings, this.services, this.onClose] = [settings, services, onClose];
    this.seating = new Seating(seats, this.timers, () => this.changed());
  }

  /** `onClose` is called when the room closes of itself. */
  static async open(record: MatchRecord, services: RoomServices, onClose: Match['onClose']): Promise<Match> {
    const fight = record.fight && new OnlineFight(await services.load(record.fight.setup), record.fight);
    const match = new Match(record, services, onClose);
    if (fight) match.follow(fight);
    match.putOffClosing();
    return match;
  }

  /** Throws `TurnedAway`. */
  join(link: PlayerLink, options: JoinOptions): Seat {
    const own = this.seating.claimedBy(options);
    if (this.phase === 'closed') throw new TurnedAway('restarting');
    if (!own && this.phase !== 'lobby') throw new TurnedAway('begun');
    const seat = own ?? this.seating.add(options.name, MOST_PLAYERS[this.settings.mode]);
    this.seating.connect(seat, link);
    if (own) this.showFight(seat);
    this.putOffClosing();
    this.changed();
    return seat;
  }

  /** The connection has ended, and the seat is kept. */
  drop(seat: Seat, link: PlayerLink): void {
    if (!this.hears(seat, link)) return;
    this.seating.drop(seat);
    this.putOffClosing();
    this.changed();
  }

  receive(seat: Seat, link: PlayerLink, request: RoomRequest): void {
    if (!this.hears(seat, link)) return;
    const isLobby = this.phase === 'lobby';
    switch (request.type) {
      case 'command':
        link.send({ type: 'answer', refusal: this.command(seat, request.command, request.step) });
        break;
      case 'ping':
        this.tell(this.sideOf(seat), { ...request, seat: seat.id });
        break;
      case 'name':
        seat.name = tidyName(request.name);
        break;
      case 'ready':
        seat.ready = isLobby && request.ready;
        break;
      case 'squad':
        if (isLobby) seat.squad = seat.squad.with(request.place, request.kind);
        break;
      case 'settings':
        if (isLobby && seat === this.seating.seats[0])
          this.configure({ ...this.settings, ...request.changes });
        break;
      case 'dismiss':
        this.dismiss(this.seating.withId(request.seat));
        break;
      case 'leave':
        this.seating.leave(seat);
        if (isLobby) this.dismiss(seat);
    }
    this.putOffClosing();
    this.changed();
  }

  /** Nothing happens in the room after this. */
  close(): MatchRecord {
    this.phase = 'closed';
    this.timers.clearAll();
    this.driver?.stop();
    return { settings: this.settings, seats: this.seating.seats, fight: this.fight?.record };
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

  private hears(seat: Seat, link: PlayerLink): boolean {
    return this.phase !== 'closed' && this.seating.links.get(seat) === link;
  }

  private sideOf({ id }: Seat): PlayingSide | undefined {
    return this.fight?.detachmentOf(id)?.side;
  }

  private putOffClosing(): void {
    const isEmpty = this.seating.links.size === 0 && this.phase === 'lobby';
    this.timers.set('idle', isEmpty ? ONLINE_LIMITS.emptyLobby : ONLINE_LIMITS.idle, () => this.end('idle'));
  }

  private dismiss(seat: Seat | undefined): void {
    if (seat?.status !== 'gone') return;
    if (this.phase === 'lobby') this.seating.remove(seat);
    else seat.status = 'ai';
  }

  private configure(settings: RoomSettings): void {
    const isOffered = [this.settings.map, ...this.services.maps.map(({ name }) => name)].includes(
      settings.map,
    );
    if (!isOffered || this.seating.seats.length > MOST_PLAYERS[settings.mode]) return;
    this.settings = settings;
    this.seating.unready();
  }

  private command(seat: Seat, command: MapCommand, step: number): Refusal | undefined {
    const { fight } = this;
    const detachment = fight?.detachmentOf(seat.id);
    if (!fight || !detachment) return { reason: 'game-over' };
    if (step !== fight.feeds[detachment.side].step) return { reason: 'out-of-date' };
    return fight.command(detachment, command);
  }

  private async start(): Promise<void> {
    const { services, settings, seating } = this;
    this.phase = 'starting';
    const fight = await newFight(services, settings, seating.seats, this.fight?.number ?? 0);
    if (this.phase !== 'starting') return;
    this.follow(fight);
    seating.unready();
    for (const seat of seating.seats) this.showFight(seat);
    this.changed();
  }

  private follow(fight: OnlineFight): void {
    [this.fight, this.phase] = [fight, isOver(fight.state) ? 'lobby' : 'fighting'];
    fight.onUpdate = (side, update) => this.tell(side, { type: 'update', ...update });
    this.driver = new TurnDriver(fight, {
      services: this.services,
      clock: this.settings.clock,
      isAi: ({ seat }) => seat === undefined || this.seating.withId(seat)?.status === 'ai',
      onChange: () => this.changed(),
      onError: (thrown) => this.fail(thrown),
    });
  }

  private finish(fight: OnlineFight): void {
    this.phase = 'lobby';
    for (const seat of this.seating.seats) if (seat.status === 'ai') seat.status = 'gone';
    const replay = fight.game.replay();
    for (const link of this.seating.links.values()) link.send({ type: 'replay', replay });
  }

  private showFight(seat: Seat): void {
    const [{ fight }, link, side] = [this, this.seating.links.get(seat), this.sideOf(seat)];
    if (!fight || !link || !side) return;
    link.send({ type: 'fight', ...fight.snapshot(side) });
    if (isOver(fight.state)) link.send({ type: 'replay', replay: fight.game.replay() });
  }

  private tell(side: PlayingSide | undefined, message: RoomMessage): void {
    for (const [seat, link] of this.seating.links) if (this.sideOf(seat) === side) link.send(message);
  }

  /** Sets off whatever is now due, and shows everyone the room. */
  private changed(): void {
    const { fight, driver, seating, settings } = this;
    if (this.phase === 'fighting') {
      if (fight!.game.entries.length > ONLINE_LIMITS.commands) return this.end('tooLong');
      // With nobody there, the clock and the AI wait.
      if (seating.links.size > 0) driver!.run();
      else driver!.stop();
      if (isOver(fight!.state)) this.finish(fight!);
    }
    if (this.phase === 'lobby' && seating.allReady)
      this.start().catch((thrown: unknown) => this.fail(thrown));
    const underWay = this.phase === 'fighting' ? fight : undefined;
    const common = { settings, maps: this.services.maps, fighting: underWay !== undefined };
    for (const [seat, link] of seating.links) {
      const seats = seatViews(seat, seating.seats, settings.mode, fight?.number ?? 0, underWay);
      sendView(link, { ...common, seats, you: seat.id, timeLeft: driver?.timeLeft }, underWay?.turn);
    }
  }
}
