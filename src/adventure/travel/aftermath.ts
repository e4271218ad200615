// What follows from a command: deaths, loot, triggers, exits, and the knots that they all set off.
import { touches } from '../../geometry/crossing.ts';
import { encloses } from '../../geometry/outline.ts';
import { checkForEnd, endCombat } from '../../rules/actions/contact.ts';
import { objectivesOf } from '../../rules/objectives/progress.ts';
import { isBesieged } from '../../rules/objectives/reserves.ts';
import { lookAround } from '../../rules/perception/perception.ts';
import { listOf, plus } from '../../rules/state/bag.ts';
import type { RecordedEvent } from '../../rules/state/draft.ts';
import { fighters, isOver, isVisibleTo, unitNamed, type State } from '../../rules/state/state.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { isHalted } from '../adventure.ts';
import type { AdventureDraft } from '../draft.ts';
import { gainXp } from '../party/growth.ts';
import { receive } from '../party/loot.ts';
import { runKnot } from '../story/talk.ts';
import { killerOf } from './blame.ts';
import { travel } from './travel.ts';

/** Experience for each point of a fallen enemy's health. */
const XP_PER_HEALTH = 0.5;
/** Journeys that the story may make in a row, with nothing for the player to do between them. */
const MOST_JOURNEYS = 20;

function reward(draft: AdventureDraft, { name, side, maxHealth }: Unit): void {
  const { items = {} } = draft.features.characters.find((part) => part.name === name) ?? {};
  const { loot } = draft.adventure.memory;
  draft.remember({ loot: listOf(items).reduce((all, [item, count]) => plus(all, item, count), loot) });
  if (side === 'enemy' && draft.scenario.rules.progression)
    gainXp(draft, Math.round(maxHealth * XP_PER_HEALTH));
}

/** A reward would give away a death that nobody saw, so it waits until the body is seen or a fight ends. */
function rewardUnseen(draft: AdventureDraft): void {
  const { unseenDead, absentUnits } = draft.adventure.memory;
  if (unseenDead.length === 0) return;
  const { state, events } = draft.map;
  const hasEnded = events.some(({ event }) => event.type === 'combat-ended');
  const found = [...state.units, ...absentUnits].filter(
    (unit) => unseenDead.includes(unit.name) && (hasEnded || isVisibleTo(state, 'party', unit)),
  );
  draft.remember({ unseenDead: unseenDead.filter((name) => !found.some((unit) => unit.name === name)) });
  for (const unit of found) reward(draft, unit);
}

/** `before` is the state in which the events began. */
export function countCasualties(
  draft: AdventureDraft,
  before: State,
  events: readonly RecordedEvent[],
): void {
  const { map, features } = draft;
  let enemyFell = false;
  for (const [n, { event, witnesses }] of events.entries()) {
    if (event.type !== 'hurt' && event.type !== 'fell') continue;
    const unit = map.unit(event.unit!);
    const part = features.characters.find(({ name }) => name === unit.name);
    if (unit.side === 'party') continue;
    if (event.type === 'hurt') {
      const due = part?.wounded !== undefined && isUp(unit) && 2 * unit.health <= unit.maxHealth;
      if (due && draft.spend(part.id)) draft.cue(part.wounded);
      continue;
    }
    draft.set({ dead: [...draft.adventure.dead, unit.name] });
    const isKilled = !event.gaveUp && !event.knockedOut;
    if (isKilled && killerOf(map.stage.content, events.slice(0, n), before.zones, unit) === 'party') {
      const { killed } = draft.adventure;
      draft.set({ killed: { ...killed, [unit.side]: (killed?.[unit.side] ?? 0) + 1 } });
    }
    draft.cue(part?.death);
    if (witnesses.includes('party')) reward(draft, unit);
    else draft.remember({ unseenDead: [...draft.adventure.memory.unseenDead, unit.name] });
    if (unit.side === 'enemy' && draft.scenario.rules.progression) enemyFell = true;
  }
  if (enemyFell) draft.remember({ clearing: true });
}

function enterAreas(draft: AdventureDraft): void {
  const { map, features } = draft;
  const { inside, absent } = draft.adventure.memory;
  const party = fighters(map.state, 'party');
  // One command may take someone right across an area.
  const strides = map.traces
    .filter((trace) => trace.type === 'stride')
    .filter(({ unit }) => party.some(({ name }) => name === unit));
  const triggers = features.triggers.filter(({ id }) => !absent.includes(id));
  const held = triggers.filter(({ outline }) => party.some(({ at }) => encloses(outline, at)));
  for (const trigger of triggers) {
    const entered =
      !inside.includes(trigger.id) &&
      (held.includes(trigger) || strides.some(({ from, to }) => touches(trigger.outline, from, to, 0)));
    if (entered && (!trigger.once || draft.spend(trigger.id))) {
      draft.cue(trigger.knot);
      map.set({ undo: [] });
    }
  }

  const leader = unitNamed(map.state, map.state.leader);
  const mayLeave =
    map.state.phase === 'exploring' && map.state.inFlight.length === 0 && draft.adventure.knots.length === 0;
  const under = features.exits.filter(
    ({ id, outline }) => !absent.includes(id) && leader && encloses(outline, leader.at),
  );
  const exit = mayLeave ? under.find(({ id }) => !inside.includes(id)) : undefined;
  const now = [...held, ...under.filter(({ id }) => inside.includes(id))].map(({ id }) => id);
  if (now.join() !== inside.join()) draft.remember({ inside: now });
  if (exit) {
    travel(draft, exit);
    enterAreas(draft);
  }
}

function cueObjectives(draft: AdventureDraft): void {
  for (const objective of objectivesOf(draft.map.stage, draft.map.state)) {
    const { id, status } = objective;
    if (status !== 'open' && objective[status] !== undefined && draft.spend(id)) draft.cue(objective[status]);
  }
}

/** Runs waiting knots until one needs the player. `cleared` waits for the rest, which may bring more enemies. */
export function runKnots(draft: AdventureDraft): void {
  let journeys = 0;
  while (!isHalted(draft.adventure) && !isOver(draft.map.state)) {
    if (draft.scenario.script) cueObjectives(draft);
    const { knots, memory, state, destination } = draft.adventure;
    const [knot, ...rest] = knots;
    if (knot !== undefined) {
      draft.set({ knots: rest });
      runKnot(draft, knot);
      lookAgain(draft);
    } else if (memory.clearing) {
      draft.remember({ clearing: false });
      const isLeft = state.units.some((unit) => unit.side === 'enemy' && isUp(unit));
      if (!isLeft && !isBesieged(draft.map.stage, state)) draft.cue(draft.features.cleared);
    } else if (destination) {
      draft.set({ destination: undefined });
      if (++journeys > MOST_JOURNEYS)
        return draft.tell({ type: 'story-fault', message: 'travel() goes round for ever' });
      if (state.phase === 'combat') endCombat(draft.map);
      travel(draft, destination);
    } else return;
  }
}

/** After the story has changed who is where, and on whose side. */
export function lookAgain({ map }: AdventureDraft): void {
  lookAround(map);
  checkForEnd(map);
}

export function settle(draft: AdventureDraft): void {
  rewardUnseen(draft);
  const { loot } = draft.adventure.memory;
  if (draft.map.state.phase === 'exploring' && Object.keys(loot).length > 0) {
    draft.remember({ loot: {} });
    receive(draft, loot);
  }
  if (!isHalted(draft.adventure) && !isOver(draft.map.state)) enterAreas(draft);
  runKnots(draft);
  rewardUnseen(draft);
}
