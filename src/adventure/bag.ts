// The party's things.
import { itemOf } from '../content/content.ts';
import { addToBag, countOf, listOf, plus } from '../rules/bag.ts';
import type { Bag } from '../rules/unit.ts';
import type { Chapter } from './chapter.ts';

/** A negative count takes away. Holding a door's key unlocks it for good. */
export function stow(chapter: Chapter, item: string, count: number): void {
  const { play } = chapter;
  if (itemOf(play.stage.content, item)?.kind === 'supply') addToBag(play, play.state.leader, item, count);
  else play.set({ bag: plus(play.state.bag, item, count) });
  turnKeys(chapter);
}

export function turnKeys({ play }: Chapter): void {
  const { terrain, bag } = play.state;
  const fitting = play.stage.level.doors.filter(
    ({ shape, key }) => terrain.lockedDoors.includes(shape) && countOf(bag, key!) > 0,
  );
  if (fitting.length === 0) return;
  play.set({
    terrain: {
      ...terrain,
      lockedDoors: terrain.lockedDoors.filter((id) => !fitting.some(({ shape }) => shape === id)),
    },
  });
}

export function receive(chapter: Chapter, goods: Bag): void {
  for (const [item, count] of listOf(goods)) {
    stow(chapter, item, count);
    chapter.tell({ type: 'got', item, count });
  }
}

/** In the bag, in hand or worn. */
export function ownedCount({ play, party }: Chapter, item: string): number {
  const inUse = party.flatMap(({ weapon, sidearm, sheet }) => [weapon.item, sidearm?.item, sheet.wears]);
  return countOf(play.state.bag, item) + inUse.filter((name) => name === item).length;
}
