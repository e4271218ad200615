import { type PlayingSide, isOver } from '../../rules/state/state.ts';
import type { RoomMessage, RoomView } from '../messages.ts';
import type { OnlineFight } from './fight.ts';
import { seatViews, sendView } from './room-view.ts';
import type { Seating } from './seating.ts';
import type { Seat } from './seats.ts';

/** Who in a room is told what. */
export class Audience {
  private readonly seating: Seating;
  /** The latest. */
  private fight: OnlineFight | undefined;

  constructor(seating: Seating) {
    this.seating = seating;
  }

  /** From now on each side is sent its share of this fight. */
  follow(fight: OnlineFight): void {
    this.fight = fight;
    fight.onUpdate = (side, update) => this.tell(side, { type: 'update', ...update });
  }

  /** The seat's own player is one of them. */
  tellAllies(seat: Seat, message: RoomMessage): void {
    this.tell(this.sideOf(seat), message);
  }

  showFight(seat: Seat): void {
    const [{ fight }, link, side] = [this, this.seating.links.get(seat), this.sideOf(seat)];
    if (!fight || !link || !side) return;
    link.send({ type: 'fight', ...fight.snapshot(side) });
    if (isOver(fight.state)) link.send({ type: 'end', ...fight.end });
  }

  showEnd(): void {
    const { end } = this.fight!;
    for (const link of this.seating.links.values()) link.send({ type: 'end', ...end });
  }

  showRoom(room: Omit<RoomView, 'seats' | 'you'>): void {
    const { fight, seating } = this;
    const underWay = room.fighting ? fight : undefined;
    for (const [seat, link] of seating.links) {
      const seats = seatViews(seat, seating.seats, room.settings.mode, fight?.start.number ?? 0, underWay);
      sendView(link, { ...room, seats, you: seat.id, departed: seating.departed }, underWay?.turn);
    }
  }

  /** In the latest fight, if it had a part in that. */
  sideOf(seat: Seat): PlayingSide | undefined {
    return seat.fight === this.fight?.start.number ? this.fight?.detachmentOf(seat.id)?.side : undefined;
  }

  private tell(side: PlayingSide | undefined, message: RoomMessage): void {
    for (const [seat, link] of this.seating.links) if (this.sideOf(seat) === side) link.send(message);
  }
}
