// What ink can do to the game, and ask of it. A function that cannot do as it is told throws its reason.
import { stopWalking } from '../../rules/actions/movement.ts';
import { heal } from '../../rules/effects/health.ts';
import { unawareGuards } from '../../rules/perception/notice.ts';
import { countOf } from '../../rules/state/bag.ts';
import { clausesOf, setCrewClauses } from '../../rules/state/clauses.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { isSameName, type Quest } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';
import { hideButtons, showButtons } from '../hidden-buttons.ts';
import { giveClause } from '../party/clauses.ts';
import { ownedCount, putAway } from '../party/equipment.ts';
import { gainXp } from '../party/growth.ts';
import { itemNamed } from '../party/item-names.ts';
import { stow } from '../party/loot.ts';
import { readButtons, readClause, readCount, readMapName, readSide, readStock } from './arguments.ts';
import type { ChangeLog } from './changes.ts';
import { alertEnemy, changeSide, presentUnit, updatePresence } from './presence.ts';
import type { Functions } from './script.ts';
import { stagingFunctions } from './staging.ts';

function noteQuest(draft: AdventureDraft, status: Quest['status'], title: string, step: string): void {
  const { journal } = draft.adventure;
  const old = journal.find((quest) => isSameName(quest.title, title));
  if (old && (old.status !== 'open' || (status === 'open' && old.steps.includes(step)))) return;
  const quest = { ...old, title: old?.title ?? title, status, steps: [...(old?.steps ?? []), step] };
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

export function storyFunctions(draft: AdventureDraft, knot: string, log: ChangeLog): Functions {
  const { map } = draft;
  const { content } = map.stage;
  const unit = (name: unknown): Unit | undefined => presentUnit(draft, String(name));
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

  const mapCalled = (name: unknown): string => readMapName(draft.scenario.levels.keys(), name);

  return {
    ...stagingFunctions(draft, log),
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
    alert: (name) => {
      const found = unit(name);
      if (found?.side === 'enemy' && isUp(found) && !found.alert) alertEnemy(draft, found);
    },
    follow: (name) => change(name, () => ({ follows: 'party' })),
    stay: (name) => {
      const found = unit(name);
      if (found) stopWalking(map, found.name);
      change(name, ({ at, facing, duty }) => ({
        follows: undefined,
        duty: duty && { ...duty, post: at, facing },
      }));
    },
    hunt: (name, target) => change(name, () => ({ hunts: unit(target)?.name })),
    heal: (name, points) => {
      const found = unit(name);
      if (found && isUp(found)) heal(map, found.name, readCount(points));
    },
    rest: () => {
      for (const { name, maxHealth } of draft.party) heal(map, name, maxHealth);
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
    picture: (name) => draft.set({ picture: String(name) }),
    epilogue: (heading, text) =>
      draft.set({
        epilogue: [...(draft.adventure.epilogue ?? []), { heading: String(heading), text: String(text) }],
      }),
    travel: (place, start) => draft.set({ destination: { map: mapCalled(place), start: String(start) } }),
    prices: (percent) => draft.set({ prices: readCount(percent) }),
    quest_place: (title, written) => {
      const place = mapCalled(written);
      const { journal } = draft.adventure;
      draft.set({
        journal: journal.map((quest) =>
          isSameName(quest.title, String(title)) ? { ...quest, place } : quest,
        ),
      });
    },
    clause: (written) => giveClause(draft, readClause(content, written)),
    revoke: (written) => {
      const name = readClause(content, written);
      setCrewClauses(
        map,
        'party',
        clausesOf(map.state, 'party').filter((other) => other !== name),
      );
    },
    boss: (name, written) => change(name, () => ({ clause: readClause(content, written) })),
    hide_buttons: (written) => hideButtons(draft, readButtons(content, written)),
    show_buttons: (written) => showButtons(draft, readButtons(content, written)),
    has_clause: (written) => clausesOf(map.state, 'party').includes(readClause(content, written)),
    killed: (side) => draft.adventure.killed?.[readSide(side)] ?? 0,
    has: (item) => ownedCount(draft, itemNamed(content, String(item))),
    passed: () => draft.adventure.passed,
    is_dead: (name) => draft.adventure.dead.some((dead) => isSameName(dead, String(name))),
    was_spared: (name) =>
      [draft.adventure, ...draft.adventure.left].some(({ state, memory }) =>
        [...state.units, ...memory.absentUnits].some(
          (one) => isSameName(one.name, String(name)) && !isUp(one) && one.broken,
        ),
      ),
    in_party: (name) => draft.party.some((member) => isSameName(member.name, String(name))),
    enemies_left: () => enemies().filter(isUp).length,
    was_seen: () => enemies().some(({ wary }) => wary),
  };
}
