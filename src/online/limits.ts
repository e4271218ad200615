/** What a server allows. docs/online.md states them. */
export const ONLINE_LIMITS = {
  /** In a message, or in a request to make or join a room. */
  bytes: 4096,
  /** From one connection. */
  messages: { count: 40, seconds: 2 },
  /** From one address. */
  newRooms: { count: 10, seconds: 60 },
  joins: { count: 120, seconds: 60 },
  /** In one process, unless `--rooms` says otherwise. */
  rooms: 500,
  /** In one fight, which a room holds until the next. A longer fight goes on, with no replay. */
  commands: 3000,
  /** Characters. */
  name: 20,
  /** Seconds between a server's heartbeats, and without any message after which a page connects again. */
  heartbeat: 2,
  silence: 8,
  /** Seconds for which a player must be away before the others may give their seat up. */
  away: 20,
  /** Seconds without a message after which a room closes: a lobby with nobody in it, and any other. */
  emptyLobby: 5 * 60,
  idle: 30 * 60,
  /** Seconds for which a stored room is kept after its last change. */
  stored: 24 * 60 * 60,
} as const;
