// From a game to what a save holds of it.
import { type Adventure, type Sheet, type Visit } from '../adventure/adventure.ts';
import { listOf } from '../adventure/goods.ts';
import type { Realm } from '../adventure/realm.ts';
import { CONTENT } from '../content/content.ts';
import type { State, TerrainMemory } from '../rules/state.ts';
import type { Arm, Unit } from '../rules/unit.ts';
import { levelDigest, shapeKey, storyDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import { flagOf } from './format/parts.ts';
import type { SavedUnit } from './format/unit.ts';

function encodeCharacter(unit: Unit, sheet: Sheet | undefined): SavedUnit['character'] {
  const base = sheet?.base ?? unit;
  const usual = CONTENT.kinds[unit.kind];
  const unless = (a: number, value: number): number | undefined => (value === a ? undefined : value);
  return {
    kind: unit.kind,
    skill: base.skill,
    health: unless(usual.health, base.maxHealth),
    armour: unless(usual.armour, base.armour),
    ap: unless(usual.ap, base.maxAp),
    charges: unless(usual.charges, base.maxCharges),
    points: sheet?.points ?? {},
    perks: sheet?.perks ?? [],
    wears: sheet?.wears,
  };
}

function encodeWeapon({ item, weapon, ammo, loaded }: Arm): SavedUnit['weapon'] {
  return { item: item ?? weapon, ammo, loaded };
}

function encodeUnit(unit: Unit, sheets: readonly Sheet[]): SavedUnit {
  const { name, side, at, facing, ap, change, suspicion, walk, duty } = unit;
  const sheet = side === 'party' ? sheets.find((one) => one.name === name) : undefined;
  return {
    name,
    side,
    character: side === 'party' || unit.edges ? encodeCharacter(unit, sheet) : undefined,
    at,
    facing,
    crouched: flagOf(unit.stance === 'crouched'),
    health: unit.health < unit.maxHealth ? unit.health : undefined,
    ap,
    change,
    chargesUsed: unit.maxCharges - unit.charges,
    weapon: encodeWeapon(unit.arm),
    sidearm: unit.sidearm && encodeWeapon(unit.sidearm),
    bag: sheet ? undefined : listOf(unit.pack),
    statuses: unit.hobbled ? [{ name: 'hobbled', turns: 1 }] : [],
    watching: flagOf(unit.watching),
    alert: flagOf(unit.alert),
    wary: flagOf(unit.wary),
    suspicion,
    holding: flagOf(unit.holding),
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

function encodeTerrain({ openDoors, broken, wear, wards }: TerrainMemory): SavedTerrain {
  return {
    openDoors,
    broken,
    wear: Object.entries(wear).map(([id, worn]) => [Number(id), worn]),
    raisedCover: wards.map(({ id, at, facing, team, rounds }) => ({
      id,
      ability: 'ward',
      at,
      facing,
      side: team,
      turns: rounds,
    })),
  };
}

function encodeMap(realm: Realm, { place, state, memory }: Visit, sheets: readonly Sheet[]): SavedMap {
  const level = realm.levels.get(place)!;
  const { phase, round, turn, first, steering, terrain } = state;
  const unit = (one: Unit): SavedUnit => encodeUnit(one, sheets);
  const seen = (all: State['sightings']['party']): SavedMap['sightings']['party'] =>
    all.map((one) => ({ unit: unit(one.unit), visible: flagOf(one.visible), tick: one.tick }));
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
    units: state.units.map(unit),
    absentUnits: memory.offstage.map(unit),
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
    loot: listOf(memory.spoils),
    clearing: flagOf(memory.clearing),
  };
}

export function encodeGame(realm: Realm, adventure: Adventure): SavedGame {
  const { difficulty, xp, journal, dead, story, knots, talk, hint, shop, ending, sheets } = adventure;
  const { dice, tick, leader } = adventure.state;
  return {
    difficulty,
    dice,
    tick,
    leader,
    here: encodeMap(realm, adventure, sheets),
    left: adventure.left.map((visit) => encodeMap(realm, visit, sheets)),
    bag: listOf(adventure.bag),
    xp,
    journal,
    dead,
    story: realm.script && { state: story!, digest: storyDigest(realm.script) },
    knots,
    talk,
    passed: flagOf(adventure.passed),
    hint,
    shops: adventure.shops.map(({ knot, stock }) => ({ knot, stock: listOf(stock) })),
    shop,
    ending,
  };
}
