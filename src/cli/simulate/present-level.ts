// A map without whatever its `when`s keep away. It is a plain level, so it can cross to other threads.
import { beginAdventure, newGameDraft } from '../../adventure/act.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import { updatePresence } from '../../adventure/story/presence.ts';
import { NO_FEATURES } from '../../rules/state/features.ts';
import type { Level } from '../../rules/state/level.ts';
import { restoreGame } from '../../save/restore.ts';
import { readSave } from '../../save/save-file.ts';
import { failureFor } from '../disk.ts';
import { withText } from '../game-file.ts';
import { loadLinkedMaps } from '../linked-maps.ts';
import { printError } from '../print.ts';

/** Shapes are numbered afresh. An objective goes with the unit that it is about, as it could never be met. */
function without(level: Level, absent: readonly string[], absentShapes: readonly number[]): Level {
  const [objects, gone] = [new Set(absent), new Set(absentShapes)];
  const { characters } = level.features ?? NO_FEATURES;
  const hidden = new Set(characters.filter(({ id }) => objects.has(id)).map(({ name }) => name));
  const away = level.units.filter(({ name, side }) => side !== 'party' && hidden.has(name));
  const shapes = level.shapes.filter(({ id }) => !gone.has(id));
  const ids = new Map(shapes.map(({ id }, n) => [id, n]));
  return {
    ...level,
    shapes: shapes.map((shape, id) => ({ ...shape, id })),
    doors: level.doors
      .filter(({ shape }) => ids.has(shape))
      .map((door) => ({ ...door, shape: ids.get(door.shape)! })),
    units: level.units.filter((unit) => !away.includes(unit)),
    objectives: level.objectives?.filter(
      ({ id, unit }) => !objects.has(id) && !away.some(({ name }) => name === unit),
    ),
    trains: level.trains?.filter(({ id }) => !objects.has(id)),
    lamps: level.lamps
      ?.filter(({ id }) => !objects.has(id))
      .map((lamp) => ({ ...lamp, shapes: lamp.shapes.flatMap((id) => ids.get(id) ?? []) })),
    // They hold the old numbers of shapes, and a fight does not read them.
    features: undefined,
  };
}

function savedStory(scenario: Scenario, file: string): Promise<string | undefined> {
  return withText(file, async (text) => {
    const { game } = readSave(text);
    if (scenario.script && !game.story) throw new Error('this save is of a game with no story.');
    return restoreGame(scenario, game).story;
  });
}

/** `level` is that of `map`. The story is as a new game there has it on arriving, or as the save `from` has it. */
export async function presentLevel(
  level: Level,
  map: string,
  { seed, from }: { readonly seed: number; readonly from?: string },
): Promise<Level> {
  if (from === undefined && !level.features?.conditionals.length) return level;
  const loaded = await loadLinkedMaps(map);
  if (!loaded.ok) throw failureFor(loaded.problems);
  const { scenario } = loaded;
  const story =
    from === undefined ? beginAdventure(scenario, seed).adventure.story : await savedStory(scenario, from);
  const draft = newGameDraft(scenario, seed);
  draft.set({ story });
  updatePresence(draft);
  printError(
    draft.news.flatMap((told) => (told.type === 'story-fault' ? `warning: ${map}: ${told.message}` : [])),
  );
  return without(level, draft.adventure.memory.absent, draft.map.state.terrain.absent);
}
