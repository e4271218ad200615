// Among several maps, those on which an adventure starts.
import { isSameName } from '../adventure/adventure.ts';
import type { Exit } from '../rules/state/features.ts';
import { type MapFiles, resolvePath } from '../tiled/files.ts';
import { type LoadedMap, loadMap } from './load-map.ts';

/** Maps beyond so many are listed without being opened. */
const MOST_OPENED = 100;
const FIRST_NAME = /(^|\/)(start|first|intro|main)[^/]*$/i;

export interface MapChoice {
  readonly path: string;
  /** For the first map of an adventure, how many maps that has. */
  readonly starts?: number;
  /** It has the property `first`. */
  readonly isMarked?: true;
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

/**
 * Exits often lead both ways, so a first map is known by its mark. Failing that, each of these outweighs all that follow:
 * what only a first map has, its party, a way in that no exit uses, and its name.
 */
function likelihood(loaded: LoadedMap, exits: readonly Exit[], isExported: boolean): number {
  const { map, level, presentation } = loaded;
  const { characters, starts } = level.features!;
  const hasParty = level.units.some(
    ({ side, name }) => side === 'party' && characters.some((placed) => placed.name === name),
  );
  const used = exits.flatMap((exit) => (exit.map === map.path ? (exit.start ?? starts[0]?.name ?? []) : []));
  const hasOwnWayIn =
    starts.length === 0 ||
    starts.some(({ name, mark }) => !mark && !used.some((start) => isSameName(start, name)));
  const signs = [
    presentation.first,
    isExported,
    presentation.picture,
    hasParty,
    hasOwnWayIn,
    FIRST_NAME.test(map.path),
  ];
  return signs.reduce((score: number, sign) => 2 * score + Number(Boolean(sign)), 0);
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

/** First maps come first, one to an adventure: the map that is marked, or else the likeliest that leads to all the others. */
export async function mapChoices(paths: readonly string[], files: MapFiles): Promise<MapChoice[]> {
  const maps = await openAll(paths.slice(0, MOST_OPENED), files);
  const exits = [...maps.values()].flatMap(exitsOf);
  const all = await Promise.all(
    [...maps].map(async ([path, loaded]) => {
      const saveId = await files.read(path.replace(/\.[^./]*$/, '.save-id')).catch(() => undefined);
      const [isMarked, score] = [loaded.presentation.first, likelihood(loaded, exits, saveId !== undefined)];
      return { path, isMarked, score, reach: reachedFrom(path, maps) };
    }),
  );
  const linked = all
    .filter(({ isMarked, reach }) => isMarked || reach.size > 1)
    .sort((a, b) => b.score - a.score);
  const firsts = linked.filter(({ path, isMarked, reach }, n) =>
    linked.every((other, m) => {
      const [leadsHere, leadsThere] = [other.reach.has(path), reach.has(other.path)];
      if (isMarked || other.isMarked) return m >= n || !(leadsHere || leadsThere);
      return !leadsHere || (leadsThere && m >= n);
    }),
  );
  return [
    ...firsts.map(({ path, reach, isMarked }) => ({
      path,
      starts: reach.size,
      ...(isMarked && { isMarked }),
    })),
    ...paths.filter((path) => !firsts.some((first) => first.path === path)).map((path) => ({ path })),
  ];
}
