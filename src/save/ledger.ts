// Reading the ledger, and joining two copies of it.
import { dayAt, dayNumbered, dayNumberOf } from './days.ts';
import { digestOf } from './digest.ts';
import type { LedgerEntry, NamedEntry, SeasonEntry, TicketEntry } from './format/ledger.ts';
import type { SeasonChoice } from './format/season.ts';

export type Ledger = readonly LedgerEntry[];

/** A ledger holds one entry for each. */
export function ledgerKey(entry: LedgerEntry): string {
  return `${entry.type} ${entry.type === 'season' ? entry.id : entry.type === 'ticket' ? entry.day : entry.name}`;
}

/** Of two tries at a ticket the earlier counts, and its result comes later. Nothing else ever changes. */
export function supersedes(entry: LedgerEntry, kept: LedgerEntry | undefined): boolean {
  if (!kept) return true;
  if (entry.type !== 'ticket' || kept.type !== 'ticket') return false;
  return entry.id === kept.id ? !kept.result && entry.result !== undefined : entry.began < kept.began;
}

export function joinedLedger(kept: Ledger, more: Ledger): Ledger {
  const all = new Map<string, LedgerEntry>();
  for (const entry of [...kept, ...more])
    if (supersedes(entry, all.get(ledgerKey(entry)))) all.set(ledgerKey(entry), entry);
  return [...all.values()];
}

export function namesIn(ledger: Ledger, type: NamedEntry['type']): string[] {
  return ledger.flatMap((entry) => (entry.type === type && 'name' in entry ? entry.name : []));
}

export function seasonsIn(ledger: Ledger): SeasonEntry[] {
  return ledger.filter((entry) => entry.type === 'season');
}

/** Just what decides a season, from anything that has it. */
export function choiceOf({ seed, difficulty, tier, startingCrew, unlocked }: SeasonChoice): SeasonChoice {
  return {
    seed,
    difficulty,
    ...(tier !== undefined && tier > 1 && { tier }),
    ...(startingCrew !== undefined && { startingCrew }),
    ...(unlocked !== undefined && unlocked.length > 0 && { unlocked: unlocked.toSorted() }),
  };
}

export function isSameSeason(a: SeasonChoice, b: SeasonChoice): boolean {
  return digestOf(choiceOf(a)) === digestOf(choiceOf(b));
}

/** The best first. A season that was played again has only its best. */
export function bestSeasons(ledger: Ledger, count: number): SeasonEntry[] {
  const best: SeasonEntry[] = [];
  for (const entry of seasonsIn(ledger).sort((a, b) => b.score - a.score))
    if (best.length < count && entry.score > 0 && !best.some((other) => isSameSeason(entry, other)))
      best.push(entry);
  return best;
}

export function firstTryAt(ledger: Ledger, day: string): TicketEntry | undefined {
  return ledger.find((entry): entry is TicketEntry => entry.type === 'ticket' && entry.day === day);
}

export function dayStatus(ledger: Ledger, day: string): 'open' | 'begun' | 'won' | 'lost' {
  const entry = firstTryAt(ledger, day);
  return entry?.result ? (entry.result.won ? 'won' : 'lost') : entry ? 'begun' : 'open';
}

/** The days running whose tickets were begun in time and played out, won or lost. Today's may be still to come. */
export function streakOf(ledger: Ledger, today: string): number {
  const kept = new Set(
    ledger.flatMap((entry) =>
      entry.type === 'ticket' && entry.result && dayAt(entry.began) <= entry.day ? entry.day : [],
    ),
  );
  const last = dayNumberOf(today) - Number(!kept.has(today));
  let streak = 0;
  while (kept.has(dayNumbered(last - streak))) streak++;
  return streak;
}
