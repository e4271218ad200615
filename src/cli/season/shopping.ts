// How every bot spends a week's coin: on levels, people, the doctor, clauses and gear, in that order.
import { MOST_CLAUSES } from '../../content/schema/people.ts';
import { sortedBy } from '../../generator/random.ts';
import { isLastWeek } from '../../jobs/board.ts';
import type { SeasonCommand } from '../../jobs/commands.ts';
import { perksOffered, powerOf } from '../../jobs/crew.ts';
import type { SeasonScenario } from '../../jobs/scenario.ts';
import { actOnSeason } from '../../jobs/season.ts';
import { MOST_ON_JOB } from '../../jobs/limits.ts';
import { isBound, scaleOf } from '../../jobs/terms.ts';
import { weaponNamed } from '../../rules/state/stats.ts';
import type { Season } from '../../save/format/season.ts';

/** The power that a coin must buy, before the last week. */
const WORTH_BUYING = 0.0025;
/** The shares of the opening purse that are kept for staking, and not spent on each of these. */
const FLOAT = { people: 0.5, gear: 0.5, clauses: 0.15 } as const;
/** Of the fees to come, the share that it counts on. */
const FEES_WON = 0.85;
/** What the game's own ways of playing are worth to a crew that shoots. */
const WAYS: Readonly<Record<string, number>> = {
  'Sure things': 1,
  'Long shots': 1,
  Fire: 0.8,
  Ballistics: 0.7,
};
/** What one clause that fits adds to the odds on a win, as a share of them. It goes by the square, as they tell together. */
const EDGE = 0.02;
/** With no clause that fits, for the clauses, gear and levels that the house makes too little of. */
const LEAST_EDGE = 1.4;
const FOR_BLADES = 'Steel';

/** How well a clause goes with the crew, and with its other clauses. */
function fitOf({ content }: SeasonScenario, { clauses, crew }: Season, name: string): number {
  const { group } = content.clauses[name]!;
  const alike = clauses.filter((other) => other !== name && content.clauses[other]!.group === group).length;
  const blades = crew.filter(({ weapon }) => weaponNamed(content, weapon).projectile === 'blow').length;
  return (group === FOR_BLADES ? blades / MOST_ON_JOB : (WAYS[group] ?? 0.3)) * (1 + alike / 2);
}

/** By how much a bot believes that its clauses multiply the odds on it. */
export function edgeOf(scenario: SeasonScenario, season: Season): number {
  return (
    LEAST_EDGE + EDGE * season.clauses.reduce((sum, name) => sum + fitOf(scenario, season, name), 0) ** 2
  );
}

function squadPower(scenario: SeasonScenario, { crew }: Season, size: number): number {
  const powers = crew.map((member) => powerOf(scenario, member)).sort((a, b) => b - a);
  return powers.slice(0, size).reduce((sum, power) => sum + power, 0);
}

/** What it may spend or stake. It keeps back the premium, so that one lost job does not put it in debt. */
export function spareCoin(season: Season): number {
  return Math.max(0, season.coin - season.board.premium);
}

/** What the weeks to come will leave of its purse, with nothing won on bets. */
export function surplusOf({ rules }: SeasonScenario, season: Season): number {
  const [fees, premiums] = [scaleOf(rules, season, 'fee'), scaleOf(rules, season, 'premium')];
  return rules.weeks
    .slice(season.weeks.length)
    .reduce((left, { fee, premium }) => left + FEES_WON * fees * fee - premiums * premium, season.coin);
}

/** The strongest whom it can afford, leaving enough to fill the squad with the cheapest. */
function hiring(scenario: SeasonScenario, { board, crew, coin }: Season, size: number): SeasonCommand[] {
  if (crew.length >= size) return [];
  const rest = (hired: unknown): number =>
    sortedBy(
      board.recruits.filter((one) => one !== hired),
      ({ fee }) => fee,
    )
      .slice(0, size - crew.length - 1)
      .reduce((sum, { fee }) => sum + fee, 0);
  const order = sortedBy(board.recruits, (one) =>
    one.fee + rest(one) <= coin - FLOAT.people * scenario.rules.coin
      ? -powerOf(scenario, one.member)
      : one.fee,
  );
  return order.map(({ member }) => ({ type: 'hire', recruit: member.id }));
}

function signing(scenario: SeasonScenario, season: Season): SeasonCommand[] {
  const { board, clauses } = season;
  const fit = (name: string): number => fitOf(scenario, season, name);
  const mayBuy = spareCoin(season) >= scenario.rules.clause + FLOAT.clauses * scenario.rules.coin;
  const wanted = [
    ...sortedBy(board.picks, (name) => -fit(name)),
    ...board.clauses.filter((name) => mayBuy && fit(name) >= 1),
  ];
  if (clauses.length < MOST_CLAUSES) return wanted.map((clause) => ({ type: 'sign', clause }));
  const [worst] = sortedBy(clauses, fit).filter((name) => !isBound(scenario.rules, season, name));
  if (worst === undefined) return [];
  const without = { ...season, clauses: clauses.filter((name) => name !== worst) };
  return wanted.some((name) => fitOf(scenario, without, name) > fit(worst))
    ? [{ type: 'sell-clause', clause: worst }]
    : [];
}

/** Whatever gear adds most power for its price. It buys no supplies, as the AI wins less often with more to throw. */
function outfitting(scenario: SeasonScenario, season: Season, size: number): SeasonCommand[] {
  const items = [...season.stash.map(([item]) => item), ...season.board.gear];
  const [power, float] = [squadPower(scenario, season, size), FLOAT.gear * scenario.rules.coin];
  const gainFrom = (command: SeasonCommand): number => {
    const after = actOnSeason(scenario, season, command);
    if ('reason' in after) return 0;
    if (after.coin < season.coin && Math.min(spareCoin(after), surplusOf(scenario, after)) < float) return 0;
    return (squadPower(scenario, after, size) - power) / Math.max(1, season.coin - after.coin);
  };
  const commands = season.crew.flatMap(({ name }) =>
    items.map((item) => ({ type: 'outfit', member: name, item }) as const),
  );
  const [best] = sortedBy(commands, (command) => -gainFrom(command));
  return best && gainFrom(best) > (isLastWeek(season) ? WORTH_BUYING / 2 : WORTH_BUYING) ? [best] : [];
}

function* wishes(
  scenario: SeasonScenario,
  season: Season,
  size: number,
  signs: boolean,
): Generator<SeasonCommand> {
  const { crew, seed, stash } = season;
  for (const one of crew)
    for (const perk of perksOffered(scenario, seed, one)) yield { type: 'level', member: one.name, perk };
  yield* hiring(scenario, season, size);
  for (const { name } of crew) yield { type: 'heal', member: name };
  for (const { name, injuries } of crew)
    for (const injury of injuries) yield { type: 'cure', member: name, injury };
  if (signs) yield* signing(scenario, season);
  yield* outfitting(scenario, season, size);
  for (const [item] of stash) yield { type: 'sell', item };
}

/** For a squad of `size`. Unless it `signs`, it holds no clause. */
export function afterShopping(
  scenario: SeasonScenario,
  season: Season,
  size: number,
  signs: boolean,
): Season {
  for (const command of wishes(scenario, season, size, signs)) {
    const after = actOnSeason(scenario, season, command);
    if (!('reason' in after)) return afterShopping(scenario, after, size, signs);
  }
  return season;
}
