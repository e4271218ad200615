// From a chance to a bookmaker's price, and what a price pays.
import { sortedBy } from '../generator/random.ts';
import { power } from '../geometry/exact.ts';
import type { Bet } from '../save/format/season.ts';

export type Price = Bet['price'];

/** Those against, each as so much won for so much staked. Turned round, they are the prices on. */
const AGAINST: readonly Price[] = [
  [5, 4],
  [3, 2],
  [7, 4],
  [2, 1],
  [5, 2],
  [3, 1],
  [7, 2],
  [4, 1],
  [5, 1],
  [6, 1],
  [8, 1],
  [10, 1],
  [12, 1],
  [16, 1],
  [20, 1],
];
const PRICES: readonly Price[] = [[1, 50], ...AGAINST.map(([a, b]): Price => [b, a]), [1, 1], ...AGAINST];

/** What each point of form leaves of the winnings that a price gives. */
const SHORTENED = 0.9;
/** No bet wins more than this many times its limit, so a long price takes a smaller stake. */
export const MOST_WON = 4;

/** The chance at which it is a fair bet. */
export function chanceOfPrice([won, staked]: Price): number {
  return staked / (won + staked);
}

export function formShare(form: number): number {
  return power(SHORTENED, form);
}

/** The nearest to a fair one, once form has shortened that. */
export function priceFor(chance: number, form = 0): Price {
  const shortened = chance / (chance + (1 - chance) * formShare(form));
  return sortedBy(PRICES, (price) => Math.abs(chanceOfPrice(price) - shortened))[0]!;
}

/** Besides the stake, which comes back too. */
export function winningsOf({ stake, price: [won, staked] }: Bet): number {
  return Math.round((stake * won) / staked);
}

export function limitAt(limit: number, [won, staked]: Price): number {
  return Math.floor(limit * Math.min(1, (MOST_WON * staked) / won));
}
