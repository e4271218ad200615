// Buying, selling and handing out gear and clauses.
import { itemOf } from '../content/content.ts';
import { MOST_CLAUSES } from '../content/schema/people.ts';
import { countOf, listOf, plus } from '../rules/state/bag.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import { BAD_COMMAND, type SeasonRefusal } from './commands.ts';
import { MOST_SUPPLIES, suppliesCarried } from './crew.ts';
import type { SeasonScenario } from './scenario.ts';
import { isBound } from './terms.ts';

/** Of its price, what gear or a clause fetches. */
const RESALE = 0.5;

type ItemList = Season['stash'];

export function listWith(list: ItemList, item: string | undefined, count: number): ItemList {
  return item === undefined ? list : listOf(plus(Object.fromEntries(list), item, count));
}

/** There is one of each piece of gear. Supplies never run out. */
export function shopStock({ rules }: SeasonScenario, { board }: Season): string[] {
  return [...board.gear, ...rules.supplies];
}

export function isStashed({ stash }: Season, item: string): boolean {
  return countOf(Object.fromEntries(stash), item) > 0;
}

export function itemPrice({ rules, content }: SeasonScenario, item: string): number {
  return Math.round(rules.prices * (itemOf(content, item)?.price ?? 0));
}

export function resalePrice(scenario: SeasonScenario, item: string): number {
  const share = itemOf(scenario.content, item)?.kind === 'valuable' ? 1 : RESALE;
  return Math.floor(share * itemPrice(scenario, item));
}

export function clauseResale({ rules }: SeasonScenario): number {
  return Math.floor(RESALE * rules.clause);
}

/** The purse, with all that could be sold. A clause that is still to be picked could be sold too. */
export function meansOf(scenario: SeasonScenario, season: Season): number {
  const { coin, stash, board } = season;
  const clauses = season.clauses.filter((name) => !isBound(scenario.rules, season, name));
  return stash.reduce(
    (sum, [item, count]) => sum + count * resalePrice(scenario, item),
    coin + (clauses.length + Math.min(1, board.picks.length)) * clauseResale(scenario),
  );
}

/** The member with the item, and what they gave up for it. */
export function carrying(
  { rules, content }: SeasonScenario,
  member: CrewMember,
  item: string,
): { readonly member: CrewMember; readonly spare?: string } | SeasonRefusal {
  const kind = itemOf(content, item)?.kind;
  if (item === member.weapon || item === member.wears) return { reason: 'has-one' };
  if (kind === 'weapon') return { member: { ...member, weapon: item }, spare: member.weapon };
  if (kind === 'armour') return { member: { ...member, wears: item }, spare: member.wears };
  if (!rules.supplies.includes(item)) return BAD_COMMAND;
  if (suppliesCarried(member) >= MOST_SUPPLIES) return { reason: 'hands-full' };
  return { member: { ...member, supplies: listWith(member.supplies, item, 1) } };
}

export function withGearOf(stash: ItemList, { weapon, wears, supplies }: CrewMember): ItemList {
  const gear = [[weapon, 1], [wears, 1], ...supplies] as const;
  return gear.reduce((list, [item, count]) => listWith(list, item, count), stash);
}

export function withMember(season: Season, member: CrewMember): Season {
  return { ...season, crew: season.crew.map((other) => (other.id === member.id ? member : other)) };
}

/** What is free can be had in debt. */
export function paying(season: Season, coin: number): Season | SeasonRefusal {
  return coin > Math.max(0, season.coin)
    ? { reason: 'not-enough-coin' }
    : { ...season, coin: season.coin - coin };
}

export function outfitMember(
  scenario: SeasonScenario,
  season: Season,
  member: CrewMember,
  item: string,
): Season | SeasonRefusal {
  const carried = carrying(scenario, member, item);
  if ('reason' in carried) return carried;
  const given = { ...withMember(season, carried.member), stash: listWith(season.stash, carried.spare, 1) };
  if (isStashed(season, item)) return { ...given, stash: listWith(given.stash, item, -1) };
  if (!shopStock(scenario, season).includes(item)) return BAD_COMMAND;
  const gear = season.board.gear.filter((other) => other !== item);
  return paying({ ...given, board: { ...season.board, gear } }, itemPrice(scenario, item));
}

export function sellSpare(scenario: SeasonScenario, season: Season, item: string): Season | SeasonRefusal {
  if (!isStashed(season, item)) return BAD_COMMAND;
  return {
    ...season,
    coin: season.coin + resalePrice(scenario, item),
    stash: listWith(season.stash, item, -1),
  };
}

/** One of the picks, which takes the rest away, or else one that is for sale. */
export function signClause({ rules }: SeasonScenario, season: Season, name: string): Season | SeasonRefusal {
  const { board, clauses } = season;
  const isPick = board.picks.includes(name);
  if (!isPick && !board.clauses.includes(name)) return BAD_COMMAND;
  if (clauses.length >= MOST_CLAUSES) return { reason: 'hands-full' };
  const left = isPick ? { picks: [] } : { clauses: board.clauses.filter((other) => other !== name) };
  return paying(
    { ...season, clauses: [...clauses, name], board: { ...board, ...left } },
    isPick ? 0 : rules.clause,
  );
}

export function sellClause(scenario: SeasonScenario, season: Season, name: string): Season | SeasonRefusal {
  if (!season.clauses.includes(name) || isBound(scenario.rules, season, name)) return BAD_COMMAND;
  const clauses = season.clauses.filter((other) => other !== name);
  return { ...season, clauses, coin: season.coin + clauseResale(scenario) };
}
