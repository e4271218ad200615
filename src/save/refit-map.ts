// Fits what happened on a map to that map as it has been edited. What play has not changed comes from the map.
import { distance } from '../geometry/point.ts';
import type { Door, Level } from '../rules/state/level.ts';
import { facingOf } from '../rules/state/spawn.ts';
import { shapeKey } from './fingerprints.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';

/** Routes may now cross walls. Someone who has been moved in Tiled is there at once, unless play has taken them away. */
function refitUnit(level: Level, saved: SavedUnit): SavedUnit {
  const unit = { ...saved, walk: undefined, task: undefined };
  const placement = level.units.find(({ name }) => name === unit.name);
  const { duty } = unit;
  if (!placement || !duty || duty.byStory) return unit;
  const [at, facing] = [placement.at, facingOf(placement, level.units)];
  const isAtPost = distance(unit.at, duty.post) === 0;
  const isMoved = placement.id !== undefined && distance(duty.post, at) > 0;
  const isFree = unit.health !== 0 && unit.follows !== 'party' && (isAtPost || !unit.alert);
  return { ...unit, ...(isMoved && isFree && { at, facing }), duty: { ...duty, post: at, facing } };
}

/** Units must already have today's names. */
export function refitMap(level: Level, map: SavedMap): SavedMap {
  const ids = new Map(level.shapes.map((shape) => [shapeKey(shape), shape.id]));
  const raised = [map.terrain, map.remembered.party, map.remembered.enemy].flatMap((one) => one.raisedCover);
  const renumbered = new Map([
    ...map.shapes.flatMap(([id, key]) => (ids.has(key) ? [[id, ids.get(key)!] as const] : [])),
    ...raised.map(({ id }, n) => [id, level.shapes.length + n] as const),
  ]);
  const carried = (list: readonly number[]): number[] => list.flatMap((id) => renumbered.get(id) ?? []);
  /** The doors that are in a saved list. One that play has not changed is in it if `byMap` says so. */
  const doorsIn = (list: readonly number[], byMap: (door: Door) => boolean): Door[] =>
    level.doors.filter((door) => {
      const old =
        map.changedDoors.find(({ shape }) => renumbered.get(shape) === door.shape) ??
        map.changedDoors.find(({ id }) => id !== undefined && id === door.id);
      return old ? list.includes(old.shape) : byMap(door);
    });
  const fit = ({ openDoors, broken, wear, raisedCover }: SavedTerrain): SavedTerrain => ({
    openDoors: doorsIn(openDoors, ({ open }) => open).map(({ shape }) => shape),
    broken: carried(broken),
    wear: wear.flatMap(([id, worn]) => carried([id]).map((now) => [now, worn] as const)),
    raisedCover: raisedCover.map((cover) => ({ ...cover, id: renumbered.get(cover.id)! })),
  });
  return {
    ...map,
    units: map.units.map((unit) => refitUnit(level, unit)),
    absentUnits: map.absentUnits.map((unit) => refitUnit(level, unit)),
    // Whoever has not come yet is put back as the map has them now.
    reserves: [],
    terrain: fit(map.terrain),
    remembered: { party: fit(map.remembered.party), enemy: fit(map.remembered.enemy) },
    lockedDoors: doorsIn(map.lockedDoors, ({ open }) => !open)
      .filter(({ key }) => key !== undefined)
      .map(({ shape }) => shape),
    absentShapes: [],
    rolled: map.rolled?.flatMap(({ id, by }) => carried([id]).map((now) => ({ id: now, by }))),
    clues: map.clues?.filter(({ type }) => type !== 'door'),
    projectiles: map.projectiles.map((shot) => ({ ...shot, through: [], struck: undefined })),
    undo: [],
  };
}
