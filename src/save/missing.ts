// A game carries what its save knew of missing maps and a missing story, so that all is there when they are back.
import type { Adventure } from '../adventure/adventure.ts';
import type { Scenario } from '../adventure/scenario.ts';
import type { RemovedFromStory } from '../adventure/story/carry-over.ts';
import type { SavedGame } from './format/game.ts';
import type { SavedMap, SavedTerrain } from './format/map.ts';
import type { SavedUnit } from './format/unit.ts';

export interface Missing {
  readonly maps: readonly SavedMap[];
  readonly story: SavedGame['story'];
  /** What edits have taken out of a story that is there. */
  readonly ofStory: RemovedFromStory | undefined;
}

/** The party's map as if the party had got away from it, with any fight over. */
function abandoned(map: SavedMap): SavedMap {
  const calmed = (unit: SavedUnit): SavedUnit => ({
    ...unit,
    alert: undefined,
    suspicion: 0,
    watching: undefined,
    windUp: undefined,
    statuses: [],
  });
  const bare = (terrain: SavedTerrain): SavedTerrain => ({ ...terrain, raisedCover: [] });
  return {
    ...map,
    phase: 'exploring',
    turn: 'party',
    units: map.units.filter(({ side }) => side !== 'party').map(calmed),
    sightings: { party: [], enemy: [] },
    steering: undefined,
    terrain: bare(map.terrain),
    remembered: { party: bare(map.remembered.party), enemy: bare(map.remembered.enemy) },
    trains: undefined,
    zones: [],
    projectiles: [],
    undo: [],
  };
}

/** Whether a game that was saved on the map `place` has had to open on another. */
export function isOnMissingMap({ missing }: Adventure, place: string): boolean {
  return (missing as Missing | undefined)?.maps.some(({ name }) => name === place) ?? false;
}

export function missingFrom({ levels, script }: Scenario, game: SavedGame): Missing | undefined {
  const maps = [...game.left, game.here]
    .filter(({ name }) => !levels.has(name))
    .map((map) => (map === game.here ? abandoned(map) : map));
  const [story, ofStory] = [script ? undefined : game.story, game.story?.removed];
  return maps.length > 0 || story || ofStory ? { maps, story, ofStory } : undefined;
}
