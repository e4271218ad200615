// Fits a saved game to maps and a story that have been edited since. With no edits it changes nothing.
import type { Scenario } from '../adventure/scenario.ts';
import type { Level } from '../rules/state/level.ts';
import { facingOf } from '../rules/state/spawn.ts';
import { levelDigest, shapeKey, storyDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';

/** Routes may now cross walls, and guards take their new posts. */
function refitUnit(level: Level, unit: SavedUnit): SavedUnit {
  const placement = level.units.find(({ name }) => name === unit.name);
  const posted = placement && { post: placement.at, facing: facingOf(placement, level.units) };
  return { ...unit, walk: undefined, task: undefined, duty: unit.duty && { ...unit.duty, ...posted } };
}

function refitMap(level: Level, map: SavedMap): SavedMap {
  if (map.digest === levelDigest(level)) return map;
  const ids = new Map(level.shapes.map((shape) => [shapeKey(shape), shape.id]));
  const raised = [map.terrain, map.remembered.party, map.remembered.enemy].flatMap((one) => one.raisedCover);
  const renumbered = new Map([
    ...map.shapes.flatMap(([id, key]) => (ids.has(key) ? [[id, ids.get(key)!] as const] : [])),
    ...raised.map(({ id }, n) => [id, level.shapes.length + n] as const),
  ]);
  const carried = (list: readonly number[]): number[] => list.flatMap((id) => renumbered.get(id) ?? []);
  const old = new Set(renumbered.values());
  const fit = ({ openDoors, broken, wear, raisedCover }: SavedTerrain): SavedTerrain => ({
    openDoors: level.doors
      .filter(({ shape, open }) => (old.has(shape) ? carried(openDoors).includes(shape) : open))
      .map(({ shape }) => shape),
    broken: carried(broken),
    wear: wear.flatMap(([id, worn]) => carried([id]).map((now) => [now, worn] as const)),
    raisedCover: raisedCover.map((cover) => ({ ...cover, id: renumbered.get(cover.id)! })),
  });
  const [terrain, locked] = [fit(map.terrain), carried(map.lockedDoors)];
  const lockedDoors = level.doors
    .filter(({ shape, key }) => key !== undefined && !terrain.openDoors.includes(shape))
    .map(({ shape }) => shape)
    .filter((shape) => !old.has(shape) || locked.includes(shape));
  return {
    ...map,
    units: map.units.map((unit) => refitUnit(level, unit)),
    absentUnits: map.absentUnits.map((unit) => refitUnit(level, unit)),
    terrain,
    remembered: { party: fit(map.remembered.party), enemy: fit(map.remembered.enemy) },
    lockedDoors,
    absentShapes: [],
    clues: map.clues?.filter(({ type }) => type !== 'door'),
    projectiles: map.projectiles.map((shot) => ({ ...shot, through: [], struck: undefined })),
    undo: [],
  };
}

/** A conversation cannot go on in a story that has changed under it, so it starts again. */
function refitStory({ script }: Scenario, game: SavedGame): SavedGame {
  const { talk, story, knots } = game;
  const digest = script && storyDigest(script);
  if (story?.digest === digest) return game;
  const again =
    talk && talk.choices.length > 0 ? { talk: { ...talk, choices: [] }, knots: [talk.knot, ...knots] } : {};
  const state = story ? script?.carriedOver(story.state, story.landmarks ?? []) : script?.fresh(0);
  return { ...game, ...again, story: script && { state: state!, digest: digest! } };
}

/** Maps that are gone are forgotten, except the party's own. `edited` is about that map and the story. */
export function refit(
  scenario: Scenario,
  saved: SavedGame,
): { readonly game: SavedGame; readonly edited: boolean } {
  const fit = (map: SavedMap): SavedMap[] => {
    const level = scenario.levels.get(map.name);
    return level ? [refitMap(level, map)] : [];
  };
  const told = refitStory(scenario, saved);
  const [here] = fit(saved.here);
  return {
    game: { ...told, here: here ?? saved.here, left: saved.left.flatMap(fit) },
    edited: told !== saved || here !== saved.here,
  };
}
