// Tiers, starting crews, deeds, and the page that lists them.
import { DEED_FIGURES as FIGURES, type DeedName } from '../jobs/deeds.ts';
import type { SeasonRules } from '../jobs/rules.ts';
import type { Unlocks } from '../jobs/unlocks.ts';
import { KILL_RANGES, SHORT_ODDS } from '../save/job-record.ts';
import { percent } from './numbers.ts';

export const DEED_WORDS: Readonly<Record<DeedName, string>> = {
  'long-shots': `Win with every attack under ${percent(SHORT_ODDS)}, and at least ${FIGURES.attacks} of them`,
  'far-kill': `Fell someone from beyond ${KILL_RANGES.far} m, and win`,
  'run-of-hits': `Hit ${FIGURES.run} times running, and win`,
  'double-kill': 'Fell two with one order, and win',
  'slow-kill': 'Let fire or bleeding fell someone, and win',
  surrenders: `Make ${FIGURES.surrenders} enemies give up, and win`,
  'no-fight': 'Win without a fight',
  'overwatch-kill': 'Fell someone from overwatch, and win',
  pair: `Win with a squad of ${FIGURES.pair} or fewer`,
  'close-kills': `Fell ${FIGURES.blows} within ${KILL_RANGES.close} m of their attacker, and win`,
  upset: `Win where the house gives you ${percent(FIGURES.upset)} or less`,
  quick: `Win a fight by round ${FIGURES.rounds}`,
};

export const LEDGER_TEXT = {
  title: 'Ledger',
  progress: (done: number, all: number): string => `${done} of ${all} done`,
  deeds: 'Deeds',
  deedsAbout:
    "Each opens a clause for your new seasons. They count in a season's jobs, and in first tries at a daily ticket.",
  tiers: 'Tiers',
  tiersAbout: 'Finish a season to open the next. Each keeps the rules of those before it.',
  crews: 'Starting crews',
  clauses: 'Clauses that you have won with',
  bosses: 'Bosses beaten',
  statuses: { done: 'Done', open: 'Still to do', locked: 'Not yet' },
  tier: (tier: number, name: string): string => `Tier ${tier}: ${name}`,
  opensWith: (tier: number): string => `Opens with tier ${tier}.`,
  opens: (clause: string): string => `Opens ${clause}`,
} as const;

export function unlockWords(
  { tiers, crews, deeds }: SeasonRules,
  { tier, crews: newCrews, clauses }: Unlocks,
): [name: string, about: string][] {
  const deedFor = (clause: string): DeedName =>
    Object.keys(deeds).find((deed) => deeds[deed] === clause) as DeedName;
  const opened = tiers[tier - 1];
  return [
    ...clauses.map((name): [string, string] => [
      `New clause for your next season: ${name}`,
      `${DEED_WORDS[deedFor(name)]}.`,
    ]),
    ...(opened ? [[`Tier ${tier} is open: ${opened.name}`, opened.about] as [string, string]] : []),
    ...newCrews.map((name): [string, string] => [`New starting crew: ${name}`, crews[name]!.about]),
  ];
}
