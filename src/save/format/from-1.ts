// Format 1 was the rules' state as it stood. This is all that still knows its shape and its numbers.
// oxlint-disable typescript/no-explicit-any, typescript/no-unsafe-argument, typescript/no-unsafe-assignment, typescript/no-unsafe-call, typescript/no-unsafe-member-access, typescript/no-unsafe-return -- the result is checked against the schema
import { flagOf } from './parts.ts';

type Json = any;

const MS_PER_TICK = 50;

/** Each kind's health, armour and charges. Where a character's differ, their map had set them. */
const KINDS: Readonly<Record<string, readonly number[]>> = {
  rifleman: [40, 0, 0],
  archer: [38, 0, 0],
  blade: [48, 3, 0],
  wizard: [34, 0, 3],
  gunhand: [30, 0, 0],
  rusher: [36, 2, 0],
  marksman: [30, 0, 0],
  caster: [30, 0, 2],
  beast: [24, 0, 0],
  villager: [24, 0, 0],
};
const AP = 10;

function character(unit: Json, sheet: Json): Json {
  const base = sheet?.base ?? unit;
  const [health, armour, charges] = KINDS[unit.kind]!;
  const unless = (usual: unknown, value: number): number | undefined => (value === usual ? undefined : value);
  return {
    kind: unit.kind,
    skill: base.skill,
    health: unless(health, base.maxHealth),
    armour: unless(armour, base.armour),
    ap: unless(AP, base.maxAp),
    charges: unless(charges, base.maxCharges),
    // A member's level comes from the party's experience. For one who has left, only their health shows it.
    growth: unit.edges && { level: 1, points: sheet?.points ?? {}, perks: sheet?.perks ?? [] },
    wears: sheet?.wears,
  };
}

function weapon(arm: Json): Json {
  return arm && { item: arm.item ?? arm.weapon, ammo: arm.ammo, loaded: arm.loaded };
}

function savedUnit(unit: Json, sheets: Json[]): Json {
  const inParty = unit.side === 'party';
  const sheet = inParty ? sheets.find(({ name }) => name === unit.name) : undefined;
  return {
    ...unit,
    // Only those who had been in the party had `edges`.
    character: inParty || unit.edges ? character(unit, sheet) : undefined,
    crouched: flagOf(unit.stance === 'crouched'),
    health: inParty || unit.health < unit.maxHealth ? unit.health : undefined,
    chargesUsed: unit.maxCharges - unit.charges,
    weapon: weapon(unit.arm),
    sidearm: weapon(unit.sidearm),
    bag: sheet ? undefined : Object.entries(unit.pack),
    statuses: unit.hobbled ? [{ name: 'hobbled', turns: 1 }] : [],
    ...Object.fromEntries(['watching', 'alert', 'wary', 'holding'].map((key) => [key, flagOf(unit[key])])),
  };
}

function savedMap({ place, state, memory }: Json, { surveys, adventure: { sheets } }: Json): Json {
  const { digest, shapes } = surveys.find((survey: Json) => survey.place === place);
  const unit = (one: Json): Json => savedUnit(one, sheets);
  const seen = (all: Json[]): Json[] =>
    all.map((one) => ({ unit: unit(one.unit), visible: flagOf(one.visible), tick: one.tick }));
  const sightings = ({ party, enemy }: Json): Json => ({ party: seen(party), enemy: seen(enemy) });
  const terrain = {
    ...state.terrain,
    wear: Object.entries(state.wear).map(([id, worn]) => [Number(id), worn]),
    raisedCover: state.terrain.wards.map((ward: Json) => ({
      ...ward,
      ability: 'ward',
      side: ward.team,
      turns: ward.rounds,
    })),
  };
  return {
    ...state,
    ...state.terrain,
    name: place,
    digest,
    shapes,
    quietTurns: state.quiet,
    units: state.units.map(unit),
    absentUnits: memory.offstage.map(unit),
    sightings: sightings(state.sightings),
    absentShapes: state.terrain.absent,
    pitched: undefined,
    zones: [],
    terrain,
    remembered: { party: terrain, enemy: terrain },
    projectiles: state.inFlight.map(({ impact, lands }: Json) => ({
      ...impact,
      lands,
      abilities: impact.end === 'target' && impact.victim && impact.part === 'legs' ? ['leg shot'] : [],
      critical: flagOf(impact.critical),
      deflected: flagOf(impact.deflected),
    })),
    undo: state.undo.map((step: Json) => ({ unit: unit(step.unit), sightings: sightings(step.sightings) })),
    spent: memory.spent,
    inside: memory.inside,
    absentObjects: memory.absent,
    loot: Object.entries(memory.spoils),
    clearing: flagOf(memory.clearing),
  };
}

function savedGame(snapshot: Json): Json {
  const { adventure } = snapshot;
  const { dice, tick, leader } = adventure.state;
  return {
    ...adventure,
    dice,
    tick,
    leader,
    here: savedMap(adventure, snapshot),
    left: adventure.left.map((visited: Json) => savedMap(visited, snapshot)),
    bag: Object.entries(adventure.bag),
    story: adventure.story && { state: adventure.story, digest: snapshot.story },
    passed: flagOf(adventure.passed),
    shops: adventure.shops.map(({ knot, stock }: Json) => ({ knot, stock: Object.entries(stock) })),
  };
}

/** Format 1 did not count the time played, so the time spent exploring is used. */
export function saveFrom1(body: Json): unknown {
  return {
    ...body,
    played: body.adventure.state.tick * MS_PER_TICK,
    game: savedGame(body),
    controllers: { party: 'human', enemy: 'ai' },
    explored: body.explored.map(([map, runs]: Json) => ({ map, side: 'party', runs })),
  };
}

export function replayFrom1(body: Json): unknown {
  const origin = 'seed' in body.origin ? body.origin : savedGame(body.origin);
  return { ...body, origin, madeWith: { rules: 1 } };
}
