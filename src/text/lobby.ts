// An online room between fights.
import type { ListedMap, RoomView, SeatView } from '../online/messages.ts';
import { GENERATED, type OnlineMode, type RoomSettings } from '../online/requests.ts';
import { capital, listWords } from './numbers.ts';
import { playerName } from './sides.ts';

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
  removeHint: 'To go on without them, choose Remove in the lobby.',
} as const;

export const MODE_WORDS: Readonly<Record<OnlineMode, string>> = {
  versus: 'Versus: one against one',
  'co-op': 'Co-op: 2 to 4 against the AI',
};

export function listedMapWords({ name, title }: ListedMap): string {
  return name === GENERATED ? 'A new map each time' : (title ?? capital(name));
}

export function turnClockWords(seconds: number): string {
  return seconds === 0 ? 'None' : `${seconds / 60} ${seconds === 60 ? 'minute' : 'minutes'}`;
}

export function lobbyClauseWords({ mode, clauses }: RoomSettings): string {
  return clauses.length === 0 ? 'None' : mode === 'versus' ? 'For both sides' : 'For the crew';
}

export function seatRoleWords({ seats, you }: RoomView, { id }: SeatView): string {
  const roles = [id === you && 'you', id === seats[0]!.id && 'host'].filter(Boolean);
  return roles.length > 0 ? `(${roles.join(', ')})` : '';
}

/** Between fights. */
export function readinessWords({ status, ready }: SeatView): string {
  return status !== 'here' ? 'Away' : ready ? 'Is ready' : 'Choosing';
}

/** Between fights: who has left or is away. Empty when there is nobody. */
export function missingWords({ seats, you, departed }: RoomView): string {
  const away = seats.filter(({ status }) => status !== 'here');
  const lines =
    away.length > 0 ? [`${listWords(away.map(playerName))} ${away.length > 1 ? 'are' : 'is'} away.`] : [];
  const host = seats[0]!.id === you ? 'You are' : `${playerName(seats[0]!)} is`;
  if (departed)
    lines.unshift(`${playerName(departed)} has left.${departed.wasHost ? ` ${host} the host now.` : ''}`);
  return lines.join(' ');
}

/** What the next fight is waiting for. */
export function lobbyPrompt({ seats, you }: RoomView): string {
  const awaited = seats.filter(({ id, ready }) => id !== you && !ready).map(playerName);
  if (seats.length < 2) return 'Send a friend the link.';
  if (!seats.find(({ id }) => id === you)!.ready) return 'Pick your squad, and say when you are ready.';
  return awaited.length > 0 ? `Waiting for ${listWords(awaited)}.` : 'Setting up the fight…';
}

/** How the next fight differs from the one that was `fought`. Empty when it would be a rematch. */
export function nextFightWords({ settings, maps }: RoomView, fought: RoomSettings): string {
  const { mode, map, clock, clauses } = settings;
  const changes = [
    mode !== fought.mode && `the mode to ${capital(mode)}`,
    map !== fought.map &&
      `the fight to “${listedMapWords(maps.find(({ name }) => name === map) ?? { name: map })}”`,
    clock !== fought.clock && `the turn clock to ${turnClockWords(clock).toLowerCase()}`,
    clauses.join() !== fought.clauses.join() && `the clauses to ${listWords(clauses) || 'none'}`,
  ].filter((change) => change !== false);
  return changes.length > 0 ? `The host has changed ${listWords(changes)}. Get ready in the lobby.` : '';
}

export function rematchWords({ seats, you }: RoomView): string {
  const others = seats.filter(({ id }) => id !== you);
  const keen = others.filter(({ ready }) => ready).map(playerName);
  const awaited = others.filter(({ ready }) => !ready).map(playerName);
  if (seats.find(({ id }) => id === you)!.ready)
    return awaited.length > 0 ? `Waiting for ${listWords(awaited)}.` : '';
  return keen.length > 0 ? `${listWords(keen)} would like a rematch.` : '';
}
