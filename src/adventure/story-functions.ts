// What ink can do to the game, and ask of it. A function that cannot do as it is told throws its reason.
import { unawareGuards } from '../rules/alarm.ts';
import { heal } from '../rules/effects/health.ts';
import { SIDES } from '../rules/names.ts';
import { type Unit, isUp } from '../rules/unit.ts';
import { type Quest, isSameName } from './adventure.ts';
import { ownedCount, stow } from './bag.ts';
import { changeSide, recast, rouse } from './cast.ts';
import type { Chapter } from './chapter.ts';
import { itemNamed, readGoods } from './goods.ts';
import { countOf } from '../rules/bag.ts';
import { gainXp } from './growth.ts';
import type { Functions } from './script.ts';

function amount(value: unknown): number {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1e6))
    throw new Error(`${JSON.stringify(value)} is not a count`);
  return Math.round(value);
}

function noteQuest(chapter: Chapter, status: Quest['status'], title: string, step: string): void {
  const { journal } = chapter.adventure;
  const old = journal.find((quest) => isSameName(quest.title, title));
  if (old && (old.status !== 'open' || (status === 'open' && old.steps.includes(step)))) return;
  const quest = { title: old?.title ?? title, status, steps: [...(old?.steps ?? []), step] };
  chapter.set({
    journal: old ? journal.map((other) => (other === old ? quest : other)) : [...journal, quest],
  });
  chapter.tell({ type: 'quest', title: quest.title, step, status });
}

function openDoor({ play }: Chapter, name: string): void {
  const { doors, shapes } = play.stage.level;
  const ids = doors.map(({ shape }) => shape).filter((id) => isSameName(shapes[id]!.name, name));
  if (ids.length === 0) throw new Error(`there is no door "${name}" on this map`);
  const { terrain } = play.state;
  const lockedDoors = terrain.lockedDoors.filter((id) => !ids.includes(id));
  play.set({ terrain: { ...terrain, lockedDoors, openDoors: [...new Set([...terrain.openDoors, ...ids])] } });
}

export function storyFunctions(chapter: Chapter, knot: string): Functions {
  const { play } = chapter;
  const { content } = play.stage;
  /** Undefined for someone who belongs here but is away, whom the story may safely speak of. */
  const unit = (name: unknown): Unit | undefined => {
    recast(chapter);
    const found = chapter.unitCalled(String(name));
    if (found || play.stage.level.units.some((placement) => isSameName(placement.name, String(name))))
      return found;
    throw new Error(`there is no unit "${String(name)}" on this map`);
  };
  const swap = (written: unknown, count: number): void => {
    const item = itemNamed(content, String(written));
    const change = Math.max(count, -countOf(play.state.bag, item));
    stow(chapter, item, change);
    if (change !== 0) chapter.tell({ type: 'got', item, count: change });
  };
  const enemies = (): Unit[] => play.state.units.filter(({ side }) => side === 'enemy');

  return {
    give: (item, count) => swap(item, amount(count)),
    take: (item, count) => swap(item, -amount(count)),
    quest: (title, step) => noteQuest(chapter, 'open', String(title), String(step)),
    quest_done: (title, step) => noteQuest(chapter, 'done', String(title), String(step)),
    quest_failed: (title, step) => noteQuest(chapter, 'failed', String(title), String(step)),
    xp: (points) => gainXp(chapter, amount(points)),
    open: (door) => openDoor(chapter, String(door)),
    side: (name, written) => {
      const side = SIDES.find((word) => isSameName(word, String(written)));
      if (!side) throw new Error(`"${String(written)}" is not a side: use ${SIDES.join(', ')}`);
      const found = unit(name);
      if (found) changeSide(chapter, found, side);
    },
    alarm: () => {
      recast(chapter);
      for (const guard of unawareGuards(play.state)) rouse(chapter, guard);
    },
    heal: (name, points) => {
      const found = unit(name);
      const gain = found && isUp(found) ? Math.min(amount(points), found.maxHealth - found.health) : 0;
      if (gain > 0) heal(play, found!.name, gain);
    },
    rest: () => {
      for (const { name, health, maxHealth } of chapter.party)
        if (health < maxHealth) heal(play, name, maxHealth - health);
      chapter.tell({ type: 'rested' });
    },
    trade: (items) => {
      const { shops } = chapter.adventure;
      const stock = readGoods(content, String(items));
      if (!stock) throw new Error(`"${String(items)}" is not a list of items`);
      chapter.set({
        shop: knot,
        shops: shops.some((shop) => shop.knot === knot) ? shops : [...shops, { knot, stock }],
      });
    },
    ending: (title) => chapter.set({ ending: String(title) }),
    has: (item) => ownedCount(chapter, itemNamed(content, String(item))),
    passed: () => chapter.adventure.passed,
    is_dead: (name) => chapter.adventure.dead.some((dead) => isSameName(dead, String(name))),
    in_party: (name) => chapter.party.some((member) => isSameName(member.name, String(name))),
    enemies_left: () => enemies().filter(isUp).length,
    was_seen: () => enemies().some(({ wary }) => wary),
  };
}
