import { COIN, type Content, itemOf } from '../../content/content.ts';
import type { Bag } from '../../rules/state/unit.ts';
import type { Adventure } from '../adventure.ts';
import { stow } from './loot.ts';
import type { AdventureDraft, MaybeRefusal } from '../draft.ts';
import type { CommandOf } from '../commands.ts';
import { countOf, plus } from '../../rules/state/bag.ts';

export interface Offer {
  readonly count: number;
  readonly coin: number;
}

export function stockOf({ shops, shop }: Adventure): Bag {
  return shops.find(({ knot }) => knot === shop)?.stock ?? {};
}

/** One lot, or what is left of one. What has no price is not traded. */
export function offerOf(
  content: Content,
  adventure: Adventure,
  type: 'buy' | 'sell',
  name: string,
): Offer | undefined {
  const item = itemOf(content, name);
  const count = Math.min(
    item?.lot ?? 1,
    countOf(type === 'buy' ? stockOf(adventure) : adventure.state.bag, name),
  );
  if (item?.price === undefined || count === 0) return undefined;
  const worth = (item.price * count) / item.lot;
  const asked = (worth * (adventure.prices ?? 100)) / 100;
  // No trader pays more than they ask.
  return { count, coin: type === 'buy' ? Math.ceil(asked) : Math.floor(Math.min(worth / 2, asked)) };
}

export function trade(draft: AdventureDraft, { type, item }: CommandOf<'buy' | 'sell'>): MaybeRefusal {
  const { adventure } = draft;
  const offer =
    adventure.shop === undefined || adventure.talk
      ? undefined
      : offerOf(draft.scenario.content, adventure, type, item);
  if (!offer) return { reason: 'bad-command' };
  if (type === 'buy' && offer.coin > countOf(adventure.state.bag, COIN)) return { reason: 'not-enough-coin' };
  const way = type === 'buy' ? 1 : -1;
  stow(draft, item, way * offer.count);
  stow(draft, COIN, -way * offer.coin);
  const stock = plus(stockOf(adventure), item, -way * offer.count);
  draft.set({
    shops: adventure.shops.map((shop) => (shop.knot === adventure.shop ? { ...shop, stock } : shop)),
  });
  return undefined;
}
