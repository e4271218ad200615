import { beginCombat, underThreat } from './actions/contact.ts';
import { gatherFollowers } from './objectives/escort.ts';
import { newProgress } from './objectives/progress.ts';
import { isBesieged, isReserve } from './objectives/reserves.ts';
import { runTurnPassives } from './passives/reactions.ts';
import { alertWhoNotices } from './perception/alarm.ts';
import { perceive, showTo } from './perception/perception.ts';
import { rememberAll } from './perception/terrain-memory.ts';
import { updateClauses } from './state/clauses.ts';
import { seedDice, type Seed } from './state/dice.ts';
import { MapDraft } from './state/draft.ts';
import { RULESETS } from './state/ruleset.ts';
import { facingOf, spawnUnits, unitFrom } from './state/spawn.ts';
import type { Stage } from './state/stage.ts';
import { opposing, PLAYING_SIDES, playingSideOf, type PlayingSide, type State } from './state/state.ts';

/** The map as the designer left it, before anyone has looked round. */
export function initialDraft(stage: Stage, seed: Seed, placements = stage.level.units): MapDraft {
  const { level, content } = stage;
  const terrain = {
    openDoors: level.doors.filter((door) => door.open).map((door) => door.shape),
    lockedDoors: level.doors.filter((door) => door.key !== undefined && !door.open).map((door) => door.shape),
    broken: [],
    absent: [],
    raisedCover: [],
    rolled: [],
    trains: [],
  };
  const units = spawnUnits(
    content,
    stage.world({ terrain }),
    placements.filter((one) => !isReserve(one)),
  );
  const reserves = placements
    .filter(isReserve)
    .map((one) => unitFrom(content, one, one.at, facingOf(one, level.units)));
  return new MapDraft(stage, {
    dice: seedDice(seed),
    phase: 'exploring',
    rules: RULESETS.skirmish,
    tick: 0,
    round: 0,
    turn: 'party',
    first: 'party',
    quiet: 0,
    units,
    reserves,
    clauses: PLAYING_SIDES.flatMap((side) => (level.clauses?.[side] ?? []).map((name) => ({ name, side }))),
    afflictedBy: [],
    objectives: (level.objectives ?? []).map(newProgress),
    sightings: { party: [], enemy: [] },
    heard: { party: [], enemy: [] },
    terrain,
    wear: {},
    remembered: rememberAll(terrain, {}),
    zones: [],
    unlit: [],
    absentFixtures: [],
    cutAlarms: [],
    clues: [],
    alarm: 'quiet',
    bag: {},
    inFlight: [],
    undo: [],
    leader: (units.find((unit) => unit.side === 'party') ?? units[0])?.name ?? '',
  });
}

/** A map opens on exploring, unless a guard can see the party from the start. */
export function beginMap(draft: MapDraft): void {
  updateClauses(draft);
  perceive(draft);
  gatherFollowers(draft);
  alertWhoNotices(draft);
  if (underThreat(draft) || isBesieged(draft.stage, draft.state)) beginCombat(draft, 'placed');
}

/** A fight to the finish, with no door locked, everyone alert and each side shown the other's line-up. */
export function beginPitchedFight(draft: MapDraft, first: PlayingSide = 'party'): void {
  draft.set({
    phase: 'combat',
    rules: RULESETS.pitched,
    round: 1,
    turn: first,
    first,
    terrain: { ...draft.state.terrain, lockedDoors: [] },
  });
  updateClauses(draft);
  for (const { name, side } of draft.state.units) {
    if (side === 'neutral') continue;
    const unit = draft.update(name, { alert: true, wary: true });
    showTo(draft, opposing(playingSideOf(unit)), unit);
  }
  perceive(draft);
  gatherFollowers(draft);
  draft.emit({ type: 'turn-began', side: first, round: 1 });
  runTurnPassives(draft, first);
}

export function startPitchedFight(stage: Stage, seed: number, first: PlayingSide = 'party'): State {
  const draft = initialDraft(stage, seed);
  beginPitchedFight(draft, first);
  return draft.state;
}
