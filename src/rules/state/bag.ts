// What people carry. In an adventure the party shares one bag; anyone else has their own.
import type { MapDraft } from './draft.ts';
import type { State } from './state.ts';
import type { Bag, Unit } from './unit.ts';

export function countOf(bag: Bag, item: string | undefined): number {
  return item !== undefined && Object.hasOwn(bag, item) ? bag[item]! : 0;
}

/** A negative count takes away, down to none. */
export function plus(bag: Bag, item: string, count: number): Bag {
  const entries = Object.entries({ ...bag, [item]: countOf(bag, item) + count });
  return Object.fromEntries(entries.filter(([, left]) => left > 0));
}

/** In the order of their names, which is the same in a loaded game as in a played one. */
export function listOf(bag: Bag): [item: string, count: number][] {
  return Object.entries(bag).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function bagOf(state: State, unit: Unit): Bag {
  return unit.bag ?? state.bag;
}

/** A negative count takes away. */
export function addToBag(draft: MapDraft, name: string, item: string, count: number): void {
  const { bag } = draft.unit(name);
  if (bag) draft.update(name, { bag: plus(bag, item, count) });
  else draft.set({ bag: plus(draft.state.bag, item, count) });
}
