// The house's terms for a squad on a job. It does not read the crew's clauses.
import type { Bet, Contract, CrewMember, JobOffer, Season } from '../save/format/season.ts';
import type { SquadMember } from '../save/format/setup.ts';
import type { SeasonCommandOf } from './commands.ts';
import { asSquadMember, traitOf } from './crew.ts';
import type { JobStart } from './job-maps.ts';
import { formOf } from './payout.ts';
import { limitAt, type Price, priceFor } from './prices.ts';
import type { SeasonScenario } from './scenario.ts';
import { sideBetChance } from './side-bets.ts';

/** A side bet's stake, as a share of the limit on the win. */
const SIDE_STAKE = 0.1;

export interface Quote {
  readonly chance: number;
  readonly price: Price;
  /** The price for a crew with no form. */
  readonly fairPrice: Price;
  readonly limit: number;
  readonly fee: number;
  /** Each has a set stake. */
  readonly sideBets: readonly (Required<Bet> & { readonly chance: number })[];
}

function membersOf({ crew }: Season, squad: readonly string[]): CrewMember[] {
  return crew.filter(({ name }) => squad.includes(name));
}

function partyOf(scenario: SeasonScenario, season: Season, squad: readonly string[]): SquadMember[] {
  return membersOf(season, squad).map((member) => asSquadMember(scenario, member));
}

/** The board's maps must be loaded, and someone must go. Of several with a trait, only the best counts. */
export function quoteFor(
  scenario: SeasonScenario,
  season: Season,
  offer: JobOffer,
  squad: readonly string[],
): Quote {
  const { job } = offer;
  const scaled = (term: 'fee' | 'limit'): number =>
    Math.round(
      offer[term] * Math.max(...membersOf(season, squad).map((one) => traitOf(scenario, one)[term] ?? 1)),
    );
  const { chance } = scenario.maps.opening(job, partyOf(scenario, season, squad));
  const form = formOf(scenario, season);
  const sideBets = offer.sideBets.map((side) => {
    const own = sideBetChance(side, { job, size: squad.length, chance });
    const price = priceFor(own, form);
    return { side, price, chance: own, stake: limitAt(SIDE_STAKE * scaled('limit'), price) };
  });
  const price = priceFor(chance, form);
  return {
    chance,
    price,
    fairPrice: priceFor(chance),
    limit: limitAt(scaled('limit'), price),
    fee: scaled('fee'),
    sideBets,
  };
}

export function contractFor(
  scenario: SeasonScenario,
  season: Season,
  { offer, squad, stake, sideBets: chosen }: Omit<SeasonCommandOf<'take'>, 'type'>,
): Contract {
  const offered = season.board.offers[offer]!;
  const { chance, price, fee, sideBets } = quoteFor(scenario, season, offered, squad);
  const { chance: opening, record } = scenario.maps.opening(
    offered.job,
    partyOf(scenario, season, squad),
    season.clauses,
  );
  const bets: Bet[] = [
    { stake, price },
    ...sideBets.filter(({ side }) => chosen.includes(side.name)).map(({ chance: _chance, ...bet }) => bet),
  ];
  return {
    offer,
    title: offered.job.title,
    squad,
    chance,
    opening,
    fee,
    spoils: offered.spoils,
    bets,
    record,
  };
}

/** The job that has been taken. */
export function startOfJob(scenario: SeasonScenario, season: Season): JobStart & { readonly seed: number } {
  const { offer, squad } = season.job!;
  const { job } = season.board.offers[offer]!;
  return { ...scenario.maps.start(job, partyOf(scenario, season, squad), season.clauses), seed: job.seed };
}
