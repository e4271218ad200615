// An object that is deleted and brought back, by an undo or by mending its class, has kept its id, and so its fate.
import type { Scenario } from '../adventure/scenario.ts';
import type { Level } from '../rules/state/level.ts';
import type { SavedGame } from './format/game.ts';
import type { RemovedObjects, SavedMap } from './format/map.ts';

const NONE: RemovedObjects = { units: [], objectives: [], doors: [] };

function isIn(objects: readonly { readonly id?: string }[] = []): (one: { readonly id?: string }) => boolean {
  const ids = new Set(objects.map(({ id }) => id));
  return ({ id }) => ids.has(id);
}

/** Notes all that the map has lost, before the rest of a refit drops it. Losing an enemy may have cleared the map. */
export function withRemovedNoted(level: Level, map: SavedMap): SavedMap {
  const [isUnit, isObjective, isDoor] = [isIn(level.units), isIn(level.objectives), isIn(level.doors)];
  const units = [...map.units, ...map.absentUnits].filter(
    (unit) => unit.id && !unit.character && !isUnit(unit),
  );
  const objectives = (map.objectives ?? []).filter((one) => !isObjective(one));
  const doors = map.changedDoors.flatMap(({ id, shape }) =>
    id === undefined || isDoor({ id })
      ? []
      : { id, open: map.terrain.openDoors.includes(shape), locked: map.lockedDoors.includes(shape) },
  );
  if (units.length + objectives.length + doors.length === 0) return map;
  const { removed = NONE } = map;
  return {
    ...map,
    clearing: map.clearing ?? (units.some(({ health }) => health !== 0) ? map.hasEnemies : undefined),
    removed: {
      units: [...removed.units, ...units],
      objectives: [...removed.objectives, ...objectives],
      doors: [...removed.doors, ...doors],
    },
  };
}

/** Units come back as absent, and on from there as any others do. */
function withReturned(level: Level | undefined, map: SavedMap): SavedMap {
  if (!level || !map.removed) return map;
  const [isUnit, isObjective, isDoor] = [isIn(level.units), isIn(level.objectives), isIn(level.doors)];
  const { units, objectives, doors } = map.removed;
  const taken = new Set([...map.units, ...map.absentUnits].map(({ name }) => name));
  const returned = units.flatMap((unit) => {
    const name = level.units.find(({ id }) => id === unit.id)?.name;
    const idle = { alert: undefined, walk: undefined, task: undefined, hunts: undefined };
    return name === undefined || taken.has(name) ? [] : { ...unit, ...idle, name };
  });
  const withDoors = (list: readonly number[], state: 'open' | 'locked'): number[] =>
    level.doors
      .filter(({ id, shape }) => doors.find((door) => door.id === id)?.[state] ?? list.includes(shape))
      .filter(({ key }) => state === 'open' || key !== undefined)
      .map(({ shape }) => shape);
  const removed = {
    units: units.filter((one) => !isUnit(one)),
    objectives: objectives.filter((one) => !isObjective(one)),
    doors: doors.filter((one) => !isDoor(one)),
  };
  return {
    ...map,
    absentUnits: [...map.absentUnits, ...returned],
    objectives: [...(map.objectives ?? []), ...objectives.filter(isObjective)],
    ...(doors.some(isDoor) && {
      terrain: { ...map.terrain, openDoors: withDoors(map.terrain.openDoors, 'open') },
      lockedDoors: withDoors(map.lockedDoors, 'locked'),
    }),
    removed: Object.values(removed).some((list) => list.length > 0) ? removed : undefined,
  };
}

/** Puts back whatever the maps have again. Their shapes and units must already be named as today. */
export function withRemovedBack({ levels }: Scenario, game: SavedGame): SavedGame {
  const before = [game.here, ...game.left];
  const maps = before.map((map) => withReturned(levels.get(map.name), map));
  const returned = maps.flatMap((map, n) => map.absentUnits.slice(before[n]!.absentUnits.length));
  const dead = returned.flatMap(({ name, health }) =>
    health === 0 && !game.dead.includes(name) ? name : [],
  );
  return { ...game, here: maps[0]!, left: maps.slice(1), dead: [...game.dead, ...dead] };
}
