import { COIN, ITEMS } from '../content/items.ts';
import type { Goods } from '../rules/site.ts';
import type { Adventure } from './adventure.ts';
import { stow } from './bag.ts';
import type { Chapter, Outcome } from './chapter.ts';
import type { DeedOf } from './deeds.ts';
import { countOf, plus } from './goods.ts';

export interface Offer {
  readonly count: number;
  readonly coin: number;
}

export function stockOf({ shops, shop }: Adventure): Goods {
  return shops.find(({ knot }) => knot === shop)?.stock ?? {};
}

/** One lot, or what is left of one. Keepsakes are not traded. */
export function offerOf(adventure: Adventure, type: 'buy' | 'sell', name: string): Offer | undefined {
  const item = ITEMS.get(name);
  const count = Math.min(item?.lot ?? 1, countOf(type === 'buy' ? stockOf(adventure) : adventure.bag, name));
  if (!item || count === 0) return undefined;
  const worth = (item.price * count) / (item.lot ?? 1);
  return { count, coin: type === 'buy' ? Math.ceil(worth) : Math.floor(worth / 2) };
}

export function trade(chapter: Chapter, { type, item }: DeedOf<'buy' | 'sell'>): Outcome {
  const { adventure } = chapter;
  const offer = adventure.shop === undefined || adventure.talk ? undefined : offerOf(adventure, type, item);
  if (!offer) return { reason: 'bad-order' };
  if (type === 'buy' && offer.coin > countOf(adventure.bag, COIN)) return { reason: 'not-enough-coin' };
  const way = type === 'buy' ? 1 : -1;
  stow(chapter, item, way * offer.count);
  stow(chapter, COIN, -way * offer.coin);
  const stock = plus(stockOf(adventure), item, -way * offer.count);
  chapter.set({
    shops: adventure.shops.map((shop) => (shop.knot === adventure.shop ? { ...shop, stock } : shop)),
  });
  return undefined;
}
