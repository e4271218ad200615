import { inspect } from 'node:util';
import type { MapCommand, Refusal } from '../../rules/state/commands.ts';
import { PLAYING_SIDES, isOver } from '../../rules/state/state.ts';
import { ONLINE_LIMITS } from '../limits.ts';
import { type CloseReason, canBeDismissed } from '../messages.ts';
import { type JoinOptions, MOST_PLAYERS, type RoomRequest, type RoomSettings } from '../requests.ts';
import { Audience } from './audience.ts';
import type { FightRecord } from './fight-record.ts';
import { OnlineFight } from './fight.ts';
import { Lobby } from './lobby.ts';
import { newFight } from './new-fight.ts';
import { Seating } from './seating.ts';
import { type PlayerLink, type Seat, TurnedAway, allConcede, tidyName } from './seats.ts';
import type { RoomServices } from './services.ts';
import { Timers } from './timers.ts';
import { TurnDriver } from './turn-driver.ts';

/** A room as plain JSON, which is what is stored. */
export interface MatchRecord {
  readonly settings: RoomSettings;
  readonly seats: readonly Seat[];
  /** The latest. */
  readonly fight?: FightRecord;
}

/** Takes a room from its lobby to a fight and back, until it closes. It knows nothing of the network. */
export class Match {
  private phase: 'lobby' | 'starting' | 'fighting' | 'closed' = 'lobby';
  private fight: OnlineFight | undefined;
  private driver: TurnDriver | undefined;
  private readonly timers = new Timers((thrown) => this.fail(thrown));
  private readonly seating: Seating;
  private readonly lobby: Lobby;
  private readonly audience: Audience;
  private readonly services: RoomServices;
  private readonly onClose: (reason: CloseReason, isSpent: boolean) => void;

  private constructor({ settings, seats }: MatchRecord, services: RoomServices, onClose: Match['onClose']) {
    [this.services, this.onClose] = [services, onClose];
    this.seating = new Seating(seats, this.timers, () => this.changed());
    this.lobby = new Lobby(settings, this.seating, services.maps);
    this.audience = new Audience(this.seating);
  }

  /** `onClose` is called when the room closes of itself. It is spent if there is nothing to come back to. */
  static async open(record: MatchRecord, services: RoomServices, onClose: Match['onClose']): Promise<Match> {
    const fight = record.fight && new OnlineFight(await services.load(record.fight.setup), record.fight);
    const match = new Match(record, services, onClose);
    if (fight) match.follow(fight);
    match.putOffClosing();
    return match;
  }

  get record(): MatchRecord {
    const seats = this.seating.seats.map((seat) => ({ ...seat }));
    return { settings: this.lobby.settings, seats, fight: this.fight?.record };
  }

  /** Throws `TurnedAway`. */
  join(link: PlayerLink, options: JoinOptions): Seat {
    const own = this.seating.seats.find(({ token }) => token === options.token);
    if (this.phase === 'closed') throw new TurnedAway('reconnect');
    if (!own && this.phase !== 'lobby') throw new TurnedAway('begun');
    const seat = own ?? this.seating.add(options, MOST_PLAYERS[this.lobby.settings.mode]);
    this.seating.connect(seat, link, options.opened);
    if (own) this.audience.showFight(seat);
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
    switch (request.type) {
      case 'command':
        link.send({ type: 'answer', refusal: this.command(seat, request.command, request.step) });
        break;
      case 'ping':
        this.audience.tellAllies(seat, { ...request, seat: seat.id });
        break;
      case 'name':
        seat.name = tidyName(request.name);
        break;
      case 'concede':
        seat.concedes = request.concedes;
        break;
      case 'dismiss':
        this.dismiss(this.seating.withId(request.seat));
        break;
      case 'leave':
        this.seating.leave(seat);
        if (this.phase === 'lobby') this.dismiss(seat);
        break;
      default:
        if (this.phase === 'lobby') this.lobby.receive(seat, request);
    }
    this.putOffClosing();
    this.changed();
  }

