// Buying, selling and handing out gear.
import { BASE_CONTENT } from '../content/base.ts';
import { itemOf } from '../content/content.ts';
import { Random } from '../generator/random.ts';
import { countOf, listOf, plus } from '../rules/state/bag.ts';
import type { CrewMember, Season } from '../save/format/season.ts';
import type { SeasonRefusal } from './commands.ts';
import { MOST_SUPPLIES, suppliesCarried } from './crew.ts';
import { SEASON } from './data.ts';

/** Pieces of gear each week, one of each. Supplies never run out. */
const GEAR_STOCKED = 3;

type ItemList = Season['stash'];

export function listWith(list: ItemList, item: string | undefined, count: number): ItemList {
  return item === undefined ? list : listOf(plus(Object.fromEntries(list), item, count));
}

export function shopStock({ seed, weeks, bought }: Season): string[] {
  const gear = new Random(seed, 'stock', weeks.length).shuffled(SEASON.gear).slice(0, GEAR_STOCKED);
  return [...gear.filter((item) => !bought.includes(item)), ...SEASON.supplies];
}

export function isStashed({ stash }: Season, item: string): boolean {
  return countOf(Object.fromEntries(stash), item) > 0;
}

export function itemPrice(item: string): number {
  return Math.round(SEASON.prices * (itemOf(BASE_CONTENT, item)?.price ?? 0));
}

export function resalePrice(item: string): number {
  const share = itemOf(BASE_CONTENT, item)?.kind === 'valuable' ? 1 : 0.5;
  return Math.floor(share * itemPrice(item));
}

/** The member with the item, and what they gave up for it. */
export function carrying(
  member: CrewMember,
  item: string,
): { readonly member: CrewMember; readonly spare?: string } | SeasonRefusal {
  const kind = itemOf(BASE_CONTENT, item)?.kind;
  if (item === member.weapon || item === member.wears) return { reason: 'has-one' };
  if (kind === 'weapon') return { member: { ...member, weapon: item }, spare: member.weapon };
  if (kind === 'armour') return { member: { ...member, wears: item }, spare: member.wears };
  if (!SEASON.supplies.includes(item)) return { reason: 'bad-command' };
  if (suppliesCarried(member) >= MOST_SUPPLIES) return { reason: 'hands-full' };
  return { member: { ...member, supplies: listWith(member.supplies, item, 1) } };
}

export function withMember(season: Season, member: CrewMember): Season {
  return { ...season, crew: season.crew.map((other) => (other.id === member.id ? member : other)) };
}

export function paying(season: Season, coin: number): Season | SeasonRefusal {
  return coin > season.coin ? { reason: 'not-enough-coin' } : { ...season, coin: season.coin - coin };
}

export function outfitMember(season: Season, member: CrewMember, item: string): Season | SeasonRefusal {
  const carried = carrying(member, item);
  if ('reason' in carried) return carried;
  const given = { ...withMember(season, carried.member), stash: listWith(season.stash, carried.spare, 1) };
  if (isStashed(season, item)) return { ...given, stash: listWith(given.stash, item, -1) };
  if (!shopStock(season).includes(item)) return { reason: 'bad-command' };
  const bought = SEASON.supplies.includes(item) ? season.bought : [...season.bought, item];
  return paying({ ...given, bought }, itemPrice(item));
}

export function sellSpare(season: Season, item: string): Season | SeasonRefusal {
  if (!isStashed(season, item)) return { reason: 'bad-command' };
  return { ...season, coin: season.coin + resalePrice(item), stash: listWith(season.stash, item, -1) };
}
