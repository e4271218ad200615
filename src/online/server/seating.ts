import { ONLINE_LIMITS } from '../limits.ts';
import type { RoomView } from '../messages.ts';
import type { JoinOptions } from '../requests.ts';
import { type PlayerLink, type Seat, TurnedAway, newSeat } from './seats.ts';
import type { Timers } from './timers.ts';

/** Who has a seat in a room, and which of them are connected. */
export class Seating {
  /** The first is the host's. */
  seats: readonly Seat[];
  readonly links = new Map<Seat, PlayerLink>();
  departed: RoomView['departed'];
  /** When each seat's last tab came to the room. */
  private readonly opened = new WeakMap<Seat, number>();
  private readonly timers: Timers;
  private readonly onGone: () => void;

  /** `onGone` is called when someone has stayed away long enough to be dismissed. */
  constructor(seats: readonly Seat[], timers: Timers, onGone: () => void) {
    [this.seats, this.timers, this.onGone] = [seats, timers, onGone];
    for (const seat of seats) if (seat.status !== 'ai' && seat.status !== 'left') this.drop(seat);
  }

  get allReady(): boolean {
    return this.seats.length > 1 && this.seats.every(({ ready }) => ready);
  }

  withId(id: number | undefined): Seat | undefined {
    return this.seats.find((seat) => seat.id === id);
  }

  /** Throws `TurnedAway`. */
  add(options: JoinOptions, most: number): Seat {
    if (this.seats.length >= most) throw new TurnedAway('full');
    const seat = newSeat(this.seats, options);
    this.departed = undefined;
    this.reseat([...this.seats, seat]);
    return seat;
  }

  remove(seat: Seat): void {
    this.departed = { id: seat.id, name: seat.name, wasHost: seat === this.seats[0] };
    this.reseat(this.seats.filter((other) => other !== seat));
  }

  /** The seat moves to a later tab. Throws `TurnedAway` for an earlier one, which was cut off when that happened. */
  connect(seat: Seat, link: PlayerLink, opened: number): void {
    const last = this.links.get(seat);
    if (last && opened < this.opened.get(seat)!) throw new TurnedAway('replaced');
    last?.close(opened === this.opened.get(seat) ? 'reconnect' : 'replaced');
    this.links.set(seat, link);
    this.opened.set(seat, opened);
    seat.status = 'here';
    this.timers.clear(`away ${seat.id}`);
  }

  drop(seat: Seat): void {
    this.links.delete(seat);
    [seat.status, seat.ready] = ['away', false];
    this.timers.set(`away ${seat.id}`, ONLINE_LIMITS.away, () => {
      seat.status = 'gone';
      this.onGone();
    });
  }

  /** Nobody need wait for one who has said that they are going. */
  leave(seat: Seat): void {
    this.links.get(seat)!.close('left');
    this.links.delete(seat);
    [seat.status, seat.ready] = ['left', false];
  }

  unready(): void {
    for (const seat of this.seats) seat.ready = false;
  }

  beginFight(number: number): void {
    this.departed = undefined;
    for (const seat of this.seats) [seat.fight, seat.ready, seat.concedes] = [number, false, false];
  }

  /** A host may be ready before anyone comes, but beyond two players each one's share of the party changes. */
  private reseat(seats: readonly Seat[]): void {
    if (Math.max(seats.length, this.seats.length) > 2) this.unready();
    this.seats = seats;
  }
}
