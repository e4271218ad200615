// From a game to what a save holds of it.
import type { Adventure, VisitedMap } from '../adventure/adventure.ts';
import { listOf } from '../rules/state/bag.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { State, TerrainMemory } from '../rules/state/state.ts';
import { type Unit, isUp } from '../rules/state/unit.ts';
import { landmarksOf } from '../adventure/story/carry-over.ts';
import { encodeUnit } from './encode-unit.ts';
import type { Missing } from './missing.ts';
import { levelDigest, shapeKey, storyDigest, talkDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { RemovedObjects, SavedMap, SavedTerrain } from './format/map.ts';
import { flagOf } from './format/parts.ts';
import type { SavedUnit } from './format/unit.ts';

function encodeTerrain({ openDoors, broken, wear, raisedCover }: TerrainMemory): SavedTerrain {
  return {
    openDoors,
    broken,
    wear: Object.entries(wear).map(([id, worn]) => [Number(id), worn]),
    raisedCover: raisedCover,
  };
}

function encodeMap(scenario: Scenario, { place, state, memory }: VisitedMap): SavedMap {
  const level = scenario.levels.get(place)!;
  const { phase, round, turn, first, steering, terrain } = state;
  const unit = (one: Unit): SavedUnit => encodeUnit(scenario, level, one);
  const seen = (all: State['sightings']['party']): SavedMap['sightings']['party'] =>
    all.map((one) => ({ unit: unit(one.unit), visible: flagOf(one.visible), tick: one.tick }));
  const sightings = ({ party, enemy }: State['sightings']): SavedMap['sightings'] => ({
    party: seen(party),
    enemy: seen(enemy),
  });
  const { broken } = terrain;
  const changedDoors = level.doors.filter(
    ({ shape, open, key }) =>
      terrain.openDoors.includes(shape) !== open ||
      terrain.lockedDoors.includes(shape) !== (key !== undefined && !open),
  );
  const named = new Set([
    ...level.doors.map(({ shape }) => shape),
    ...broken,
    ...terrain.rolled.map(({ id }) => id),
    ...Object.keys(state.wear).map(Number),
  ]);
  return {
    name: place,
    digest: levelDigest(level),
    shapes: [...named].flatMap((id) => (level.shapes[id] ? [[id, shapeKey(level.shapes[id])] as const] : [])),
    phase,
    round,
    turn,
    first,
    quietTurns: state.quiet,
    units: state.units.map(unit),
    absentUnits: memory.absentUnits.map(unit),
    reserves: state.reserves.map(({ name }) => name),
    clauses: state.clauses.length > 0 ? state.clauses : undefined,
    afflictedBy: state.afflictedBy.length > 0 ? state.afflictedBy : undefined,
    objectives: state.objectives,
    sightings: sightings(state.sightings),
    heard: state.heard.party.length + state.heard.enemy.length > 0 ? state.heard : undefined,
    steering,
    pitched: flagOf(!state.rules.sneaking),
    terrain: encodeTerrain({ ...terrain, wear: state.wear }),
    remembered: {
      party: encodeTerrain(state.remembered.party),
      enemy: encodeTerrain(state.remembered.enemy),
    },
    lockedDoors: terrain.lockedDoors,
    changedDoors: changedDoors.map(({ shape, id }) => ({ shape, id })),
    absentShapes: terrain.absent,
    rolled: terrain.rolled.length > 0 ? terrain.rolled : undefined,
    trains: terrain.trains.length > 0 ? terrain.trains : undefined,
    zones: state.zones,
    unlit: state.unlit,
    cutAlarms: state.cutAlarms,
    clues: state.clues,
    alarm: state.alarm === 'quiet' ? undefined : state.alarm,
    contact: state.contact,
    projectiles: state.inFlight.map(({ impact, lands }) => ({
      ...impact,
      lands,
      critical: flagOf(impact.critical),
      deflected: flagOf(impact.deflected),
    })),
    undo: state.undo.map((step) => ({ unit: unit(step.unit), sightings: sightings(step.sightings) })),
    spent: memory.spent,
    inside: memory.inside,
    absentObjects: memory.absent,
    loot: listOf(memory.loot),
    unseenDead: memory.unseenDead.length > 0 ? memory.unseenDead : undefined,
    clearing: flagOf(memory.clearing),
    hasEnemies: flagOf(state.units.some((one) => one.side === 'enemy' && isUp(one))),
    removed: memory.removed as RemovedObjects | undefined,
  };
}

export function encodeGame(scenario: Scenario, adventure: Adventure): SavedGame {
  const { difficulty, xp, journal, dead, story, knots, talk, hint, shop, ending } = adventure;
  const { hiddenButtons, prices, killed, destination, picture, epilogue } = adventure;
  const { dice, tick, leader } = adventure.state;
  const { script } = scenario;
  const missing = adventure.missing as Missing | undefined;
  return {
    difficulty,
    dice,
    tick,
    leader,
    here: encodeMap(scenario, adventure),
    left: [...adventure.left.map((visited) => encodeMap(scenario, visited)), ...(missing?.maps ?? [])],
    bag: listOf(adventure.state.bag),
    tallies: adventure.tallies,
    xp,
    journal,
    dead,
    story: script
      ? {
          state: story!,
          digest: storyDigest(script),
          landmarks: landmarksOf(script, story!),
          removed: missing?.ofStory,
        }
      : missing?.story,
    knots,
    talk: talk && { ...talk, digest: script && talkDigest(script, story!, talk.knot) },
    beforeTalk: adventure.beforeTalk && encodeGame(scenario, adventure.beforeTalk),
    passed: flagOf(adventure.passed),
    hint,
    hiddenButtons,
    shops: adventure.shops.map(({ knot, stock }) => ({ knot, stock: listOf(stock) })),
    shop,
    prices,
    killed,
    destination,
    ending,
    picture,
    epilogue,
  };
}
