// A season in the page's address: `?season=20261231&difficulty=hard`.
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { Season } from '../../save/format/season.ts';
import { JOBS_TEXT } from '../../text/jobs.ts';
import { LOAD_ERROR_TEXT } from '../../text/load-errors.ts';

type SeasonChoice = Pick<Season, 'seed' | 'difficulty'>;

const MOST_RANDOM = 999_999;

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * MOST_RANDOM);
}

/** The date in UTC, so that it is the same season everywhere at once. */
export function todaysSeed(): number {
  return Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));
}

export function readSeed(typed: string): number | undefined {
  return /^\d{1,9}$/.test(typed.trim()) ? Number(typed) : undefined;
}

export function linkTo({ seed, difficulty }: SeasonChoice): string {
  const query = new URLSearchParams({ season: `${seed}`, ...(difficulty !== 'normal' && { difficulty }) });
  return new URL(`?${query}`, location.href).href;
}

/** Takes the season out of the address, so that a reload does not start it again. Throws if it names none. */
export function takeLinkedSeason(): SeasonChoice {
  const address = new URL(location.href);
  const [typed, level] = [address.searchParams.get('season') ?? '', address.searchParams.get('difficulty')];
  for (const key of ['season', 'difficulty']) address.searchParams.delete(key);
  history.replaceState(null, '', address);
  const seed = typed === 'today' ? todaysSeed() : readSeed(typed);
  const difficulty = DIFFICULTY_NAMES.find((name) => name === (level ?? 'normal'));
  if (seed === undefined) throw new Error(JOBS_TEXT.badSeason(typed));
  if (!difficulty) throw new Error(LOAD_ERROR_TEXT.badOption('difficulty', DIFFICULTY_NAMES, level!));
  return { seed, difficulty };
}
