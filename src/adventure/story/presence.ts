// Who and what is on a map, as the story has it.
import type { Difficulty } from '../../content/growth.ts';
import { stepClear } from '../../rules/actions/movement.ts';
import { GOAL_RULES } from '../../rules/objectives/goals.ts';
import { newProgress } from '../../rules/objectives/progress.ts';
import { isReserve } from '../../rules/objectives/reserves.ts';
import { alertGuard } from '../../rules/perception/alarm.ts';
import { fixtureIds, type Level, type Placement } from '../../rules/state/level.ts';
import type { Side } from '../../rules/state/names.ts';
import { facingOf, startingBag, unitFrom } from '../../rules/state/spawn.ts';
import { fighters, unitNamed } from '../../rules/state/state.ts';
import { isUp, type Unit } from '../../rules/state/unit.ts';
import { isSameName } from '../adventure.ts';
import { atDifficulty } from '../difficulty.ts';
import type { AdventureDraft } from '../draft.ts';
import { enrol } from '../party/growth.ts';
import type { Scenario } from '../scenario.ts';
import { faultMessage } from './faults.ts';
import { forgetElsewhere, formerMember } from './former-members.ts';

const LARGEST_PARTY = 4;

/** Someone as their map places them, at a difficulty. */
export function placedUnit(
  scenario: Scenario,
  level: Level,
  difficulty: Difficulty,
  placement: Placement,
): Unit {
  const unit = unitFrom(level.content, placement, placement.at, facingOf(placement, level.units));
  return atDifficulty(scenario, difficulty, unit, placement.ai);
}

/** Someone as they were last, here or wherever they left the party. Undefined for one who has fallen there. */
function enter(draft: AdventureDraft, placement: Placement): Unit | undefined {
  const absent = draft.adventure.memory.absentUnits.find(({ name }) => name === placement.name);
  if (absent) return absent;
  const fresh = placedUnit(draft.scenario, draft.map.stage.level, draft.adventure.difficulty, placement);
  const former = formerMember(draft.adventure, placement.name);
  if (!former) return fresh;
  if (!isUp(former)) return undefined;
  forgetElsewhere(draft, former.name);
  const { id, name, at, facing, duty, alert, suspicion, walk } = fresh;
  return { ...former, id, name, at, facing, duty, alert, suspicion, walk };
}

type OnFault = (message: string) => void;

/** One that cannot be worked out does not hold. Without a story, all hold. */
function holds(draft: AdventureDraft, when: string, onFault?: OnFault): boolean {
  try {
    return draft.scenario.script?.holds(when) ?? true;
  } catch (thrown) {
    onFault?.(`when ${when}: ${faultMessage(thrown)}`);
    return false;
  }
}

/** The ids of the objects whose `when` does not hold in the story as last resumed. */
export function absentObjects(draft: AdventureDraft, onFault?: OnFault): string[] {
  return draft.features.conditionals
    .filter(({ when, inverted = false }) => holds(draft, when, onFault) === inverted)
    .map(({ id }) => id);
}

