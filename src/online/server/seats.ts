// The players of a room, whether or not they are connected.
import { randomBytes } from 'node:crypto';
import type { PlayingSide } from '../../rules/state/state.ts';
import { CLOSE_CODES, type CloseReason, type RoomMessage, type SeatStatus } from '../messages.ts';
import type { JoinOptions, OnlineMode } from '../requests.ts';
import { HERO_KINDS, SQUAD_SIZE } from '../squads.ts';

export interface PlayerLink {
  send(message: RoomMessage): void;
  close(reason: CloseReason): void;
}

/** Plain JSON. */
export interface Seat {
  readonly id: number;
  /** The secret by which its player comes back. */
  readonly token: string;
  name: string;
  squad: readonly string[];
  ready: boolean;
  status: SeatStatus;
  /** The number of the last fight that it had a part in. An id may have been someone else's before. */
  fight?: number;
  concedes?: boolean;
}

/** Colyseus passes its code on to the client. */
export class TurnedAway extends Error {
  readonly code: number;

  constructor(reason: CloseReason) {
    super(reason);
    this.code = CLOSE_CODES[reason];
  }
}

/** In hexadecimal, from the system's generator. */
export function newSecret(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

/** Spaces, and what draws nothing by itself: marks, joiners, fillers and the empty cell of Braille. */
const BLANK = /^[\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Without what would move or reorder the text round it. One that shows nothing is no name. */
export function tidyName(name: string): string {
  const tidy = name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim();
  return BLANK.test(tidy) ? '' : tidy;
}

/** Each begins the list of heroes at another place, so that allies who change nothing make a mixed party. */
export function newSeat(others: readonly Seat[], { name, token }: JoinOptions): Seat {
  let id = 1;
  while (others.some((seat) => seat.id === id)) id++;
  const first = [0, 2, 1, 3][others.length]!;
  const squad = Array.from({ length: SQUAD_SIZE }, (_, n) => HERO_KINDS[(first + n) % HERO_KINDS.length]!);
  return { id, token, name: tidyName(name), squad, ready: false, status: 'here' };
}

/** Whether all would give the fight up. Being away is no consent, until the seat has been handed to the AI. */
export function allConcede(allies: readonly Seat[]): boolean {
  const people = allies.filter(({ status }) => status !== 'ai');
  return people.length > 0 && people.every(({ concedes }) => concedes);
}

/** The seats on each side in the fight that follows `fought` others. Opponents change ends for a rematch. */
export function lineUp(
  seats: readonly Seat[],
  mode: OnlineMode,
  fought: number,
): Record<PlayingSide, Seat[]> {
  const isEnemy = (n: number): boolean => mode === 'versus' && (n + fought) % 2 === 1;
  return { party: seats.filter((_, n) => !isEnemy(n)), enemy: seats.filter((_, n) => isEnemy(n)) };
}
