// What the browser remembers of online play. Where it refuses to store anything, only coming back is lost.
import type { RoomEntry } from '../../online/client/room-client.ts';
import { ONLINE_LIMITS } from '../../online/limits.ts';

const SEAT_KEY = 'long-odds.seat';
const NAME_KEY = 'long-odds.name';

type KeptSeat = Pick<RoomEntry, 'id' | 'token' | 'notes'>;

function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A reloaded tab insists on its seat. A new one takes the browser's last seat only if no other tab has it. */
export function keptSeat(id: string): Partial<RoomEntry> {
  const seatIn = (storage: Storage): KeptSeat | undefined => {
    const seat = JSON.parse(storage.getItem(SEAT_KEY) ?? '{}') as KeptSeat;
    return seat.id === id ? seat : undefined;
  };
  const own = attempt(() => seatIn(sessionStorage));
  return own ? { ...own, insists: true } : (attempt(() => seatIn(localStorage)) ?? {});
}

export function keepSeat(seat: KeptSeat): void {
  attempt(() =>
    [sessionStorage, localStorage].forEach((storage) => storage.setItem(SEAT_KEY, JSON.stringify(seat))),
  );
}

export function keptName(): string {
  return attempt(() => localStorage.getItem(NAME_KEY)?.slice(0, ONLINE_LIMITS.name)) ?? '';
}

export function keepName(name: string): void {
  attempt(() => localStorage.setItem(NAME_KEY, name));
}
