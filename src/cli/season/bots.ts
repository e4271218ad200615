// The ways in which a season can be played by a script. They differ in the jobs that they take and what they stake.
import { isLastWeek } from '../../jobs/board.ts';
import { affordableBets, stakedOn } from '../../jobs/payout.ts';
import { chanceOfPrice } from '../../jobs/prices.ts';
import type { Quote } from '../../jobs/quote.ts';
import { MOST_ON_JOB } from '../../jobs/terms.ts';
import type { Contract, JobOffer, Season } from '../../save/format/season.ts';
import { spareCoin } from './shopping.ts';

/** A job on the board, with the chance that the bot believes it has. */
export interface Prospect extends Quote {
  readonly offer: JobOffer;
  readonly believed: number;
  /** The fees to come will not pay the premiums. */
  readonly isShort: boolean;
}

interface Stakes {
  readonly stake: number;
  readonly sideBets: readonly string[];
}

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

/** Coin: what a lost job is taken to cost, in people and their gear. */
const COST_OF_LOSING = 1400;
/** The share that it stakes of what Kelly's rule would, as its edge is a guess. */
const KELLY = 0.5;
/** A side bet is taken when it is expected to return this many times its stake. */
const GOOD_SIDE_BET = 1.15;

export function canBeRun({ job }: JobOffer): boolean {
  return job.goal === 'reach' || job.goal === 'fetch';
}

/** As many of the side bets as the coin left over pays for. */
function withSideBets(stake: number, wanted: Quote['sideBets'], coin: number): Stakes {
  const affordable = affordableBets(wanted, coin - stake);
  return { stake, sideBets: affordable.map(({ side }) => side!.name) };
}

function allIn({ limit, sideBets }: Prospect, { coin }: Season): Stakes {
  return withSideBets(Math.max(0, Math.min(limit, coin)), sideBets, coin);
}

/**
 * A share of what Kelly's rule would stake. It stakes all on any edge when there is no week to come, or when the fees
 * alone would leave it in debt.
 */
function byEdge({ believed, chance, price, limit, sideBets, isShort }: Prospect, season: Season): Stakes {
  const fair = chanceOfPrice(price);
  const edge = (believed - fair) / (1 - fair);
  const share = (isLastWeek(season) || isShort) && edge > 0 ? 1 : KELLY * edge;
  const stake = Math.floor(Math.min(limit, Math.max(0, share) * spareCoin(season)));
  const good = sideBets.filter(
    (bet) => (bet.chance * believed) / chance > GOOD_SIDE_BET * chanceOfPrice(bet.price),
  );
  return withSideBets(stake, good, spareCoin(season));
}

function expectedFee({ believed, fee }: Prospect): number {
  return believed * fee - (1 - believed) * COST_OF_LOSING;
}

function expectedGain(prospect: Prospect, season: Season): number {
  const edge = prospect.believed / chanceOfPrice(prospect.price) - 1;
  return expectedFee(prospect) + edge * byEdge(prospect, season).stake;
}

const shrewd: SeasonBot = { size: MOST_ON_JOB, rate: expectedGain, stakes: byEdge };

export const SEASON_BOTS = {
  shrewd,
  timid: { ...shrewd, rate: expectedFee, stakes: () => ({ stake: 0, sideBets: [] }) },
  reckless: { ...shrewd, rate: ({ chance }) => -chance, stakes: allIn },
  runner: { size: 1, rate: ({ offer, fee }) => (canBeRun(offer) ? fee : -fee), stakes: allIn, runs: true },
  quitter: { ...shrewd, cashesOut: (offer, contract) => offer > stakedOn(contract) },
} as const satisfies Record<string, SeasonBot>;

export type BotName = keyof typeof SEASON_BOTS;
