// Saves as they are kept and listed. A slot's save never changes: saving adds one, and takes away only those it replaces.
import * as z from 'zod/mini';
import { Unreadable } from './envelope.ts';
import { natural, trueOrAbsent, readonlyList, string } from './format/parts.ts';
import { seasonChoice } from './format/season.ts';
import { choiceOf } from './ledger.ts';
import { type AnySave, readAnySave } from './save-file.ts';

export const slotSchema = z.object({
  id: string,
  playthrough: string,
  kind: z.enum(['auto', 'quick', 'named']),
  /** What the player called it. */
  name: z.optional(string),
  map: string,
  season: z.optional(seasonChoice),
  /** The id of the designer's files that it is played on, when they are not the site's own. */
  files: z.optional(string),
  where: string,
  party: readonlyList(string),
  time: natural.check(z.maximum(8.64e15)),
  /** When it was last written or loaded, or just after every other save, if one of those is dated later. */
  used: z.optional(natural),
  played: natural,
  finished: trueOrAbsent,
  picture: z.optional(string.check(z.startsWith('data:image/jpeg;base64,'))),
  /** The save, as a file of it would read. */
  text: string,
});

export type Slot = z.infer<typeof slotSchema>;

/** It repeats a little of its save, so that a list can be shown without reading any. */
export type SlotSummary = Omit<Slot, 'text' | 'picture'>;

export interface PlaythroughLabel {
  readonly id: string;
  /** What the player called it. */
  readonly name?: string;
  /** Tells it from this browser's others of the same adventure or season. */
  readonly number?: number;
}

/** One game from New Game on, with all its saves. */
export interface Playthrough extends PlaythroughLabel {
  /** The one that was written or loaded last comes first, and there is always one. */
  readonly slots: readonly SlotSummary[];
}

/** What reading a save finds. */
export interface SlotCheck {
  /** Why it cannot be opened, if it cannot. */
  readonly fault?: string;
  readonly hasCheckpoint?: boolean;
}

/** A slot's `map` in a season, whose maps are many, and in a daily ticket. */
export const SEASON_MAP = '/season';
export const TICKET_MAP = '/ticket';

export function summaryOf(
  save: AnySave,
): Pick<Slot, 'map' | 'season' | 'where' | 'party' | 'time' | 'played'> {
  const { where, played, season } = save;
  const party =
    'game' in save ? save.game.here.units.filter(({ side }) => side === 'party') : save.season.crew;
  return {
    map: 'game' in save && !season ? (save.ticket ? TICKET_MAP : save.map) : SEASON_MAP,
    season: season && choiceOf(season),
    where,
    party: party.map(({ name }) => name),
    time: save.time,
    played,
  };
}

export function checkSave(text: string): SlotCheck {
  try {
    const save = readAnySave(text);
    return { hasCheckpoint: 'game' in save && save.checkpoint !== undefined };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { fault: thrown.message };
    throw thrown;
  }
}

/** A slot of format 2 does not say which season it is of, so that is read from its save. */
export function withoutSave({ text, picture: _picture, ...summary }: Slot): SlotSummary {
  if (summary.map !== SEASON_MAP || summary.season || checkSave(text).fault) return summary;
  return { ...summary, season: summaryOf(readAnySave(text)).season };
}

export function lastUsed({ used, time }: SlotSummary): number {
  return used ?? time;
}

export function latestFirst(a: SlotSummary, b: SlotSummary): number {
  return lastUsed(b) - lastUsed(a);
}

/** Those with no number yet take the next of their adventure or season, the oldest first. */
function numbered(playthroughs: readonly Playthrough[]): Playthrough[] {
  const gameOf = ({ slots }: Playthrough): string => JSON.stringify([slots[0]!.map, slots[0]!.season]);
  const highest = new Map<string, number>();
  const highestFor = (one: Playthrough): number => highest.get(gameOf(one)) ?? 0;
  for (const one of playthroughs) highest.set(gameOf(one), Math.max(highestFor(one), one.number ?? 0));
  const withNumber = (one: Playthrough): Playthrough => {
    if (one.number !== undefined) return one;
    highest.set(gameOf(one), highestFor(one) + 1);
    return { ...one, number: highestFor(one) };
  };
  return playthroughs.toReversed().map(withNumber).toReversed();
}

/** The one played last comes first. */
export function playthroughsOf(
  slots: readonly SlotSummary[],
  labels: readonly PlaythroughLabel[],
): Playthrough[] {
  const groups = new Map<string, SlotSummary[]>();
  for (const slot of slots.toSorted(latestFirst)) {
    if (!groups.has(slot.playthrough)) groups.set(slot.playthrough, []);
    groups.get(slot.playthrough)!.push(slot);
  }
  const byId = new Map(labels.map((label) => [label.id, label]));
  return numbered([...groups].map(([id, own]) => ({ ...byId.get(id), id, slots: own })));
}
