// The one table of side bets: where each is offered, how it stands, and its chance. All need the job to be won too.
import fitted from '../../assets/jobs/side-bets.json' with { type: 'json' };
import { fromLogOdds } from '../ai/chance/model.ts';
import type { Job } from '../generator/job.ts';
import { type JobRecord, SIDE_BET_NAMES, type SideBet } from '../save/format/season.ts';

interface SideBetRule {
  /** Its `count` on a job, or nothing where it is not offered. */
  countFor(job: Job): number | undefined;
  holds(record: JobRecord, count: number): boolean;
  /** It holds at the start and can only be spoilt. Any other has to be earned. */
  readonly isKept: boolean;
}

/** Reserves too. */
function enemyCount({ squads, goal }: Job): number {
  return squads.reduce((sum, { kinds }) => sum + kinds.length, Number(goal === 'defeat'));
}

const SIDE_BETS: Readonly<Record<SideBet['name'], SideBetRule>> = {
  'nobody-falls': { countFor: () => 0, holds: ({ falls }) => falls === 0, isKept: true },
  'by-round': {
    countFor: ({ rounds }) => (rounds === undefined ? 4 : undefined),
    holds: ({ turns }, count) => turns <= count,
    isKept: true,
  },
  'body-count': {
    countFor: (job) => (enemyCount(job) > 3 ? enemyCount(job) - 1 : undefined),
    holds: ({ felled }, count) => felled >= count,
    isKept: false,
  },
  'big-turn': {
    countFor: (job) => (enemyCount(job) > 3 ? 3 : undefined),
    holds: ({ bestTurn }, count) => bestTurn >= count,
    isKept: false,
  },
  'long-shot': {
    countFor: () => 40,
    holds: ({ longestKill }, count) => 100 * longestKill < count,
    isKept: false,
  },
  unseen: {
    countFor: ({ unseen, goal }) => (unseen && (goal === 'reach' || goal === 'fetch') ? 0 : undefined),
    holds: ({ turns }) => turns === 0,
    isKept: true,
  },
};

export function sideBetsOn(job: Job): SideBet[] {
  return SIDE_BET_NAMES.flatMap((name) => {
    const count = SIDE_BETS[name].countFor(job);
    return count === undefined ? [] : { name, count };
  });
}

/** Whether it would pay if the job were won now. */
export function sideBetHolds({ name, count }: SideBet, record: JobRecord): boolean {
  return SIDE_BETS[name].holds(record, count);
}

export function sideBetStatus(bet: SideBet, record: JobRecord): 'open' | 'done' | 'failed' {
  const holds = sideBetHolds(bet, record);
  return SIDE_BETS[bet.name].isKept ? (holds ? 'open' : 'failed') : holds ? 'done' : 'open';
}

/** A job and a squad, as the house sees them. */
export interface Matchup {
  readonly job: Job;
  readonly size: number;
  readonly chance: number;
}

/** Log odds, which `npm run chance` fits. */
export type SideBetWeights = Readonly<
  Record<'base' | 'chance' | 'size' | 'enemies' | 'unseen' | Job['goal'], number>
>;

/** From which a squad's size and the count of its enemies are measured. */
const USUAL = { size: 3, enemies: 7 } as const;

/** The chance that it holds in a job that is won. */
export function chanceIfWon({ job, size, chance }: Matchup, w: SideBetWeights): number {
  return fromLogOdds(
    w.base +
      w[job.goal] +
      w.chance * (chance - 0.5) +
      w.size * (size - USUAL.size) +
      w.enemies * (enemyCount(job) - USUAL.enemies) +
      w.unseen * Number(job.unseen),
  );
}

export function sideBetChance({ name }: SideBet, matchup: Matchup): number {
  return matchup.chance * chanceIfWon(matchup, fitted[name]);
}
