// A room as one of its players sees it.
import { PLAYING_SIDES } from '../../rules/state/state.ts';
import type { RoomView, SeatView } from '../messages.ts';
import type { OnlineMode } from '../requests.ts';
import { squadShare } from '../squads.ts';
import type { OnlineFight } from './fight.ts';
import { type PlayerLink, type Seat, lineUp } from './seats.ts';

/** `fight` is the one under way. Without one, the sides are those of the next. */
export function seatViews(
  viewer: Seat,
  seats: readonly Seat[],
  mode: OnlineMode,
  fought: number,
  fight?: OnlineFight,
): SeatView[] {
  const sides = lineUp(seats, mode, fight ? fought - 1 : fought);
  const toMove = fight?.toMove ?? [];
  return seats.map((seat) => {
    const { id, name, status, ready } = seat;
    const side = PLAYING_SIDES.find((one) => sides[one].includes(seat))!;
    const allies = sides[side];
    const isAlly = allies.includes(viewer);
    // A co-op host who is still alone is shown the share that they will have.
    const players = mode === 'co-op' ? Math.max(2, allies.length) : 1;
    return {
      id,
      name,
      status,
      ready,
      side,
      squad: isAlly ? seat.squad : [],
      share: squadShare(allies.indexOf(seat), players).length,
      units: (isAlly && fight?.detachmentOf(id)?.units) || [],
      toMove: toMove.some((one) => one.seat === id),
      concedes: isAlly && fight !== undefined && seat.concedes === true,
    };
  });
}

const lastSent = new WeakMap<PlayerLink, string>();

/** A view that is no news is not sent, as it would tell an opponent that something had happened out of sight. */
export function sendView(link: PlayerLink, view: RoomView, turn?: string): void {
  const text = JSON.stringify([{ ...view, timeLeft: view.timeLeft !== undefined }, turn]);
  if (text !== lastSent.get(link)) link.send({ type: 'room', ...view });
  lastSent.set(link, text);
}
