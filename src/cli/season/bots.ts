// The ways in which a season can be played by a script. They differ in the jobs that they take and what they stake.
import type { Stakes } from '../../jobs/commands.ts';
import { affordableBets, stakedOn } from '../../jobs/payout.ts';
import { MOST_ON_JOB } from '../../jobs/limits.ts';
import type { Contract, JobOffer, Season } from '../../save/format/season.ts';
import { beliefIn, bestStakes, type Prospect } from './staking.ts';

export interface SeasonBot {
  /** Of its crew. */
  readonly size: number;
  /** It takes the job that it rates highest. */
  readonly rate: (prospect: Prospect, season: Season) => number;
  readonly stakes: (prospect: Prospect, season: Season) => Stakes;
  readonly cashesOut?: (offer: number, contract: Contract) => boolean;
  /** It walks to its goal where that can win, and does not fight. */
  readonly runs?: boolean;
  /** It signs no clause. */
  readonly plain?: boolean;
}

/** Coin: what a lost job is taken to cost, in people, their gear and the later jobs that they would have won. */
const COST_OF_LOSING = 1700;

export function canBeRun({ job }: JobOffer): boolean {
  return job.goal === 'reach' || job.goal === 'fetch';
}

function allIn({ limit, sideBets }: Prospect, { coin }: Season): Stakes {
  const stake = Math.max(0, Math.min(limit, coin));
  return { stake, sideBets: affordableBets(sideBets, coin - stake).map(({ side }) => side.name) };
}

function expectedFee(prospect: Prospect): number {
  const believed = beliefIn(prospect);
  return believed * prospect.fee - (1 - believed) * COST_OF_LOSING;
}

const shrewd: SeasonBot = {
  size: MOST_ON_JOB,
  rate: (prospect, season) => expectedFee(prospect) + bestStakes(prospect, season).gain,
  stakes: (prospect, season) => bestStakes(prospect, season).stakes,
};

export const SEASON_BOTS = {
  shrewd,
  timid: { ...shrewd, rate: expectedFee, stakes: () => ({ stake: 0, sideBets: [] }) },
  reckless: { ...shrewd, rate: ({ chance }) => -chance, stakes: allIn },
  runner: { size: 1, rate: ({ offer, fee }) => (canBeRun(offer) ? fee : -fee), stakes: allIn, runs: true },
  quitter: { ...shrewd, cashesOut: (offer, contract) => offer > stakedOn(contract) },
} as const satisfies Record<string, SeasonBot>;

export type BotName = keyof typeof SEASON_BOTS;
