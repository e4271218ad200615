import { COIN, ITEMS } from '../content/items.ts';
import type { Goods } from '../rules/site.ts';

export function countOf(goods: Goods, item: string): number {
  return Object.hasOwn(goods, item) ? goods[item]! : 0;
}

/** A negative count takes away, down to none. */
export function plus(goods: Goods, item: string, count: number): Goods {
  const entries = Object.entries({ ...goods, [item]: countOf(goods, item) + count });
  return Object.fromEntries(entries.filter(([, left]) => left > 0));
}

/** In the order of their names, which is the same in a loaded game as in a played one. */
export function listOf(goods: Goods): [item: string, count: number][] {
  return Object.entries(goods).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Ignores letter case and spacing, and takes "coins" for "coin". */
export function itemNamed(written: string): string {
  const name = written.trim().toLowerCase().replace(/\s+/g, ' ');
  const one = name.replace(/s$/, '');
  return one === COIN || ITEMS.has(one) ? one : name;
}

/** Reads "medkit, 12 jacketed, 30 coin". Undefined when an entry is only a number, or its count is absurd. */
export function readGoods(text: string): Goods | undefined {
  let goods: Goods = {};
  for (const entry of text.split(/[,;\n]/).filter((part) => part.trim())) {
    const [, before, name, after] =
      /^\s*(?:(\d{1,6})\s*(?:[x×]\s|\s))?\s*([^\d\s+-].*?)(?:\s+[x×]\s*(\d{1,6}))?\s*$/is.exec(entry) ?? [];
    if (name === undefined) return undefined;
    goods = plus(goods, itemNamed(name), Number(before ?? after ?? 1));
  }
  return goods;
}
