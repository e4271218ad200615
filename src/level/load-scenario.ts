// A map, every map that its exits or its story lead to, and their story.
import { isSameName } from '../adventure/adventure.ts';
import { Scenario } from '../adventure/scenario.ts';
import type { Level } from '../rules/state/level.ts';
import { type MapFiles, isAbsolute, resolvePath } from '../tiled/files.ts';
import { type Problem, Problems, quoted } from '../tiled/problems.ts';
import { type LoadedMap, type RefusedMap, loadMap } from './load-map.ts';
import { checkCalls } from './story-checks/calls.ts';
import { checkItems } from './story-checks/items.ts';
import { checkLinks } from './story-checks/links.ts';
import { loadEndingPictures } from './ending-pictures.ts';
import { type LoadedStory, loadStory } from './load-story.ts';
import type { LoadedPack } from './load-pack.ts';
import type { TitleArt } from './media/title-art.ts';
import { checkUnitNames } from './story-checks/units.ts';

const MOST_MAPS = 100;

export interface ScenarioProblem extends Problem {
  /** It is in an ink file, not in a map. */
  readonly inStory?: true;
}

interface Report {
  /** The first map, as `loadMap` gives it. */
  readonly first: LoadedMap | RefusedMap;
  /** Of all the maps and the story, errors first. */
  readonly problems: readonly ScenarioProblem[];
  readonly files: readonly string[];
}

