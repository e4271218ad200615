// The design mistakes of an adventure as a whole. All are warnings.
import { isSameName } from '../../adventure/adventure.ts';
import { isNearMiss } from '../../content/near-miss.ts';
import { Problems, quoted } from '../../tiled/problems.ts';
import type { LoadedMap } from '../load-map.ts';
import type { LoadedScenario, ScenarioProblem } from '../load-scenario.ts';
import type { LoadedStory } from '../load-story.ts';
import { isPartOfMore, knotsOn } from '../story-checks/calls.ts';
import { plain } from '../values.ts';
import { checkOwners } from './unusable-abilities.ts';
import { checkUnheard } from './unheard-audio.ts';

/** Letters. A name as short as "Ada" is common, and its misspelling is a stranger with no portrait. */
const SHORTEST_NAME = 3;

function checkSpeakers(story: LoadedStory, maps: readonly LoadedMap[], problems: Problems): void {
  const names = [...new Set(maps.flatMap(({ level }) => level.units.map(({ name }) => name)))];
  // "Guard 3" is no slip for "Guard 2".
  const letters = (name: string): string => plain(name).replace(/\s*\d+$/, '');
  for (const speaker of story.speakers) {
    if (names.some((name) => isSameName(letters(name), letters(speaker.name)))) continue;
    const meant = names.find((name) => isNearMiss(letters(speaker.name), letters(name), SHORTEST_NAME));
    if (meant)
      problems.warn(
        story.where(speaker),
        `the speaker ${quoted(speaker.name)} is no unit. Did you mean ${quoted(meant)}?`,
      );
  }
}

function checkEnding({ story, maps, scenario }: LoadedScenario, onMaps: Problems, inInk: Problems): void {
  const { path } = maps.get(scenario.first)!.map;
  const endings = story?.calls.filter(({ name }) => name === 'ending') ?? [];
  if (!story || endings.length === 0)
    return onMaps.warn(
      path,
      `this adventure can never end, as ${story ? 'its story never calls' : 'it has no story to call'} ending(). Clearing a map does not win it.`,
    );
  const reached = new Set([...maps.values()].flatMap((loaded) => [...knotsOn(loaded, story)]));
  if (endings.some(({ knot }) => knot !== '' && reached.has(knot))) return;
  const { knot } = endings[0]!;
  const cause = knot === '' ? 'is in no knot' : `is in the knot ${quoted(knot)}, to which no map leads`;
  inInk.warn(story.where(endings[0]!), `this adventure can never end, as ending() ${cause}.`);
}

/** The story may turn anyone into an enemy. */
function checkCleared(story: LoadedStory, maps: readonly LoadedMap[], problems: Problems): void {
  if (story.calls.some(({ name, values }) => name === 'side' && plain(String(values[1])) !== 'party')) return;
  for (const { map, level } of maps)
    if (level.features?.cleared && !level.units.some(({ side }) => side === 'enemy'))
      problems.warn(
        map.path,
        `its "cleared" knot ${quoted(level.features.cleared)} can never run, as it has no enemy to fall.`,
      );
}

function checkFirstMarks(maps: readonly LoadedMap[], problems: Problems): void {
  const [first, ...others] = maps.filter(({ presentation }) => presentation.first);
  for (const { map } of others)
    problems.warn(map.path, `"first" is set here and on ${first!.map.path}. Keep it on one map.`);
}

export function reviewAdventure(loaded: LoadedScenario): ScenarioProblem[] {
  const [onMaps, inInk, maps] = [new Problems(), new Problems(), [...loaded.maps.values()]];
  // A map that is missing may have the ending, or the speaker.
  if (loaded.isWhole) {
    if (!loaded.scenario.rules.winnable) checkEnding(loaded, onMaps, inInk);
    if (loaded.story) checkSpeakers(loaded.story, maps, inInk);
    checkOwners(loaded, onMaps);
    if (loaded.story) checkCleared(loaded.story, maps, onMaps);
    if (!loaded.story || !isPartOfMore(maps, loaded.story)) checkUnheard(loaded, onMaps);
  }
  checkFirstMarks(maps, onMaps);
  return [...onMaps.list(), ...inInk.list().map((problem) => ({ ...problem, inStory: true as const }))];
}
