// What the house pays for a job, and what follows from all that it has paid: the score, and the crew's form.
import type { Bet, Contract, EndedJob, SavedSeason, SeasonChoice } from '../save/format/season.ts';
import { winningsOf } from './prices.ts';
import type { SeasonRules } from './rules.ts';
import type { SeasonScenario } from './scenario.ts';
import { sideBetHolds } from './side-bets.ts';
import { scaleOf } from './terms.ts';

/** Of what a ticket is worth, the house offers this much. */
const CASH_OUT_SHARE = 0.9;

function sum(amounts: readonly number[]): number {
  return amounts.reduce((all, amount) => all + amount, 0);
}

export function stakedOn({ bets }: Pick<Contract, 'bets'>): number {
  return sum(bets.map(({ stake }) => stake));
}

/** The first of them, as many as the coin pays for. */
export function affordableBets<Offered extends Bet>(bets: readonly Offered[], coin: number): Offered[] {
  return bets.filter((_, n) => stakedOn({ bets: bets.slice(0, n + 1) }) <= coin);
}

/** With their stakes. */
export function returnOn(bets: readonly Bet[]): number {
  return sum(bets.map((bet) => bet.stake + winningsOf(bet)));
}

export function betsWon({ result, bets, record }: EndedJob): Bet[] {
  return result === 'won' ? bets.filter(({ side }) => !side || sideBetHolds(side, record)) : [];
}

/**
 * A ticket is worth nothing at no chance, its stake at the chance with which it began, and its fee and winnings too at a
 * certainty. So no price or form makes it pay to leave at once. Side bets are not bought back.
 */
export function cashOutOffer({ opening, fee, bets, record }: Contract, chanceNow: number): number {
  // Until there has been a fight, the house does not move. Waiting for a guard to turn away earns nothing.
  const chance = record.turns > 0 ? chanceNow : opening;
  const main = bets.filter(({ side }) => !side);
  const stake = stakedOn({ bets: main });
  const worth =
    chance <= opening
      ? (stake * chance) / (opening || 1)
      : stake + ((fee + returnOn(main) - stake) * (chance - opening)) / (1 - opening);
  return Math.floor(CASH_OUT_SHARE * worth);
}

export function payoutOf(job: EndedJob): number {
  return (job.result === 'won' ? job.fee : 0) + returnOn(betsWon(job)) + (job.cashedOut ?? 0);
}

export function profitOn(job: EndedJob): number {
  return payoutOf(job) - stakedOn(job);
}

function jobsOf({ weeks }: Pick<SavedSeason, 'weeks'>): EndedJob[] {
  return weeks.flatMap(({ job }) => job ?? []);
}

/** All that the house has paid for jobs and bets, less all that was staked. */
export function scoreOf(season: SavedSeason): number {
  return sum(jobsOf(season).map(profitOn));
}

export function coinPerForm(rules: SeasonRules, choice: SeasonChoice): number {
  return Math.ceil(rules.form * scaleOf(rules, choice, 'form'));
}

/** The coin paid out on bets, or by cashing out at a profit. Stakes count, so a large one at a short price is not free. */
function paidOnBets(season: SavedSeason): number {
  const paidOn = (job: EndedJob): number =>
    returnOn(betsWon(job)) + (profitOn(job) > 0 ? (job.cashedOut ?? 0) : 0);
  return sum(jobsOf(season).map(paidOn));
}

/** With `more` coin paid out besides. It never falls, so losing gains nothing. */
export function formOf({ rules }: SeasonScenario, season: SavedSeason, more = 0): number {
  return Math.floor((paidOnBets(season) + more) / coinPerForm(rules, season));
}

export function coinToNextForm(rules: SeasonRules, season: SavedSeason): number {
  const each = coinPerForm(rules, season);
  return each - (paidOnBets(season) % each);
}
