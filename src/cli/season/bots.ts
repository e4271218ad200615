// The ways in which a season can be played by a script. They differ in the jobs that they take and what they stake.
import { isLastWeek } from '../../jobs/board.ts';
import { affordableBets, stakedOn } from '../../jobs/payout.ts';
import { chanceOfPrice, type Price } from '../../jobs/prices.ts';
import type { Quote } from '../../jobs/quote.ts';
import { MOST_ON_JOB } from '../../jobs/limits.ts';
import type { Contract, JobOffer, Season } from '../../save/format/season.ts';
import { spareCoin } from './shopping.ts';

/** A job on the board, as a bot sees it. */
export interface Prospect extends Quote {
  readonly offer: JobOffer;
  /** By how much it believes that its clauses multiply the odds on it. */
  readonly edge: number;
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
const COST_OF_LOSING = 1000;
/** The share that it stakes of what Kelly's rule would, as its edge is a guess. */
const KELLY = 0.6;
/** The share of a payout that it expects to lose later, to shorter prices. */
const COST_OF_FORM = 0.06;
/** A side bet is taken when it is expected to gain this share of its stake. */
const GOOD_SIDE_BET = 0.15;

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

/** The chance that it believes it has, where its edge multiplies the odds. */
function withEdge(chance: number, edge: number): number {
  return (edge * chance) / (edge * chance + 1 - chance);
}

/** The chance at which a bet breaks even, counting the form that winning it would bring. */
function breakEven(price: Price, season: Season): number {
  return chanceOfPrice(price) / (isLastWeek(season) ? 1 : 1 - COST_OF_FORM);
}

/** What it expects to gain for each coin that it stakes. Half its edge tells on a side bet's own condition. */
function gainOn({ chance, edge }: Prospect, bet: Pick<Quote, 'chance' | 'price'>, season: Season): number {
  const believed = withEdge(chance, edge) * withEdge(bet.chance / chance, Math.sqrt(edge));
  return believed / breakEven(bet.price, season) - 1;
}

/**
 * A share of what Kelly's rule would stake. It stakes all on any edge when there is no week to come, or when the fees
 * alone would leave it in debt.
 */
function byEdge(prospect: Prospect, season: Season): Stakes {
  const { price, limit, sideBets, isShort } = prospect;
  const [gain, even] = [gainOn(prospect, prospect, season), breakEven(price, season)];
  const share = gain <= 0 ? 0 : isLastWeek(season) || isShort ? 1 : (KELLY * gain * even) / (1 - even);
  const stake = Math.floor(Math.min(limit, share * spareCoin(season)));
  const good = sideBets.filter((bet) => gainOn(prospect, bet, season) > GOOD_SIDE_BET);
  return withSideBets(stake, good, spareCoin(season));
}

function expectedFee({ chance, edge, fee }: Prospect): number {
  const believed = withEdge(chance, edge);
  return believed * fee - (1 - believed) * COST_OF_LOSING;
}

function expectedGain(prospect: Prospect, season: Season): number {
  const { stake, sideBets } = byEdge(prospect, season);
  const bets = [
    { ...prospect, stake },
    ...prospect.sideBets.filter(({ side }) => sideBets.includes(side!.name)),
  ];
  return bets.reduce((sum, bet) => sum + bet.stake * gainOn(prospect, bet, season), expectedFee(prospect));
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
