import { Unreadable } from '../save/envelope.ts';
import { GENERATED_MAP } from '../save/format/setup.ts';
import { type Playthrough, SEASON_MAP, type Slot, TICKET_MAP } from '../save/slots.ts';
import { reasonOf } from '../tiled/problems.ts';
import { capital } from './numbers.ts';

/** Whether a later version of the game has taken the database. */
export function isOutdated(thrown: unknown): boolean {
  return thrown instanceof DOMException && thrown.name === 'VersionError';
}

export function faultWords(thrown: unknown): string {
  if (thrown instanceof Unreadable) return thrown.message;
  if (isOutdated(thrown))
    return 'A newer Long Odds now keeps the saves, so this page cannot. Reload it to go on from your last save.';
  if (!(thrown instanceof DOMException)) return `That did not work: ${reasonOf(thrown)}`;
  return thrown.name === 'QuotaExceededError'
    ? "Not saved: the browser's storage is full. Earlier saves are safe. Delete one, or export this game as a file."
    : 'The browser refuses storage for this page, so games cannot be kept here. Export this one as a file.';
}

export function slotName({
  kind,
  name,
  finished,
  map,
}: Pick<Slot, 'kind' | 'name' | 'finished'> & { map?: string }): string {
  if (finished && map === SEASON_MAP) return 'The account';
  if (finished && map === TICKET_MAP) return 'The result';
  return name ?? (kind === 'quick' ? 'Quick save' : finished ? 'Just before the end' : 'Autosave');
}

interface NamingMenu {
  readonly campaign?: string;
  readonly skirmish?: string;
  readonly title?: string;
}

/** The entry on the title screen that leads to a game, if one does. */
export function modeName(map: string, menu: NamingMenu): string | undefined {
  if (map === SEASON_MAP) return 'Jobs';
  if (map === TICKET_MAP) return 'Daily ticket';
  if (map === GENERATED_MAP) return 'Skirmish on a generated map';
  const entry = (['campaign', 'skirmish'] as const).find((key) => menu[key] === map);
  return entry && (menu.title ?? capital(entry));
}

/** A game is known by its entry on the title screen, or else by its first map. */
export function adventureName(map: string, menu: NamingMenu): string {
  return map === '' ? 'Saves that cannot be read' : (modeName(map, menu) ?? map.replace(/^\.\//, ''));
}

export function seasonName({ seed, difficulty, tier, startingCrew }: NonNullable<Slot['season']>): string {
  return [`Season ${seed}`, difficulty, tier && `tier ${tier}`, startingCrew].filter(Boolean).join(', ');
}

/** Until the player names it: "Campaign #3", "Season 7, hard #4". */
export function playthroughName({ name, number, slots }: Playthrough, adventure: string): string {
  const { map, season } = slots[0]!;
  return name ?? (map === '' ? adventure : `${season ? seasonName(season) : adventure} #${number}`);
}

export function playedWords(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return 'under a minute';
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function dateWords(time: number): string {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}
