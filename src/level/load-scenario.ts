// A map, every map that its exits lead to, and their story.
import { isSameName } from '../adventure/adventure.ts';
import { namesIn } from '../adventure/story/conditions.ts';
import { Scenario } from '../adventure/scenario.ts';
import type { Script } from '../adventure/story/script.ts';
import type { Level } from '../rules/state/level.ts';
import { type MapFiles, isAbsolute, resolvePath } from '../tiled/files.ts';
import { type Problem, Problems, quoted } from '../tiled/problems.ts';
import { type LoadedMap, type RefusedMap, loadMap } from './load-map.ts';
import { loadStory } from './load-story.ts';
import type { LoadedPack } from './load-pack.ts';

const MOST_MAPS = 100;

interface Report {
  /** The first map, as `loadMap` gives it. */
  readonly first: LoadedMap | RefusedMap;
  /** Of all the maps and the story, errors first. */
  readonly problems: readonly Problem[];
  readonly files: readonly string[];
}

export interface LoadedScenario extends Report {
  readonly ok: true;
  readonly scenario: Scenario;
  /** By the scenario's names for them. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
}

/** A map's path from the first map's folder, without its extension: the same wherever the folder is kept. */
function placeOf(first: string, path: string): string {
  const [from, to] = [first.split('/').slice(0, -1), path.replace(/\.[^./]*$/, '').split('/')];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

function checkPlot({ plot, level }: LoadedMap, script: Script | undefined, problems: Problems): void {
  for (const { name, where, at } of plot.knots) {
    if (!script) problems.warn(where, `it names the knot ${quoted(name)}, but the map has no story.`, at);
    else if (!script.hasKnot(name)) problems.warn(where, `the story has no knot ${quoted(name)}.`, at);
  }
  // Without a story, `when` is another game's property.
  if (!script) return;
  for (const { where, text, fault } of plot.whens.values()) {
    if (fault) problems.error(where, `the property "when" is ${quoted(text)}, but ${fault}.`);
  }
  for (const { id, when } of level.features!.conditionals) {
    for (const name of plot.whens.has(id) ? namesIn(when) : []) {
      if (script.hasVariable(name) || script.hasKnot(name)) continue;
      problems.warn(
        plot.whens.get(id)!.where,
        `the property "when" names ${quoted(name)}, which is no variable or knot of the story.`,
      );
    }
  }
}

/** The one story that the maps name or, failing that, an ink file named after one that needs a story. */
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

/** The first map, and all that it leads to, by path. The first pack that any of them names serves them all. */
async function loadLinked(
  path: string,
  source: MapFiles,
  files: Set<string>,
  shared?: LoadedPack,
): Promise<Map<string, LoadedMap | RefusedMap>> {
  const loads = new Map([[path, loadMap(path, source, shared)]]);
  const results = new Map<string, LoadedMap | RefusedMap>();
  for (const [file, loading] of loads) {
    const loaded = await loading;
    if (loaded.ok && loaded.pack && !shared) return loadLinked(path, source, files, loaded.pack);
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

/** Bad input never throws: it comes back as problems. */
export async function loadScenario(
  path: string,
  source: MapFiles,
): Promise<LoadedScenario | (Report & { readonly ok: false })> {
  const problems = new Problems();
  const files = new Set<string>();
  const results = await loadLinked(path, source, files);
  const maps = new Map<string, LoadedMap>();
  const levels = new Map<string, Level>();
  for (const [file, loaded] of results) {
    if (!loaded.ok) continue;
    const exits = loaded.level.features!.exits.flatMap((exit) => {
      const { where, at } = loaded.plot.exits.get(exit.id)!;
      const next = resolvePath(file, exit.map);
      const there = results.get(next);
      if (!there)
        problems.warn(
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
    maps.set(placeOf(path, file), loaded);
    levels.set(placeOf(path, file), { ...loaded.level, features: { ...loaded.level.features!, exits } });
  }

  checkPacks([...maps.values()], problems);
  const story = await findStory([...maps.values()], source, problems, files);
  const script = story === undefined ? undefined : await loadStory(story, source.read, problems, files);
  if (!problems.anyError) for (const loaded of maps.values()) checkPlot(loaded, script, problems);

  const found = [...[...results.values()].flatMap((loaded) => loaded.problems), ...problems.list()];
  // Each map that names a broken pack tells of it.
  const all = [...new Map(found.map((problem) => [problem.message, problem])).values()];
  const errors = all.filter(({ severity }) => severity === 'error');
  const report = {
    first: results.get(path)!,
    problems: [...errors, ...all.filter((problem) => !errors.includes(problem))],
    files: [...files],
  };
  return errors.length > 0
    ? { ...report, ok: false }
    : { ...report, ok: true, maps, scenario: new Scenario(placeOf(path, path), levels, script) };
}
