// The lobby, and what the HUD and the menus add in an online fight.
import type { DiceVerdict } from '../online/fairness.ts';
import type { CloseReason, ListedMap, RoomView, SeatView } from '../online/messages.ts';
import { GENERATED, type OnlineMode } from '../online/requests.ts';
import { capital } from './numbers.ts';

export const LOBBY_TEXT = {
  title: 'Lobby',
  leave: 'Leave',
  ready: 'Ready',
  invitation: 'Invitation',
  copy: 'Copy',
  copied: 'Copied',
  name: 'Your name',
  mode: 'Mode',
  map: 'Fight',
  clock: 'Turn clock',
  players: 'Players',
  squad: 'Your squad',
  member: (n: number): string => `Squad member ${n}`,
  remove: 'Remove',
} as const;

export const MODE_WORDS: Readonly<Record<OnlineMode, string>> = {
  versus: 'Versus: one against one',
  'co-op': 'Co-op: 2 to 4 against the AI',
};

export const ROOM_TEXT = {
  menu: 'Online fight',
  goesOn: 'The fight goes on while this is open.',
  leave: 'Leave the fight',
  reconnecting: 'The connection is lost. Trying again…',
  handToAi: (name: string): string => `Let the AI play for ${name}`,
  you: 'You',
  timeLeft: 'Time left',
  ping: 'Ping',
  pickPlace: 'Pick a place to show your allies',
  pinged: (name: string): string => `${name}: look here`,
  rematch: 'Rematch',
  noRematch: 'Someone has left. Invite another from the lobby.',
  watch: 'Watch the replay',
  toLobby: 'Lobby',
  endReplay: 'Leave the replay',
  hash: 'SHA-256 of the seed, published at the start',
  seed: 'The seed',
  checking: 'Checking the dice…',
  closed: 'Out of the room',
} as const;

export const CLOSE_WORDS: Readonly<Record<CloseReason | 'unreachable', string>> = {
  unreachable: 'The server cannot be reached. Reload the page to try again.',
  restarting: 'The server is restarting. Reload the page in a moment.',
  idle: 'The room was closed, as nothing had happened in it for a long time.',
  replaced: 'Your seat is now played from another tab. Reload this page to take it back.',
  malformed: 'The server could not understand this page. Reload it.',
  tooFast: 'Too many requests have come from your address. Try again in a minute.',
  full: 'This room is full.',
  begun: 'The fight in this room has begun without you.',
  busy: 'The server has no room for another fight just now.',
  outdated: 'The server has another version of the game. Reload the page.',
  noSuchMap: 'The server has no fight of that name.',
  failed: 'The room has hit an internal error, and is closed.',
  tooLong: 'The fight has had more orders than a room can hold, and is closed.',
  left: 'You have left the room.',
  noSuchRoom: 'There is no such room. It may have closed, or the link may be cut short.',
};

export function playerName({ id, name }: Pick<SeatView, 'id' | 'name'>): string {
  return name || `Player ${id}`;
}

export function listedMapWords({ name, title }: ListedMap): string {
  return name === GENERATED ? 'A new map each time' : (title ?? capital(name));
}

export function turnClockWords(seconds: number): string {
  return seconds === 0 ? 'None' : `${seconds / 60} ${seconds === 60 ? 'minute' : 'minutes'}`;
}

export function countdownWords(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function seatRoleWords({ seats, you }: RoomView, { id }: SeatView): string {
  const roles = [id === you && 'you', id === seats[0]!.id && 'host'].filter(Boolean);
  return roles.length > 0 ? `(${roles.join(', ')})` : '';
}

/** Between fights. */
export function readinessWords({ status, ready }: SeatView): string {
  return status !== 'here' ? 'Away' : ready ? 'Is ready' : 'Choosing';
}

/** In a fight. Empty when there is nothing to say. */
export function activityWords({ status, toMove, side }: SeatView, turn: string): string {
  if (status !== 'here') return status === 'ai' ? 'AI' : 'away';
  return toMove ? 'to move' : side === turn ? 'done' : '';
}

/** What the next fight is waiting for. */
export function lobbyPrompt({ seats, you }: RoomView): string {
  const awaited = seats.filter(({ id, ready }) => id !== you && !ready).map(playerName);
  if (seats.length < 2) return 'Send a friend the link.';
  if (!seats.find(({ id }) => id === you)!.ready) return 'Pick your squad, and say when you are ready.';
  return awaited.length > 0 ? `Waiting for ${awaited.join(' and ')}.` : 'Setting up the fight…';
}

export function rematchWords({ seats, you }: RoomView): string {
  const others = seats.filter(({ id }) => id !== you);
  const keen = others.filter(({ ready }) => ready).map(playerName);
  const awaited = others.filter(({ ready }) => !ready).map(playerName);
  if (seats.find(({ id }) => id === you)!.ready)
    return awaited.length > 0 ? `Waiting for ${awaited.join(' and ')}.` : '';
  return keen.length > 0 ? `${keen.join(' and ')} would like a rematch.` : '';
}

export function diceVerdictWords(verdict: DiceVerdict): string {
  if (verdict.fault === 'seed') return 'Not fair: the seed is not the one that the server published.';
  if (verdict.fault) return 'Not fair: the seed does not give the fight that you were shown.';
  return `Dice verified: ${verdict.rolls} ${verdict.rolls === 1 ? 'roll' : 'rolls'}`;
}
