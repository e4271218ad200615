// Among several maps, those on which an adventure starts.
import { isSameName } from '../adventure/adventure.ts';
import type { Exit } from '../rules/state/features.ts';
import { type MapFiles, resolvePath } from '../tiled/files.ts';
import { type LoadedMap, loadMap } from './load-map.ts';

/** Maps beyond so many are listed without being opened. */
const MOST_OPENED = 100;

export interface MapChoice {
  readonly path: string;
  /** For the first map of an adventure, how many maps that has. */
  readonly starts?: number;
}

/** By path. */
type Maps = ReadonlyMap<string, LoadedMap>;

/** Each with the path of the map that it leads to. */
function exitsOf({ map, level }: LoadedMap): Exit[] {
  return level.features!.exits.map((exit) => ({ ...exit, map: resolvePath(map.path, exit.map) }));
}

function reachedFrom(path: string, maps: Maps): Set<string> {
  const reached = new Set([path]);
  for (const from of reached)
    for (const { map } of exitsOf(maps.get(from)!)) if (maps.has(map)) reached.add(map);
  return reached;
}

/** Exits often lead both ways, so a first map is also known by its party, and by a way in that no exit uses. */
function likelihood({ map, level }: LoadedMap, exits: readonly Exit[]): number {
  const { characters, starts } = level.features!;
  const hasParty = level.units.some(
    ({ side, name }) => side === 'party' && characters.some((placed) => placed.name === name),
  );
  const used = exits.flatMap((exit) => (exit.map === map.path ? (exit.start ?? starts[0]?.name ?? []) : []));
  const hasOwnWayIn =
    starts.length === 0 ||
    starts.some(({ name, mark }) => !mark && !used.some((start) => isSameName(start, name)));
  return 2 * Number(hasParty) + Number(hasOwnWayIn);
}

/** Opens each map once, and again with the others' pack if it does not play alone. */
async function openAll(paths: readonly string[], files: MapFiles): Promise<Maps> {
  const alone = await Promise.all(paths.map((path) => loadMap(path, files)));
  const [pack] = alone.flatMap((loaded) => (loaded.ok && loaded.pack) || []);
  const all = await Promise.all(
    alone.map(async (one, n) => (one.ok || !pack ? one : loadMap(paths[n]!, files, pack))),
  );
  return new Map(all.flatMap((loaded) => (loaded.ok ? [[loaded.map.path, loaded]] : [])));
}

/** First maps come first. Such a map leads to all the others of its adventure, and is the likeliest that does. */
export async function mapChoices(paths: readonly string[], files: MapFiles): Promise<MapChoice[]> {
  const maps = await openAll(paths.slice(0, MOST_OPENED), files);
  const exits = [...maps.values()].flatMap(exitsOf);
  const linked = [...maps]
    .map(([path, loaded]) => ({ path, reach: reachedFrom(path, maps), score: likelihood(loaded, exits) }))
    .filter(({ reach }) => reach.size > 1);
  const firsts = linked.filter(
    ({ path, reach, score }) =>
      !linked.some((other) => other.reach.has(path) && (!reach.has(other.path) || other.score > score)),
  );
  return [
    ...firsts.map(({ path, reach }) => ({ path, starts: reach.size })),
    ...paths.filter((path) => !firsts.some((first) => first.path === path)).map((path) => ({ path })),
  ];
}
