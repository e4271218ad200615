// What the HUD and the menus add in an online fight, and why a room has closed.
import type { DiceVerdict } from '../online/fairness.ts';
import type { FinalReason, NamedPlayer, RoomView, SeatView } from '../online/messages.ts';
import type { PlayingSide } from '../rules/state/state.ts';
import { listWords } from './numbers.ts';
import { playerName } from './sides.ts';

export const ROOM_TEXT = {
  menu: 'Online fight',
  goesOn: 'The fight goes on while this is open.',
  leave: 'Leave the fight',
  reconnecting: 'The connection is lost. Trying again…',
  unreachable: 'The server cannot be reached. Trying again…',
  serverFull: 'The server is full just now, and keeps your fight until it has room. Trying again…',
  connecting: 'Connecting',
  offline: 'No connection',
  updated: 'The game was updated during this fight, so its dice cannot be checked.',
  tooLong: 'This fight had more orders than a room can hold, so its dice cannot be checked.',
  ok: 'OK',
  handToAi: 'Let the AI play',
  handToAiFor: (name: string): string => `Let the AI play for ${name}`,
  concede: 'Concede',
  fightOn: 'Fight on',
  youWouldConcede: 'The fight ends when your allies concede too.',
  wouldConcede: (names: readonly string[]): string =>
    `${listWords(names)} would give up. To agree, choose Concede in the menu.`,
  stay: 'Stay',
  you: 'You',
  done: 'Done',
  timeLeft: 'Time left',
  ping: 'Ping',
  pickPlace: 'Pick a place to show your allies',
  pinged: (name: string): string => `${name}: look here`,
  rematch: 'Rematch',
  invite: 'Invite another from the lobby.',
  watch: 'Watch the replay',
  toLobby: 'Lobby',
  reload: 'Reload',
  endReplay: 'Leave the replay',
  hash: 'SHA-256 of the seed, published at the start',
  seed: 'The seed',
  checking: 'Checking the dice…',
  closed: 'Out of the room',
} as const;

export interface QuestionWords {
  readonly title: string;
  readonly about: string;
  readonly yes: string;
}

export const ROOM_QUESTIONS = {
  concede: { title: 'Concede?', about: 'The fight ends now, and your opponent wins.', yes: 'Concede' },
  concedeTogether: {
    title: 'Concede?',
    about: 'The fight is lost once every ally has conceded, or been replaced by the AI.',
    yes: 'Concede',
  },
  leaveFight: {
    title: 'Leave the fight?',
    about:
      'It goes on, and the AI may be given your heroes. Your seat is kept: the main menu has the way back.',
    yes: 'Leave',
  },
  leaveLobby: {
    title: 'Leave the lobby?',
    about: 'You give up your seat, and the others are told.',
    yes: 'Leave',
  },
} as const satisfies Record<string, QuestionWords>;

export const CLOSE_WORDS: Readonly<Record<FinalReason, string>> = {
  idle: 'The room was closed, as nothing had happened in it for a long time. A fight is kept for a day.',
  replaced: 'Your seat is now played from another tab. Reload this page to take it back.',
  malformed: 'The server could not understand this page. Reload it.',
  tooFast: 'Too many requests have come from your address. Try again in a minute.',
  full: 'This room is full.',
  begun: 'The fight in this room has begun without you.',
  busy: 'The server has no room for another fight just now.',
  outdated: 'The server has another version of the game. Reload the page.',
  noSuchMap: 'The server has no fight of that name.',
  failed: 'The room has hit an internal error. Reload the page to go on from the last order.',
  left: 'You have left the room.',
  noSuchRoom: 'There is no such room. It may have closed, or the link may be cut short.',
};

export function countdownWords(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** On an ally's card. Empty while they are there. */
export function activityWords({ status }: SeatView): string {
  return { here: '', away: 'away', gone: 'away', left: 'left', ai: 'AI' }[status];
}

/** Of one or more seats whose players are not there. */
export function absenceWords(seats: readonly SeatView[]): string {
  const [name, { status }] = [listWords(seats.map(playerName)), seats[0]!];
  if (seats.length > 1) return `${name} are away.`;
  if (status === 'ai') return `The AI plays for ${name}.`;
  return status === 'left' ? `${name} has left.` : `${name} has lost the connection.`;
}

/** In the place of "Your move", when the turn of `side` waits for other people or is over. */
export function waitingWords({ seats, you }: RoomView, side: PlayingSide): string | undefined {
  const players = seats.filter((seat) => seat.side === side);
  const awaited = players.filter(({ toMove }) => toMove);
  const isOwn = players.some(({ id }) => id === you);
  if (awaited.some(({ id }) => id === you)) return undefined;
  if (awaited.length === 0) return isOwn ? 'Waiting…' : undefined;
  return `Waiting for ${awaited.length > 1 ? `${awaited.length} allies` : playerName(awaited[0]!)}`;
}

export function concededWords(players: readonly NamedPlayer[], isOwn: boolean): string {
  if (isOwn) return players.length > 1 ? 'Your side conceded.' : 'You conceded.';
  return `${listWords(players.map(playerName))} conceded.`;
}

export function diceVerdictWords(verdict: DiceVerdict): string {
  if (verdict.fault === 'seed') return 'Not fair: the seed is not the one that the server published.';
  if (verdict.fault) return 'Not fair: the seed does not give the fight that you were shown.';
  return `Dice verified: ${verdict.rolls} ${verdict.rolls === 1 ? 'roll' : 'rolls'}`;
}
