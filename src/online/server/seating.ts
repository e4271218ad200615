import { ONLINE_LIMITS } from '../limits.ts';
import type { JoinOptions } from '../requests.ts';
import { type PlayerLink, type Seat, TurnedAway, newSeat } from './seats.ts';
import type { Timers } from './timers.ts';

/** Who has a seat in a room, and which of them are connected. */
export class Seating {
  /** The first is the host's. */
  seats: readonly Seat[];
  readonly links = new Map<Seat, PlayerLink>();
  private readonly timers: Timers;
  private readonly onGone: () => void;

  /** `onGone` is called when someone has stayed away long enough to be dismissed. */
  constructor(seats: readonly Seat[], timers: Timers, onGone: () => void) {
    [this.seats, this.timers, this.onGone] = [seats, timers, onGone];
    for (const seat of seats) if (seat.status !== 'ai') this.drop(seat);
  }

  get allReady(): boolean {
    return this.seats.length > 1 && this.seats.every(({ ready }) => ready);
  }

  withId(id: number | undefined): Seat | undefined {
    return this.seats.find((seat) => seat.id === id);
  }

  claimedBy({ token, insists }: JoinOptions): Seat | undefined {
    return this.seats.find((seat) => seat.token === token && (insists || !this.links.has(seat)));
  }

  /** Throws `TurnedAway`. */
  add(name: string, most: number): Seat {
    if (this.seats.length >= most) throw new TurnedAway('full');
    const seat = newSeat(this.seats, name);
    this.reseat([...this.seats, seat]);
    return seat;
  }

  remove(seat: Seat): void {
    this.reseat(this.seats.filter((other) => other !== seat));
  }

  connect(seat: Seat, link: PlayerLink): void {
    this.links.get(seat)?.close('replaced');
    this.links.set(seat, link);
    seat.status = 'here';
    this.timers.clear(`away ${seat.id}`);
    link.send({ type: 'seat', token: seat.token });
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
    [seat.status, seat.ready] = ['gone', false];
  }

  unready(): void {
    for (const seat of this.seats) seat.ready = false;
  }

  /** A host may be ready before anyone comes, but beyond two players each one's share of the party changes. */
  private reseat(seats: readonly Seat[]): void {
    if (Math.max(seats.length, this.seats.length) > 2) this.unready();
    this.seats = seats;
  }
}
