// All that a server sends.
import type { KnownResult } from '../game/session.ts';
import type { Point } from '../geometry/point.ts';
import type { Refusal } from '../rules/state/commands.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import type { Replay } from '../save/replay.ts';
import type { FightSetup } from './fight-setup.ts';
import type { RoomSettings } from './requests.ts';
import type { FightUpdate } from './updates.ts';

/** Why a server has turned a client away or closed its connection, as WebSocket's codes for applications. */
export const CLOSE_CODES = {
  /** The room cannot be played on this connection just now, but may be on another. */
  reconnect: 4100,
  idle: 4101,
  replaced: 4102,
  malformed: 4103,
  tooFast: 4104,
  full: 4105,
  begun: 4106,
  busy: 4107,
  outdated: 4108,
  noSuchMap: 4109,
  failed: 4110,
  left: 4111,
  noSuchRoom: 4113,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;
/** One after which a page stops trying. */
export type FinalReason = Exclude<CloseReason, 'reconnect'>;

/** One who is `away` may be back in a moment. One who is `gone`, or has `left` by the menu, may be dismissed. */
export type SeatStatus = 'here' | 'away' | 'gone' | 'left' | 'ai';

/** Whether the others may give a seat up: to the AI in a fight, and to a newcomer in the lobby. */
export function canBeDismissed({ status }: { readonly status: SeatStatus }): boolean {
  return status === 'gone' || status === 'left';
}

export interface NamedPlayer {
  /** Of their seat. */
  readonly id: number;
  /** Empty until they give one. */
  readonly name: string;
}

export interface SeatView extends NamedPlayer {
  readonly status: SeatStatus;
  readonly side: PlayingSide;
  /** Kinds, of which the first `share` will fight. An opponent's are not given. */
  readonly squad: readonly string[];
  readonly share: number;
  readonly ready: boolean;
  /** In a fight: the names of its units, and whether the turn is waiting for it. */
  readonly units: readonly string[];
  readonly toMove: boolean;
  /** It would give the fight up, and waits for its allies to agree. */
  readonly concedes: boolean;
}

export interface ListedMap {
  readonly name: string;
  readonly title?: string;
}

export interface RoomView {
  readonly settings: RoomSettings;
  readonly maps: readonly ListedMap[];
  /** The first is the host. */
  readonly seats: readonly SeatView[];
  readonly you: number;
  /** The last to give up a seat, until someone takes one or a fight begins. */
  readonly departed?: NamedPlayer & { readonly wasHost: boolean };
  readonly fighting: boolean;
  /** Milliseconds left of the turn. */
  readonly timeLeft?: number;
}

/** Sent as a fight begins, and to whoever comes back to it. */
export interface FightSnapshot extends KnownResult {
  /** Counts the room's fights. */
  readonly number: number;
  readonly settings: RoomSettings;
  readonly setup: FightSetup;
  readonly players: Readonly<Record<PlayingSide, readonly NamedPlayer[]>>;
  /** Of the seed. */
  readonly hash: string;
  /** The rules, the content or the map have changed since it began, so it cannot be played again from its seed. */
  readonly isUpdated: boolean;
  readonly step: number;
}

export interface FightEnd {
  /** Its origin holds the seed. An updated fight has none. */
  readonly replay?: Replay;
  /** The side that gave up after the replay's last command. */
  readonly conceded?: PlayingSide;
}

export type RoomMessage =
  | { readonly type: 'heartbeat'; readonly beat: number }
  | ({ readonly type: 'room' } & RoomView)
  | ({ readonly type: 'fight' } & FightSnapshot)
  | ({ readonly type: 'update' } & FightUpdate)
  /** Follows every command, after its update. */
  | { readonly type: 'answer'; readonly refusal?: Refusal }
  | { readonly type: 'ping'; readonly seat: number; readonly at: Point }
  | ({ readonly type: 'end' } & FightEnd);
