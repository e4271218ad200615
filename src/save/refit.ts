// Fits a saved game to maps and a story that have been edited since. With no edits it changes nothing.
import type { Scenario } from '../adventure/scenario.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap } from './format/map.ts';
import { refitMap } from './refit-map.ts';
import { refitNames } from './refit-names.ts';
import { refitStory } from './refit-story.ts';

/** Maps that are missing stay as they were saved. `edited` is about the party's map and the story. */
export function refit(
  scenario: Scenario,
  saved: SavedGame,
): { readonly game: SavedGame; readonly edited: boolean } {
  const fit = (map: SavedMap): SavedMap => {
    const level = scenario.levels.get(map.name);
    return level ? refitMap(level, map) : map;
  };
  const told = refitStory(scenario.script, saved);
  const named = refitNames(scenario, told);
  const here = fit(named.here);
  return {
    game: { ...named, here, left: named.left.map(fit) },
    edited: told !== saved || here !== saved.here || !scenario.levels.has(here.name),
  };
}
