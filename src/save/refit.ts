// Fits a saved game to maps and a story that have been edited since. With no edits it changes nothing.
import type { Scenario } from '../adventure/scenario.ts';
import type { Level } from '../rules/state/level.ts';
import { levelDigest } from './fingerprints.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap } from './format/map.ts';
import { refitMap } from './refit-map.ts';
import { refitNames } from './refit-names.ts';
import { withRemovedBack, withRemovedNoted } from './refit-removed.ts';
import { refitStory } from './refit-story.ts';

/** A map whose file has been renamed is known by being just the same as one that the party has not been on. */
function withMapsFound({ levels }: Scenario, game: SavedGame): SavedGame {
  const visited = new Set([game.here, ...game.left].map(({ name }) => name));
  const found = (map: SavedMap): SavedMap => {
    if (levels.has(map.name)) return map;
    const [name] =
      [...levels].find(([place, level]) => !visited.has(place) && levelDigest(level) === map.digest) ?? [];
    if (name === undefined) return map;
    visited.add(name);
    return { ...map, name };
  };
  return { ...game, here: found(game.here), left: game.left.map(found) };
}

/** Maps that are missing stay as they were saved. `edited` is about the party's map and the story. */
export function refit(
  scenario: Scenario,
  saved: SavedGame,
): { readonly game: SavedGame; readonly edited: boolean } {
  const onEditedMaps = (game: SavedGame, fit: (level: Level, map: SavedMap) => SavedMap): SavedGame => {
    const fitted = (map: SavedMap): SavedMap => {
      const level = scenario.levels.get(map.name);
      return level && map.digest !== levelDigest(level) ? fit(level, map) : map;
    };
    return { ...game, here: fitted(game.here), left: game.left.map(fitted) };
  };
  const told = refitStory(scenario.script, saved);
  const named = refitNames(scenario, onEditedMaps(withMapsFound(scenario, told), withRemovedNoted));
  const game = onEditedMaps(named, refitMap);
  return {
    game: withRemovedBack(scenario, game),
    edited: told !== saved || game.here !== saved.here || !scenario.levels.has(game.here.name),
  };
}
