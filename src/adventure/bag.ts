// The party's one bag. In an adventure every member's pack is a copy of the supplies in it.
import { ITEMS } from '../content/items.ts';
import type { Goods } from '../rules/site.ts';
import { type State, unitNamed } from '../rules/state.ts';
import type { Adventure } from './adventure.ts';
import type { Chapter } from './chapter.ts';
import { countOf, listOf, plus } from './goods.ts';

const SUPPLIES = [...ITEMS].filter(([, { kind }]) => kind === 'supply').map(([name]) => name);

export function sharePacks(chapter: Chapter): void {
  if (!chapter.realm.isAdventure) return;
  const pack = Object.fromEntries(SUPPLIES.map((item) => [item, countOf(chapter.adventure.bag, item)]));
  for (const { name } of chapter.party) chapter.play.update(name, { pack });
}

/** Takes out of the bag what the party has used since `before`, and puts back what it has unloaded. */
export function poolPacks(chapter: Chapter, before: State): void {
  const changed = chapter.party.filter(({ name, pack }) => pack !== unitNamed(before, name)!.pack);
  if (changed.length === 0 || !chapter.realm.isAdventure) return;
  for (const { name, pack } of changed) {
    for (const item of SUPPLIES) {
      const used = countOf(unitNamed(before, name)!.pack, item) - countOf(pack, item);
      if (used !== 0) chapter.set({ bag: plus(chapter.adventure.bag, item, -used) });
    }
  }
  sharePacks(chapter);
}

/** A negative count takes away. Holding a door's key unlocks it for good. */
export function stow(chapter: Chapter, item: string, count: number): void {
  const { play } = chapter;
  if (!chapter.realm.isAdventure && SUPPLIES.includes(item)) {
    const leader = play.unit(play.state.leader);
    play.update(leader.name, { pack: plus(leader.pack, item, count) });
  } else chapter.set({ bag: plus(chapter.adventure.bag, item, count) });
  sharePacks(chapter);
  turnKeys(chapter);
}

export function turnKeys({ play, adventure: { bag } }: Chapter): void {
  const { terrain } = play.state;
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

export function receive(chapter: Chapter, goods: Goods): void {
  for (const [item, count] of listOf(goods)) {
    stow(chapter, item, count);
    chapter.tell({ type: 'got', item, count });
  }
}

/** In the bag, in hand or worn. */
export function ownedCount({ bag, state, sheets }: Adventure, item: string): number {
  const arms = state.units
    .filter(({ side }) => side === 'party')
    .flatMap(({ arm, sidearm }) => (sidearm ? [arm, sidearm] : [arm]));
  const inUse = [...arms.map((arm) => arm.item ?? arm.weapon), ...sheets.map(({ wears }) => wears)];
  return countOf(bag, item) + inUse.filter((name) => name === item).length;
}
