// A save calls units by their names, but knows them by their ids. This gives each the name that it has today.
import { isSameName } from '../adventure/adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { distance } from '../geometry/point.ts';
import type { Level, Placement } from '../rules/state/level.ts';
import type { HeardPlace } from '../rules/state/state.ts';
import { levelDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';

/** From saved names to today's. Undefined is for someone who is gone, and a name that is not listed stays. */
type Names = ReadonlyMap<string, string | undefined>;

function nameIn(names: Names, name: string | undefined): string | undefined {
  return name !== undefined && names.has(name) ? names.get(name) : name;
}

function hasChanges(names: Names): boolean {
  return [...names].some(([old, now]) => old !== now);
}

function unitsOn(map: SavedMap): SavedUnit[] {
  return [...map.units, ...map.absentUnits];
}

/** Those who have been in the party outlast their placements, and no two of them may share a name. */
function memberNames({ levels }: Scenario, members: readonly SavedUnit[]): Names {
  const placed = new Map(
    [...levels.values()].flatMap(({ units }) => units.map(({ id, name }) => [id, name])),
  );
  const wanted = members.map(({ id, name }) => (id !== undefined && placed.get(id)) || name);
  const isDistinct = new Set(wanted).size === new Set(members.map(({ name }) => name)).size;
  return new Map(members.map(({ name }, n) => [name, isDistinct ? wanted[n] : name]));
}

/** Ways to tell that a placement is a saved unit's, the surest first. Only the first serves where both have ids. */
function signsOn(placements: readonly Placement[]): ((unit: SavedUnit, placed: Placement) => boolean)[] {
  const unnumbered = (name: string): string => name.replace(/ \d+$/, '');
  const isAtPost = ({ duty }: SavedUnit, { at }: Placement): boolean =>
    !!duty && distance(duty.post, at) === 0;
  return [
    (unit, placed) => unit.id !== undefined && unit.id === placed.id,
    (unit, placed) => isAtPost(unit, placed) && unit.name === placed.name,
    (unit, placed) => isAtPost(unit, placed) && unnumbered(unit.name) === unnumbered(placed.name),
    (unit, placed) => unit.name === placed.name,
    (unit, placed) => isAtPost(unit, placed) && !placements.some(({ name }) => name === unit.name),
  ];
}

/** Of a map's own people. A placement that has a member's name stands for that member, and for nobody else. */
function namesOn(level: Level, map: SavedMap, members: Names): Names {
  if (map.digest === levelDigest(level) && !hasChanges(members)) return members;
  const { units: placements } = level;
  const own = unitsOn(map).filter(({ character }) => !character);
  const present = unitsOn(map).flatMap(({ character, name }) => (character ? members.get(name)! : []));
  const free = new Set(placements.filter(({ name }) => !present.some((one) => isSameName(one, name))));
  const names = new Map<string, string | undefined>(own.map(({ name }) => [name, undefined]));
  for (const [rank, isSame] of signsOn(placements).entries()) {
    for (const unit of own.filter(({ name }) => names.get(name) === undefined)) {
      const found = [...free].find((one) => (rank === 0 || !unit.id || !one.id) && isSame(unit, one));
      if (found && free.delete(found)) names.set(unit.name, found.name);
    }
  }
  return new Map([...members, ...names]);
}

function renamedMap(map: SavedMap, names: Names): SavedMap {
  if (!hasChanges(names)) return map;
  const now = (name: string | undefined): string | undefined => nameIn(names, name);
  const renamed = (unit: SavedUnit): SavedUnit[] => {
    const [name, dragging, hunts] = [unit.name, unit.dragging, unit.hunts].map(now);
    return name === undefined ? [] : [{ ...unit, name, dragging, hunts, task: undefined }];
  };
  const seen = (all: SavedMap['sightings']['party']): typeof all =>
    all.flatMap((one) => renamed(one.unit).map((unit) => ({ ...one, unit })));
  const heard = (all: readonly HeardPlace[]): HeardPlace[] =>
    all.map((one) => ({ ...one, name: now(one.name) }));
  return {
    ...map,
    units: map.units.flatMap(renamed),
    absentUnits: map.absentUnits.flatMap(renamed),
    sightings: { party: seen(map.sightings.party), enemy: seen(map.sightings.enemy) },
    heard: map.heard && { party: heard(map.heard.party), enemy: heard(map.heard.enemy) },
    clues: map.clues?.flatMap((clue) => {
      const about = clue.type === 'body' ? now(clue.about) : clue.about;
      return about === undefined ? [] : { ...clue, about };
    }),
    projectiles: map.projectiles
      .filter(({ unit, target, victim }) => [unit, target, victim].every((name) => !name || now(name)))
      .map((shot) => ({
        ...shot,
        unit: now(shot.unit)!,
        target: now(shot.target),
        victim: now(shot.victim),
        modified: shot.modified && {
          ...shot.modified,
          by: shot.modified.by.map((one) => ({ ...one, unit: now(one.unit)! })),
        },
      })),
    clauses: map.clauses?.flatMap((held) =>
      held.boss && !now(held.boss) ? [] : { ...held, boss: now(held.boss) },
    ),
    afflictedBy: map.afflictedBy?.flatMap(([victim, by]) =>
      now(victim) && now(by) ? [[now(victim)!, now(by)!] as const] : [],
    ),
    zones: map.zones.map((zone) => ({ ...zone, owner: now(zone.owner) })),
    objectives: map.objectives?.map((one) => ({ ...one, carrier: now(one.carrier) })),
    unseenDead: map.unseenDead?.flatMap((name) => now(name) ?? []),
    undo: [],
  };
}

/** The story still counts someone who has been taken off their map as dead, unless another has their name there. */
function renamedDead(
  dead: readonly string[],
  fallen: readonly (readonly [string, string | undefined])[],
): string[] {
  const waiting = [...fallen];
  return dead.flatMap((name) => {
    const at = waiting.findIndex(([old]) => old === name);
    return at < 0 ? name : (waiting.splice(at, 1)[0]![1] ?? []);
  });
}

/** With no name changed, the party's map is the same object. */
export function refitNames(scenario: Scenario, game: SavedGame): SavedGame {
  const maps = [game.here, ...game.left];
  const members = memberNames(
    scenario,
    maps.flatMap(unitsOn).filter(({ character }) => character),
  );
  const levels = maps.map(({ name }) => scenario.levels.get(name));
  const names = maps.map((map, n) => (levels[n] ? namesOn(levels[n], map, members) : members));
  const fallen = maps.flatMap((map, n) =>
    unitsOn(map)
      .filter(({ health, side }) => health === 0 && side !== 'party')
      .map(({ name }) => {
        const kept = levels[n]?.units.some((placed) => placed.name === name) ? undefined : name;
        return [name, nameIn(names[n]!, name) ?? kept] as const;
      }),
  );
  const [here, ...left] = maps.map((map, n) => renamedMap(map, names[n]!));
  const sayings = game.talk?.sayings.map((saying) =>
    'unit' in saying && saying.unit ? { ...saying, unit: names[0]!.get(saying.unit) ?? saying.unit } : saying,
  );
  return {
    ...game,
    here: here!,
    left,
    leader: members.get(game.leader)!,
    tallies: game.tallies?.flatMap((tally) => {
      const unit = nameIn(names[0]!, tally.unit);
      return unit === undefined ? [] : { ...tally, unit };
    }),
    dead: renamedDead(game.dead, fallen),
    talk: game.talk && { ...game.talk, sayings: sayings! },
  };
}