export interface LoadedScenario extends Report {
  readonly ok: true;
  /** False when an Exit or the story leads to a map that is missing. That is an error, but the other maps can be played. */
  readonly isWhole: boolean;
  readonly scenario: Scenario;
  /** By the scenario's names for them. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  /** The designer's own ending pictures, by the story's names for them. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  readonly titleArt: TitleArt;
  readonly story?: LoadedStory;
}

/** A map's path from the first map's folder, without its extension: the same wherever the folder is kept. */
function placeOf(first: string, path: string): string {
  const [from, to] = [first.split('/').slice(0, -1), path.replace(/\.[^./]*$/, '').split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

/** The story that the maps name. If none does, the ink file beside a map that has a knot or a `when`. */
async function findStory(
  maps: readonly LoadedMap[],
  { read }: MapFiles,
  problems: Problems,
  files: Set<string>,
): Promise<string | undefined> {
  const stories = new Set(
    maps.flatMap(({ map, plot }) =>
      /\.ink$/i.test(plot.story ?? '') ? [resolvePath(map.path, plot.story!)] : [],
    ),
  );
  for (const { map, plot } of stories.size === 0 ? maps : []) {
    if (plot.knots.length + plot.whens.size === 0) continue;
    const beside = map.path.replace(/\.[^./]*$/, '.ink');
    files.add(beside);
    if (await read(beside).catch(() => undefined)) stories.add(beside);
  }
  if (stories.size > 1) {
    problems.error(
      maps[0]!.map.path,
      `linked maps share one story, but these have ${[...stories].join(' and ')}. Name one in each map's "story", and INCLUDE the rest in it.`,
    );
  }
  return [...stories][0];
}

/** The paths of the maps that the story travels to. One without an extension takes the first map's. */
function destinationsIn({ calls }: LoadedStory, first: string): string[] {
  return calls.flatMap(({ name, values: [map] }) => {
    if (name !== 'travel' || typeof map !== 'string' || isAbsolute(map)) return [];
    return resolvePath(first, /\.[^./]*$/.test(map) ? map : map + (/\.[^./]*$/.exec(first)?.[0] ?? ''));
  });
}

/** These maps, and all that they lead to, by path. The first pack that any of them names serves them all. */
async function loadLinked(
  paths: readonly string[],
  source: MapFiles,
  files: Set<string>,
  shared?: LoadedPack,
): Promise<Map<string, LoadedMap | RefusedMap>> {
  const loads = new Map(paths.map((path) => [path, loadMap(path, source, shared)]));
  const results = new Map<string, LoadedMap | RefusedMap>();
  for (const [file, loading] of loads) {
    const loaded = await loading;
    if (loaded.ok && loaded.pack && !shared) return loadLinked(paths, source, files, loaded.pack);
    results.set(file, loaded);
    for (const used of loaded.files) files.add(used);
    for (const { name } of loaded.ok ? loaded.plot.exits.values() : []) {
      const next = resolvePath(file, name);
      if (loads.has(next) || isAbsolute(name) || loads.size >= MOST_MAPS) continue;
      files.add(next);
      if (await source.read(next).catch(() => undefined)) loads.set(next, loadMap(next, source, shared));
    }
  }
  return results;
}

function checkPacks([first, ...others]: readonly LoadedMap[], problems: Problems): void {
  problems.addAll(first?.pack?.problems ?? []);
  for (const { map, pack } of others) {
    if (pack !== first!.pack)
      problems.error(
        map.path,
        `linked maps share one pack, but these have ${first!.pack?.path} and ${pack?.path}. Name the same in each map's "content".`,
      );
  }
}

function ofStory(problems: Problems): ScenarioProblem[] {
  return problems.list().map((problem) => ({ ...problem, inStory: true }));
}

/** Bad input never throws: it comes back as problems. */
export function loadScenario(path: string, source: MapFiles): ReturnType<typeof loadWith> {
  return loadWith(path, [], source);
}

/** `others` are maps that only the story leads to. */
async function loadWith(
  path: string,
  others: readonly string[],
  source: MapFiles,
): Promise<LoadedScenario | (Report & { readonly ok: false })> {
  const [problems, deadEnds] = [new Problems(), new Problems()];
  const files = new Set<string>();
  const results = await loadLinked([path, ...others], source, files);
  const maps = new Map<string, LoadedMap>();
  const levels = new Map<string, Level>();
  for (const [file, loaded] of results) {
    if (!loaded.ok) continue;
    const exits = loaded.level.features!.exits.flatMap((exit) => {
      const { where, at } = loaded.plot.exits.get(exit.id)!;
      const next = resolvePath(file, exit.map);
      const there = results.get(next);
      if (!there)
        deadEnds.error(
          where,
          `this Exit leads to ${quoted(exit.map)}, which ${results.size >= MOST_MAPS ? `is beyond the limit of ${MOST_MAPS} maps` : 'is missing'}.`,
          at,
        );
      else if (
        there.ok &&
        exit.start !== undefined &&
        !there.level.features!.starts.some(({ name }) => isSameName(name, exit.start!))
      ) {
        problems.warn(where, `${next} has no Start named ${quoted(exit.start)}.`, at);
      }
      return there ? [{ ...exit, map: placeOf(path, next) }] : [];
    });
    const place = placeOf(path, file);
    const units = loaded.level.units.map((unit) => ({ ...unit, id: unit.id && place + unit.id }));
    maps.set(place, loaded);
    levels.set(place, { ...loaded.level, units, features: { ...loaded.level.features!, exits } });
  }

  const linked = [...maps.values()];
  checkPacks(linked, problems);
  const [inInk, deadEndsInInk] = [new Problems(), new Problems()];
  const storyPath = await findStory(linked, source, problems, files);
  const story = storyPath === undefined ? undefined : await loadStory(storyPath, source.read, inInk, files);
  const unlinked: string[] = [];
  for (const next of new Set(story && results.size < MOST_MAPS ? destinationsIn(story, path) : [])) {
    if (maps.has(placeOf(path, next)) || results.has(next)) continue;
    if (await source.read(next).catch(() => undefined)) unlinked.push(next);
  }
  if (unlinked.length > 0) return loadWith(path, [...others, ...unlinked].slice(0, MOST_MAPS), source);
  const pictures = story
    ? await loadEndingPictures(story, path, source.read, inInk, files)
    : new Map<string, Uint8Array>();
  const first = results.get(path)!;
  const titleArt =
    first.ok && (first.presentation.picture ?? first.presentation.icon)
      ? await (await import('./media/title-art.ts')).loadTitleArt(first, source.read, problems, files)
      : {};
  if (!inInk.anyError) for (const loaded of linked) checkLinks(loaded, story, problems);
  // A map that could not be read may have the door, the unit or the item.
  if (maps.size === results.size) {
    checkUnitNames(linked, problems);
    if (story) checkCalls(story, maps, inInk, deadEndsInInk);
    if (!inInk.anyError) checkItems(story, linked, problems, inInk);
  }

  const found: ScenarioProblem[] = [
    ...[...results.values()].flatMap((loaded) => loaded.problems),
    ...problems.list(),
    ...ofStory(inInk),
  ];
  // Each map that names a broken pack tells of it.
  const all = [...new Map(found.map((problem) => [problem.message, problem])).values()];
  const errors = all.filter(({ severity }) => severity === 'error');
  const unreached = [...deadEnds.list(), ...ofStory(deadEndsInInk)];
  const report = {
    first,
    problems: [...errors, ...unreached, ...all.filter((problem) => !errors.includes(problem))],
    files: [...files],
  };
  return errors.length > 0
    ? { ...report, ok: false }
    : {
        ...report,
        ok: true,
        isWhole: unreached.length === 0,
        maps,
        pictures,
        titleArt,
        story,
        scenario: new Scenario(placeOf(path, path), levels, story?.script),
      };
}
