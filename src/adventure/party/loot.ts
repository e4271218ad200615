// The party's things.
import { itemOf } from '../../content/content.ts';
import { addToBag, countOf, listOf, plus } from '../../rules/state/bag.ts';
import type { Bag } from '../../rules/state/unit.ts';
import type { AdventureDraft } from '../draft.ts';

/** A negative count takes away. Holding a door's key unlocks it for good. */
export function stow(draft: AdventureDraft, item: string, count: number): void {
  const { map } = draft;
  if (itemOf(map.stage.content, item)?.kind === 'supply') addToBag(map, map.state.leader, item, count);
  else map.set({ bag: plus(map.state.bag, item, count) });
  turnKeys(draft);
}

export function turnKeys({ map }: AdventureDraft): void {
  const { terrain, bag } = map.state;
  const fitting = map.stage.level.doors.filter(
    ({ shape, key }) => terrain.lockedDoors.includes(shape) && countOf(bag, key!) > 0,
  );
  if (fitting.length === 0) return;
  map.set({
    terrain: {
      ...terrain,
      lockedDoors: terrain.lockedDoors.filter((id) => !fitting.some(({ shape }) => shape === id)),
    },
  });
}

export function receive(draft: AdventureDraft, items: Bag): void {
  for (const [item, count] of listOf(items)) {
    stow(draft, item, count);
    draft.tell({ type: 'got', item, count });
  }
}
