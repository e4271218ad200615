// What ink can do to the game, and ask of it. A function that cannot do as it is told throws its reason.
import { unawareGuards } from '../../rules/perception/alarm.ts';
import { heal } from '../../rules/effects/health.ts';
import type { Content } from '../../content/content.ts';
import { SIDES, type Side } from '../../rules/state/names.ts';
import { type Bag, type Unit, isUp } from '../../rules/state/unit.ts';
import { type Quest, isSameName } from '../adventure.ts';
import { ownedCount, putAway } from '../party/equipment.ts';
import { stow } from '../party/loot.ts';
import { changeSide, updatePresence, alertEnemy } from './presence.ts';
import type { AdventureDraft } from '../draft.ts';
import { itemNamed, readItems } from '../party/item-names.ts';
import { countOf } from '../../rules/state/bag.ts';
import { gainXp } from '../party/growth.ts';
import type { Functions } from './script.ts';

export function readCount(value: unknown): number {
  if (typeof value !== 'number' || !(value >= 0 && value <= 1e6))
    throw new Error(`${JSON.stringify(value)} is not a count`);
  return Math.round(value);
}

export function readSide(written: unknown): Side {
  const side = SIDES.find((word) => isSameName(word, String(written)));
  if (!side) throw new Error(`"${String(written)}" is not a side: use ${SIDES.join(', ')}`);
  return side;
}

export function readStock(content: Content, written: unknown): Bag {
  const stock = readItems(content, String(written));
  if (!stock) throw new Error(`"${String(written)}" is not a list of items`);
  return stock;
}

function noteQuest(draft: AdventureDraft, status: Quest['status'], title: string, step: string): void {
  const { journal } = draft.adventure;
  const old = journal.find((quest) => isSameName(quest.title, title));
  if (old && (old.status !== 'open' || (status === 'open' && old.steps.includes(step)))) return;
  const quest = { title: old?.title ?? title, status, steps: [...(old?.steps ?? []), step] };
  draft.set({
    journal: old ? journal.map((other) => (other === old ? quest : other)) : [...journal, quest],
  });
  draft.tell({ type: 'quest', title: quest.title, step, status });
}

function openDoor({ map }: AdventureDraft, name: string): void {
  const { doors, shapes } = map.stage.level;
  const ids = doors.map(({ shape }) => shape).filter((id) => isSameName(shapes[id]!.name, name));
  if (ids.length === 0) throw new Error(`there is no door "${name}" on this map`);
  const { terrain } = map.state;
  const lockedDoors = terrain.lockedDoors.filter((id) => !ids.includes(id));
  map.set({ terrain: { ...terrain, lockedDoors, openDoors: [...new Set([...terrain.openDoors, ...ids])] } });
}

export function storyFunctions(draft: AdventureDraft, knot: string): Functions {
  const { map } = draft;
  const { content } = map.stage;
  /** Undefined for someone whom this map places but who is absent, which is no fault. */
  const unit = (name: unknown): Unit | undefined => {
    updatePresence(draft);
    const found = draft.unitCalled(String(name));
    if (found || map.stage.level.units.some((placement) => isSameName(placement.name, String(name))))
      return found;
    throw new Error(`there is no unit "${String(name)}" on this map`);
  };
  const change = (name: unknown, changesTo: (found: Unit) => Partial<Unit>): void => {
    const found = unit(name);
    if (found) map.update(found.name, changesTo(found));
  };
  const swap = (written: unknown, count: number): void => {
    const item = itemNamed(content, String(written));
    while (countOf(map.state.bag, item) < -count && putAway(draft, item));
    const gain = Math.max(count, -countOf(map.state.bag, item));
    stow(draft, item, gain);
    if (gain !== 0) draft.tell({ type: 'got', item, count: gain });
  };
  const enemies = (): Unit[] => map.state.units.filter(({ side }) => side === 'enemy');

  return {
    give: (item, count) => swap(item, readCount(count)),
    take: (item, count) => swap(item, -readCount(count)),
    quest: (title, step) => noteQuest(draft, 'open', String(title), String(step)),
    quest_done: (title, step) => noteQuest(draft, 'done', String(title), String(step)),
    quest_failed: (title, step) => noteQuest(draft, 'failed', String(title), String(step)),
    xp: (points) => gainXp(draft, readCount(points)),
    open: (door) => openDoor(draft, String(door)),
    side: (name, written) => {
      const side = readSide(written);
      const found = unit(name);
      if (found) changeSide(draft, found, side);
    },
    alarm: () => {
      updatePresence(draft);
      for (const guard of unawareGuards(map.state)) alertEnemy(draft, guard);
    },
    follow: (name) => change(name, () => ({ follows: 'party' })),
    stay: (name) =>
      change(name, ({ at, facing, duty }) => ({
        follows: undefined,
        walk: undefined,
        duty: duty && { ...duty, post: at, facing },
      })),
    hunt: (name, target) => change(name, () => ({ hunts: unit(target)?.name })),
    heal: (name, points) => {
      const found = unit(name);
      const gain = found && isUp(found) ? Math.min(readCount(points), found.maxHealth - found.health) : 0;
      if (gain > 0) heal(map, found!.name, gain);
    },
    rest: () => {
      for (const { name, health, maxHealth } of draft.party)
        if (health < maxHealth) heal(map, name, maxHealth - health);
      draft.tell({ type: 'rested' });
    },
    trade: (items) => {
      const { shops } = draft.adventure;
      const stock = readStock(content, items);
      draft.set({
        shop: knot,
        shops: shops.some((shop) => shop.knot === knot) ? shops : [...shops, { knot, stock }],
      });
    },
    ending: (title) => draft.set({ ending: String(title) }),
    has: (item) => ownedCount(draft, itemNamed(content, String(item))),
    passed: () => draft.adventure.passed,
    is_dead: (name) => draft.adventure.dead.some((dead) => isSameName(dead, String(name))),
    in_party: (name) => draft.party.some((member) => isSameName(member.name, String(name))),
    enemies_left: () => enemies().filter(isUp).length,
    was_seen: () => enemies().some(({ wary }) => wary),
  };
}
