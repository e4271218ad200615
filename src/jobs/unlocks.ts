// What a win or a season adds to the ledger, and what the ledger opens.
import { clauseOfKind } from '../content/content.ts';
import type { Job } from '../generator/job.ts';
import type { LedgerEntry } from '../save/format/ledger.ts';
import type { Season } from '../save/format/season.ts';
import { choiceOf, type Ledger, namesIn, seasonsIn } from '../save/ledger.ts';
import { deedsIn, type WonFight } from './deeds.ts';
import { scoreOf } from './payout.ts';
import type { SeasonRules } from './rules.ts';
import type { SeasonScenario } from './scenario.ts';

export interface Unlocks {
  /** The highest that is open. */
  readonly tier: number;
  readonly crews: readonly string[];
  readonly clauses: readonly string[];
}

export function unlocksIn({ tiers, crews, deeds }: SeasonRules, ledger: Ledger): Unlocks {
  const finished = seasonsIn(ledger).flatMap((season) => (season.finished ? (season.tier ?? 1) : []));
  const tier = Math.min(tiers.length, Math.max(0, ...finished) + 1);
  return {
    tier,
    crews: Object.keys(crews).filter((name) => crews[name]!.tier <= tier),
    clauses: [...new Set(namesIn(ledger, 'deed').flatMap((deed) => deeds[deed] ?? []))],
  };
}

/** What is open in the second and not in the first. Its tier is 0 if that is the same. */
export function newUnlocks(before: Unlocks, after: Unlocks): Unlocks {
  return {
    tier: after.tier > before.tier ? after.tier : 0,
    crews: after.crews.filter((name) => !before.crews.includes(name)),
    clauses: after.clauses.filter((name) => !before.clauses.includes(name)),
  };
}

export function entriesForWin(
  { content }: SeasonScenario,
  fight: WonFight,
  { goal, unit }: Job,
  clauses: readonly string[],
): LedgerEntry[] {
  const isBoss = goal === 'defeat' && clauseOfKind(content, unit!.kind) !== undefined;
  return [
    ...deedsIn(fight).map((name) => ({ type: 'deed', name }) as const),
    ...clauses.map((name) => ({ type: 'clause', name }) as const),
    ...(isBoss ? [{ type: 'boss', name: unit!.kind } as const] : []),
  ];
}

/** For one command. A season that went on from an earlier save adds nothing. */
export function entriesForSeason(scenario: SeasonScenario, before: Season, after: Season): LedgerEntry[] {
  if (after.rewound) return [];
  const { id, ending, weeks } = after;
  const job = weeks[before.weeks.length]?.job;
  const won =
    job?.result === 'won'
      ? entriesForWin(scenario, job, before.board.offers[job.offer]!.job, before.clauses)
      : [];
  if (!ending) return won;
  return [
    ...won,
    { ...choiceOf(after), type: 'season', id, score: scoreOf(after), finished: ending === 'finished' },
  ];
}
