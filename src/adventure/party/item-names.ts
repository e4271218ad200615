// Items' names and lists of them, as people type them.
import { COIN, type Content, itemOf } from '../../content/content.ts';
import { plus } from '../../rules/state/bag.ts';
import type { Bag } from '../../rules/state/unit.ts';

/** Ignores letter case and spacing, and takes "coins" for "coin". */
export function itemNamed(content: Content, written: string): string {
  const name = written.trim().toLowerCase().replace(/\s+/g, ' ');
  const one = name.replace(/s$/, '');
  return !itemOf(content, name) && (one === COIN || itemOf(content, one)) ? one : name;
}

/** Reads "medkit, 12 jacketed, 30 coin". Undefined when an entry is only a number, or its count is absurd. */
export function readItems(content: Content, text: string): Bag | undefined {
  let items: Bag = {};
  for (const entry of text.split(/[,;\n]/).filter((part) => part.trim())) {
    const [, before, name, after] =
      /^\s*(?:(\d{1,6})\s*(?:[x×]\s|\s))?\s*([^\d\s+-].*?)(?:\s+[x×]\s*(\d{1,6}))?\s*$/is.exec(entry) ?? [];
    if (name === undefined) return undefined;
    items = plus(items, itemNamed(content, name), Number(before ?? after ?? 1));
  }
  return items;
}
