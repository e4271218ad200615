// What the schema cannot check of a season.
import { Unreadable } from './envelope.ts';
import type { SavedSeason } from './format/season.ts';

function faultIn({ weeks, crew, board, job, ending }: SavedSeason): string | undefined {
  const names = crew.map(({ name }) => name);
  if (new Set(names).size < names.length) return 'two of its crew have one name';
  if (ending) return weeks.length === 0 ? 'it has ended before its first week' : undefined;
  if (!job) return undefined;
  if (board && job.offer >= board.offers.length) return 'its job is not on the board';
  const isManned = job.squad.length > 0 && job.squad.every((name) => names.includes(name));
  return isManned ? undefined : "its job's squad is not of its crew";
}

/** Throws `Unreadable` for a save whose season cannot be played. */
export function withSoundSeason<Saved extends { readonly season?: SavedSeason }>(save: Saved): Saved {
  const fault = save.season && faultIn(save.season);
  if (fault) throw new Unreadable(`This season cannot be played: ${fault}.`);
  return save;
}
