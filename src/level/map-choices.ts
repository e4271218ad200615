// Among several maps, those on which an adventure starts.
import { isSameName } from '../adventure/adventure.ts';
import type { MapFiles } from '../tiled/files.ts';
import { type LoadedScenario, loadScenario } from './load-scenario.ts';

/** Maps beyond so many are listed without being opened. */
const MOST_OPENED = 100;

export interface MapChoice {
  readonly path: string;
  /** For the first map of an adventure, how many maps that has. */
  readonly starts?: number;
}

/** Exits often lead both ways, so a first map is also known by its party, and by a way in that no exit uses. */
function likelihood({ scenario }: LoadedScenario, place: string): number {
  const { characters, starts } = scenario.features(place);
  const hasParty = scenario.levels
    .get(place)!
    .units.some(({ side, name }) => side === 'party' && characters.some((placed) => placed.name === name));
  const arrivals = [...scenario.levels.keys()]
    .flatMap((other) => scenario.features(other).exits)
    .flatMap(({ map, start }) => (map === place ? (start ?? starts[0]?.name ?? []) : []));
  const hasOwnWayIn =
    starts.length === 0 || starts.some(({ name }) => !arrivals.some((start) => isSameName(start, name)));
  return 2 * Number(hasParty) + Number(hasOwnWayIn);
}

/** First maps come first. Such a map leads to all the others of its adventure, and is the likeliest that does. */
export async function mapChoices(paths: readonly string[], files: MapFiles): Promise<MapChoice[]> {
  const linked: { path: string; reach: string[]; score: number }[] = [];
  for (const path of paths.slice(0, MOST_OPENED)) {
    const loaded = await loadScenario(path, files);
    if (!loaded.ok || loaded.maps.size === 1) continue;
    const reach = [...loaded.maps.values()].map(({ map }) => map.path);
    linked.push({ path, reach, score: likelihood(loaded, loaded.scenario.first) });
  }
  const firsts = linked.filter(
    ({ path, reach, score }) =>
      !linked.some(
        (other) => other.reach.includes(path) && (!reach.includes(other.path) || other.score > score),
      ),
  );
  return [
    ...firsts.map(({ path, reach }) => ({ path, starts: reach.length })),
    ...paths.filter((path) => !firsts.some((first) => first.path === path)).map((path) => ({ path })),
  ];
}
