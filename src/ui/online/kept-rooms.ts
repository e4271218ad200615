// What the browser remembers of online play: who its player is, and each room in which they have a seat.
import type { FightNotes } from '../../online/client/received-fight.ts';
import { ONLINE_LIMITS } from '../../online/limits.ts';
import type { NamedPlayer } from '../../online/messages.ts';
import { newId } from '../new-id.ts';

const TOKEN_KEY = 'long-odds.player';
const NAME_KEY = 'long-odds.name';
/** Followed by the room's id, so that tabs in different rooms leave each other's alone. */
const ROOM_KEY = 'long-odds.room.';

export interface KeptRoom {
  readonly id: string;
  /** When the player was last there, in milliseconds since 1970. */
  readonly time: number;
  readonly fighting: boolean;
  readonly others: readonly NamedPlayer[];
  readonly notes?: FightNotes;
}

/** Storage may be refused, full or garbled. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The tab's history holds it too, so that a reload keeps the seat where storage is refused. */
export function playerToken(): string {
  const inTab = (history.state as { token?: string } | null)?.token;
  const token = inTab ?? (attempt(() => localStorage.getItem(TOKEN_KEY)) || newId());
  attempt(() => localStorage.getItem(TOKEN_KEY) || localStorage.setItem(TOKEN_KEY, token));
  history.replaceState({ token }, '');
  return token;
}

export function keptRoom(id: string): KeptRoom | undefined {
  const room = attempt(() => JSON.parse(localStorage.getItem(ROOM_KEY + id)!) as KeptRoom | null);
  return room?.id === id && Array.isArray(room.others) ? room : undefined;
}

export function keepRoom(room: KeptRoom): void {
  attempt(() => localStorage.setItem(ROOM_KEY + room.id, JSON.stringify(room)));
}

export function forgetRoom(id: string): void {
  attempt(() => localStorage.removeItem(ROOM_KEY + id));
}

/** Those that a server would still have, the latest first. What is older than any stored room is forgotten. */
export function roomsToRejoin(): KeptRoom[] {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(ROOM_KEY))) ?? [];
  const rooms = keys.flatMap((key) => keptRoom(key.slice(ROOM_KEY.length)) ?? []);
  const age = ({ time }: KeptRoom): number => (Date.now() - time) / 1000;
  for (const room of rooms) if (age(room) > ONLINE_LIMITS.stored) forgetRoom(room.id);
  return rooms
    .filter((room) => age(room) <= (room.fighting ? ONLINE_LIMITS.stored : ONLINE_LIMITS.emptyLobby))
    .sort((a, b) => b.time - a.time);
}

export function keptName(): string {
  return attempt(() => localStorage.getItem(NAME_KEY)?.slice(0, ONLINE_LIMITS.name)) ?? '';
}

export function keepName(name: string): void {
  attempt(() => localStorage.setItem(NAME_KEY, name));
}