  /** Nothing happens in the room after this. */
  close(): void {
    this.phase = 'closed';
    this.timers.clearAll();
    this.driver?.stop();
  }

  /** A fault closes this room, and no other. It can be opened again as it was last stored. */
  fail(thrown: unknown): void {
    this.services.log(`error: a room has failed: ${inspect(thrown)}`);
    this.end('failed', false);
  }

  private end(reason: CloseReason, isSpent: boolean): void {
    this.close();
    this.onClose(reason, isSpent);
  }

  private hears(seat: Seat, link: PlayerLink): boolean {
    return this.phase !== 'closed' && this.seating.links.get(seat) === link;
  }

  private putOffClosing(): void {
    const isEmpty = this.seating.links.size === 0 && this.phase === 'lobby';
    this.timers.set('idle', isEmpty ? ONLINE_LIMITS.emptyLobby : ONLINE_LIMITS.idle, () =>
      this.end('idle', this.phase !== 'fighting'),
    );
  }

  private dismiss(seat: Seat | undefined): void {
    if (!seat || !canBeDismissed(seat)) return;
    if (this.phase === 'lobby') this.seating.remove(seat);
    else seat.status = 'ai';
  }

  private command(seat: Seat, command: MapCommand, step: number): Refusal | undefined {
    const { fight } = this;
    const detachment = fight?.detachmentOf(seat.id);
    if (!fight || !detachment) return { reason: 'game-over' };
    // Ending a turn rests on no odds, and an ally who keeps acting must not prevent it.
    if (command.type !== 'end-turn' && step !== fight.feeds[detachment.side].step)
      return { reason: 'out-of-date' };
    return fight.command(detachment, command);
  }

  private async start(): Promise<void> {
    const { services, lobby, seating } = this;
    this.phase = 'starting';
    const fight = await newFight(services, lobby.settings, seating.seats, this.fight?.start.number ?? 0);
    if (this.phase !== 'starting') return;
    this.follow(fight);
    seating.beginFight(fight.start.number);
    for (const seat of seating.seats) this.audience.showFight(seat);
    this.changed();
  }

  private follow(fight: OnlineFight): void {
    [this.fight, this.phase] = [fight, isOver(fight.state) ? 'lobby' : 'fighting'];
    this.audience.follow(fight);
    this.driver = new TurnDriver(fight, {
      services: this.services,
      clock: this.lobby.settings.clock,
      isAi: ({ seat }) => seat === undefined || this.seating.withId(seat)?.status === 'ai',
      onChange: () => this.changed(),
      onError: (thrown) => this.fail(thrown),
    });
  }

  private finish(): void {
    this.phase = 'lobby';
    for (const seat of this.seating.seats) if (seat.status === 'ai') seat.status = 'gone';
    this.audience.showEnd();
  }

  /** Sets off whatever is now due, and shows everyone the room. */
  private changed(): void {
    const { fight, driver, seating } = this;
    if (this.phase === 'fighting') {
      const beaten = PLAYING_SIDES.find((side) =>
        allConcede(seating.seats.filter((seat) => this.audience.sideOf(seat) === side)),
      );
      if (beaten && !isOver(fight!.state)) fight!.concede(beaten);
      // With nobody there, the clock and the AI wait.
      if (seating.links.size > 0) driver!.run();
      else driver!.stop();
      if (isOver(fight!.state)) this.finish();
    }
    if (seating.seats.length === 0) return this.end('left', true);
    if (this.phase === 'lobby' && seating.allReady)
      this.start().catch((thrown: unknown) => this.fail(thrown));
    this.audience.showRoom({
      settings: this.lobby.settings,
      maps: this.services.maps,
      fighting: this.phase === 'fighting',
      timeLeft: driver?.timeLeft,
    });
  }
}
