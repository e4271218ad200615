// What a bot with an edge should stake: Kelly's rule over a job's bets together, as a lost job loses them all.
import { sortedBy } from '../../generator/random.ts';
import { isLastWeek } from '../../jobs/board.ts';
import type { Stakes } from '../../jobs/commands.ts';
import { returnOn, stakedOn } from '../../jobs/payout.ts';
import type { Quote } from '../../jobs/quote.ts';
import type { Bet, JobOffer, Season } from '../../save/format/season.ts';
import { spareCoin } from './shopping.ts';

/** A job on the board, as a bot sees it. */
export interface Prospect extends Quote {
  readonly offer: JobOffer;
  /** By how much it believes that its clauses multiply the odds on it. */
  readonly edge: number;
  /** The fees to come will not pay the premiums. */
  readonly isShort: boolean;
}

/** The share of a payout that it expects to lose later, to shorter prices. */
const COST_OF_FORM = 0.045;
/** Coin: what it would still have with an empty purse, in gear and in fees to come. */
const OTHER_WEALTH = 500;
/** The share of the house's log odds that it ignores. With clauses, a long price is a better bet than a short one. */
const DOUBT = 0.3;
/** The shares that it tries of the most that it could stake on the win. */
const SHARES = Array.from({ length: 21 }, (_, n) => n / 20);

function withEdge(chance: number, edge: number): number {
  return (edge * chance) / (edge * chance + 1 - chance);
}

/** The chance of a win that it believes it has. */
export function beliefIn({ chance, edge }: Prospect): number {
  return withEdge(chance, edge * ((1 - chance) / chance) ** DOUBT);
}

function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  return items.reduce<Item[][]>((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);
}

/** Each way in which the bets can come out. Half its edge tells on a side bet's own condition. */
function resultsOf(
  prospect: Prospect,
  main: Bet,
  sideBets: Quote['sideBets'],
): { readonly chance: number; readonly won: readonly Bet[] }[] {
  const [{ chance, edge }, wins] = [prospect, beliefIn(prospect)];
  const ifWon = (bet: Quote['sideBets'][number]): number => withEdge(bet.chance / chance, Math.sqrt(edge));
  return [
    { chance: 1 - wins, won: [] },
    ...subsetsOf(sideBets).map((held) => ({
      chance: sideBets.reduce((all, bet) => all * (held.includes(bet) ? ifWon(bet) : 1 - ifWon(bet)), wins),
      won: [main, ...held],
    })),
  ];
}

/** The sure gain that it would take for these bets. It has no fear of risk when debt is coming anyway. */
function sureGain(prospect: Prospect, season: Season, main: Bet, sideBets: Quote['sideBets']): number {
  const [wealth, kept] = [spareCoin(season) + OTHER_WEALTH, isLastWeek(season) ? 1 : 1 - COST_OF_FORM];
  const left = wealth - stakedOn({ bets: [main, ...sideBets] });
  const results = resultsOf(prospect, main, sideBets);
  const meanOf = (worth: (coin: number) => number): number =>
    results.reduce((sum, { chance, won }) => sum + chance * worth(left + kept * returnOn(won)), 0);
  return (prospect.isShort ? meanOf((coin) => coin) : Math.exp(meanOf(Math.log))) - wealth;
}

export function bestStakes(prospect: Prospect, season: Season): { stakes: Stakes; gain: number } {
  const choices = subsetsOf(prospect.sideBets).flatMap((sideBets) => {
    const most = Math.min(prospect.limit, spareCoin(season) - stakedOn({ bets: sideBets }));
    return (most < 0 ? [] : SHARES).map((share) => {
      const stake = Math.floor(share * most);
      return {
        stakes: { stake, sideBets: sideBets.map(({ side }) => side.name) },
        gain: sureGain(prospect, season, { stake, price: prospect.price }, sideBets),
      };
    });
  });
  return sortedBy(choices, ({ gain }) => -gain)[0]!;
}
