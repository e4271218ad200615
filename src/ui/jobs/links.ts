// A season in the page's address: `?season=20261231&difficulty=hard&tier=3&crew=Bailiffs&unlocked=5`.
import { DIFFICULTY_NAMES } from '../../content/growth.ts';
import type { SeasonRules } from '../../jobs/rules.ts';
import { lockedClauses, tierAndCrew } from '../../jobs/terms.ts';
import { dayAt } from '../../save/days.ts';
import type { SeasonChoice } from '../../save/format/season.ts';
import { choiceOf } from '../../save/ledger.ts';
import { JOBS_TEXT } from '../../text/jobs.ts';
import { LOAD_ERROR_TEXT } from '../../text/load-errors.ts';

const MOST_RANDOM = 999_999;

export function randomSeed(): number {
  return 1 + Math.floor(Math.random() * MOST_RANDOM);
}

/** The date in UTC, so that it is the same season everywhere at once. */
export function todaysSeed(): number {
  return Number(dayAt(Date.now()).replaceAll('-', ''));
}

export function readSeed(typed: string): number | undefined {
  return /^\d{1,9}$/.test(typed.trim()) ? Number(typed) : undefined;
}

export function linkTo(
  rules: SeasonRules,
  { seed, difficulty, tier, startingCrew, unlocked = [] }: SeasonChoice,
): string {
  const bits = lockedClauses(rules).reduce((all, name, n) => all | (Number(unlocked.includes(name)) << n), 0);
  const query = new URLSearchParams({
    season: `${seed}`,
    ...(difficulty !== 'normal' && { difficulty }),
    ...(tier && { tier: `${tier}` }),
    ...(startingCrew && { crew: startingCrew }),
    ...(bits > 0 && { unlocked: `${bits}` }),
  });
  return new URL(`?${query}`, location.href).href;
}

/** Takes the season out of the address, so that a reload does not start it again. Throws if it names none. */
export function takeLinkedSeason(rules: SeasonRules): SeasonChoice {
  const address = new URL(location.href);
  const [typed = '', level = 'normal', tier = '1', crew, bits = '0'] = [
    'season',
    'difficulty',
    'tier',
    'crew',
    'unlocked',
  ].map((key) => {
    const value = address.searchParams.get(key) ?? undefined;
    address.searchParams.delete(key);
    return value;
  });
  history.replaceState(null, '', address);
  const seed = typed === 'today' ? todaysSeed() : readSeed(typed);
  const [difficulty, mask] = [DIFFICULTY_NAMES.find((name) => name === level), readSeed(bits)];
  if (seed === undefined) throw new Error(JOBS_TEXT.badSeason(typed));
  if (!difficulty) throw new Error(LOAD_ERROR_TEXT.badOption('difficulty', DIFFICULTY_NAMES, level));
  if (mask === undefined) throw new Error(JOBS_TEXT.badUnlocked(bits));
  const unlocked = lockedClauses(rules).filter((_, n) => (mask >> n) & 1);
  return choiceOf({ seed, difficulty, unlocked, ...tierAndCrew(rules, Number(tier), crew) });
}
