// From a game to what a save holds of it.
import type { Adventure, VisitedMap } from '../adventure/adventure.ts';
import { listOf } from '../rules/state/bag.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { State, TerrainMemory } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import { levelDigest, shapeKey, storyDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import { flagOf } from './format/parts.ts';
import type { SavedUnit } from './format/unit.ts';

function encodeUnit(unit: Unit): SavedUnit {
  const {
    name,
    side,
    kind,
    sheet: { skillShift: _shift, ...sheet },
    at,
    facing,
    ap,
    change,
    weapon,
    sidearm,
    statuses,
    suspicion,
    walk,
    duty,
  } = unit;
  return {
    name,
    side,
    character: side === 'party' || sheet.growth ? { kind, ...sheet } : undefined,
    at,
    facing,
    crouched: flagOf(unit.stance === 'crouched'),
    health: unit.health < unit.maxHealth ? unit.health : undefined,
    ap,
    change,
    chargesUsed: unit.maxCharges - unit.charges,
    weapon,
    sidearm,
    bag: unit.bag && listOf(unit.bag),
    statuses,
    watching: flagOf(unit.watching),
    cooldowns: Object.keys(unit.cooldowns).length > 0 ? listOf(unit.cooldowns) : undefined,
    windUp: unit.windUp,
    stress: unit.stress || undefined,
    broken: unit.broken,
    alert: flagOf(unit.alert),
    wary: flagOf(unit.wary),
    suspicion,
    holding: flagOf(unit.holding),
    task: unit.task,
    dragging: unit.dragging,
    hunts: unit.hunts,
    follows: unit.follows ?? (side === 'neutral' ? 'nobody' : undefined),
    walk,
    duty: duty && {
      post: duty.post,
      facing: duty.facing,
      leg: duty.leg,
      pause: duty.pause,
      lookAt: duty.lookAt,
    },
  };
}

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
  const seen = (all: State['sightings']['party']): SavedMap['sightings']['party'] =>
    all.map((one) => ({ unit: encodeUnit(one.unit), visible: flagOf(one.visible), tick: one.tick }));
  const sightings = ({ party, enemy }: State['sightings']): SavedMap['sightings'] => ({
    party: seen(party),
    enemy: seen(enemy),
  });
  const { broken } = terrain;
  const named = new Set([
    ...level.doors.map(({ shape }) => shape),
    ...broken,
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
    units: state.units.map(encodeUnit),
    absentUnits: memory.absentUnits.map(encodeUnit),
    reserves: state.reserves.map(({ name }) => name),
    objectives: state.objectives,
    sightings: sightings(state.sightings),
    steering,
    pitched: flagOf(state.pitched),
    terrain: encodeTerrain({ ...terrain, wear: state.wear }),
    remembered: {
      party: encodeTerrain(state.remembered.party),
      enemy: encodeTerrain(state.remembered.enemy),
    },
    lockedDoors: terrain.lockedDoors,
    absentShapes: terrain.absent,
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
    undo: state.undo.map((step) => ({ unit: encodeUnit(step.unit), sightings: sightings(step.sightings) })),
    spent: memory.spent,
    inside: memory.inside,
    absentObjects: memory.absent,
    loot: listOf(memory.loot),
    unseenDead: memory.unseenDead.length > 0 ? memory.unseenDead : undefined,
    clearing: flagOf(memory.clearing),
  };
}

export function encodeGame(scenario: Scenario, adventure: Adventure): SavedGame {
  const { difficulty, xp, journal, dead, story, knots, talk, hint, shop, ending } = adventure;
  const { prices, killed, destination, picture, epilogue } = adventure;
  const { dice, tick, leader } = adventure.state;
  return {
    difficulty,
    dice,
    tick,
    leader,
    here: encodeMap(scenario, adventure),
    left: adventure.left.map((visited) => encodeMap(scenario, visited)),
    bag: listOf(adventure.state.bag),
    luck: adventure.luck,
    xp,
    journal,
    dead,
    story: scenario.script && {
      state: story!,
      digest: storyDigest(scenario.script),
      landmarks: scenario.script.landmarksOf(story!),
    },
    knots,
    talk,
    passed: flagOf(adventure.passed),
    hint,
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