/** Tests every `when`, and brings on or takes off what has changed. Whoever has been in the party is in one place only. */
export function updatePresence(draft: AdventureDraft): void {
  const { map, features, scenario, adventure } = draft;
  const { script } = scenario;
  // In the middle of a knot the story is live already, with whatever that knot has just set.
  if (script && !draft.sayings) script.resume(adventure.story!);
  const absent = absentObjects(draft, (message) => {
    if (!draft.news.some((told) => told.type === 'story-fault' && told.message === message))
      draft.news.push({ type: 'story-fault', message });
  });
  const shapes = features.conditionals.flatMap((one) => (absent.includes(one.id) ? one.shapes : []));
  if (shapes.join() !== map.state.terrain.absent.join())
    map.set({ terrain: { ...map.state.terrain, absent: shapes } });

  const hidden = new Set(features.characters.filter(({ id }) => absent.includes(id)).map(({ name }) => name));
  const leaving = map.state.units.filter(({ name, side }) => side !== 'party' && hidden.has(name));
  const reserves = map.state.reserves.filter(({ name }) => !hidden.has(name));
  const here = new Set([...map.state.units, ...reserves].map(({ name }) => name));
  const members = map.state.units.filter(({ side, sheet }) => side === 'party' || sheet.growth);
  const coming = map.stage.level.units
    .filter(({ name, side }) => side !== 'party' && !hidden.has(name) && !here.has(name))
    .filter(({ name }) => !members.some((member) => isSameName(member.name, name)))
    .flatMap((placement) => enter(draft, placement) ?? []);
  const waiting = coming.filter((unit) => isReserve(unit) && !adventure.memory.absentUnits.includes(unit));
  const entering = coming.filter((unit) => !waiting.includes(unit));
  const absentUnits = adventure.memory.absentUnits.filter((unit) => !entering.includes(unit));
  draft.remember({
    absent,
    absentUnits: [...absentUnits, ...leaving.map((unit) => ({ ...unit, alert: false, walk: undefined }))],
  });

  // Nobody can reach a place or be protected while the story has taken them away.
  const away = draft.adventure.memory.absentUnits.map(({ name }) => name);
  const suspended = (map.stage.level.objectives ?? [])
    .filter(({ goal, unit }) => GOAL_RULES[goal].guardsUnit && unit !== undefined && away.includes(unit))
    .map(({ id }) => id)
    .filter((id) => !map.state.objectives.some((one) => one.id === id && one.status !== 'open'));
  const inFlight = map.state.inFlight.filter(
    ({ impact }) => !leaving.some(({ name }) => name === impact.victim || name === impact.target),
  );
  map.set({
    units: [...map.state.units.filter((unit) => !leaving.includes(unit)), ...entering],
    absentFixtures: fixtureIds(map.stage.level).filter((id) => absent.includes(id)),
    reserves: [...reserves, ...waiting],
    objectives: (map.stage.level.objectives ?? [])
      .filter(({ id }) => !absent.includes(id) && !suspended.includes(id))
      .map(
        (objective) => map.state.objectives.find(({ id }) => id === objective.id) ?? newProgress(objective),
      ),
    inFlight,
    undo: [],
  });
  for (const unit of [...entering, ...map.state.units])
    if (isUp(unit) && !unit.walk) stepClear(map, unit.name);
  if (map.state.phase === 'combat')
    for (const unit of entering) if (unit.side === 'enemy' && isUp(unit)) alertEnemy(draft, unit);
}

/** Undefined for someone whom this map places but who is absent, which is no fault. Throws on any other stranger. */
export function presentUnit(draft: AdventureDraft, name: string): Unit | undefined {
  updatePresence(draft);
  const found = draft.unitCalled(name);
  if (found || draft.map.stage.level.units.some((placement) => isSameName(placement.name, name)))
    return found;
  throw new Error(`there is no unit "${name}" on this map`);
}

/** Alerts an enemy and tells them where the party's leader is. They act from their next turn. */
export function alertEnemy({ map }: AdventureDraft, { name }: Unit): void {
  const leader = unitNamed(map.state, map.state.leader);
  map.set({ contact: leader?.at });
  alertGuard(map, map.update(name, { ap: 0 }), leader);
}

/** Throws when the party would be too large, or have nobody left. */
export function changeSide(draft: AdventureDraft, unit: Unit, side: Side): void {
  const { map } = draft;
  const { name, at, facing } = unit;
  if (unit.side === side || !isUp(unit)) return;
  if (side === 'party' && draft.party.length >= LARGEST_PARTY)
    throw new Error(`"${name}" cannot join: the party has ${LARGEST_PARTY} already`);
  if (unit.side === 'party') {
    if (fighters(map.state, 'party').length === 1)
      throw new Error(`"${name}" cannot leave: the party would have nobody`);
    map.update(name, { bag: startingBag(map.stage.content, { side, kind: unit.kind }) });
    forgetElsewhere(draft, name);
  }
  const duty = side === 'party' ? undefined : (unit.duty ?? { post: at, facing, wait: 0, leg: 0, pause: 0 });
  map.update(name, {
    side,
    duty,
    alert: side === 'party',
    watching: false,
    holding: false,
    suspicion: 0,
    walk: undefined,
    task: undefined,
    dragging: undefined,
  });
  stepClear(map, name);
  if (unit.side === 'party') {
    const { sheet, ai } = atDifficulty(draft.scenario, draft.adventure.difficulty, map.unit(name));
    map.update(name, { sheet, ai });
  }
  if (side === 'enemy') alertEnemy(draft, unit);
  if (side !== 'party') return;

  const { difficulty: _difficulty, ...sheet } = unit.sheet;
  const joined = map.update(name, { sheet, ap: unit.maxAp, ai: undefined });
  // The party's order in the HUD is its order here.
  const others = map.state.units.filter((other) => other !== joined);
  map.set({ units: [...others, joined] });
  enrol(draft, joined);
  draft.tell({ type: 'joined', name });
}
