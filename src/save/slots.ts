// Saves as they are kept and listed. A slot never changes: saving adds one, and takes away only those it replaces.
import * as z from 'zod/mini';
import { Unreadable } from './envelope.ts';
import { natural, trueOrAbsent, readonlyList, string } from './format/parts.ts';
import { type AnySave, readAnySave } from './save-file.ts';

/** It repeats a little of its save, so that a list can be shown without reading them all. */
export const slotSchema = z.object({
  id: string,
  playthrough: string,
  kind: z.enum(['auto', 'quick', 'named']),
  /** What the player called it. */
  name: z.optional(string),
  map: string,
  /** The id of the designer's files that it is played on, when they are not the site's own. */
  files: z.optional(string),
  where: string,
  party: readonlyList(string),
  time: natural.check(z.maximum(8.64e15)),
  played: natural,
  finished: trueOrAbsent,
  picture: z.optional(string.check(z.startsWith('data:image/jpeg;base64,'))),
  /** The save, as a file of it would read. */
  text: string,
});

export type Slot = z.infer<typeof slotSchema>;

/** One game from New Game on, with all its saves. */
export interface Playthrough {
  readonly id: string;
  /** What the player called it. */
  readonly name?: string;
  /** Newest first, and never none. */
  readonly slots: readonly Slot[];
}

/** A slot's `map` in a season, whose maps are many. */
export const SEASON_MAP = '/season';

export function summaryOf(save: AnySave): Pick<Slot, 'map' | 'where' | 'party' | 'time' | 'played'> {
  const { where, time, played } = save;
  const party =
    'game' in save ? save.game.here.units.filter(({ side }) => side === 'party') : save.season.crew;
  const map = 'game' in save && !save.season ? save.map : SEASON_MAP;
  return { map, where, party: party.map(({ name }) => name), time, played };
}

/** Why a save cannot be opened, if it cannot. */
export function faultOf(slot: Pick<Slot, 'text'>): string | undefined {
  try {
    readAnySave(slot.text);
    return undefined;
  } catch (thrown) {
    if (thrown instanceof Unreadable) return thrown.message;
    throw thrown;
  }
}

/** The one played last comes first. */
export function playthroughsOf(slots: readonly Slot[], names: ReadonlyMap<string, string>): Playthrough[] {
  const groups = new Map<string, Slot[]>();
  for (const slot of slots.toSorted((a, b) => b.time - a.time)) {
    if (!groups.has(slot.playthrough)) groups.set(slot.playthrough, []);
    groups.get(slot.playthrough)!.push(slot);
  }
  return [...groups].map(([id, own]) => ({ id, name: names.get(id), slots: own }));
}

/** What Continue offers: the newest save that opens, of a game that is not finished. */
export function slotToContinue(playthroughs: readonly Playthrough[]): Slot | undefined {
  return playthroughs
    .filter(({ slots }) => !slots[0]!.finished)
    .flatMap(({ slots }) => slots)
    .sort((a, b) => b.time - a.time)
    .find((slot) => !slot.finished && !faultOf(slot));
}
