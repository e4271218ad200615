import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { reviewAdventure } from '../level/design/adventure-review.ts';
import { isAbout, reviewMap } from '../level/design/review.ts';
import { loadMap, type LoadedMap, type RefusedMap } from '../level/load-map.ts';
import type { ScenarioProblem } from '../level/load-scenario.ts';
import { problemCounts } from '../tiled/problems.ts';
import { jsonOption } from './arguments.ts';
import { DISK } from './disk.ts';
import { EXIT } from './failure.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { print } from './print.ts';
import { isSeasonFile, NO_MAP } from './season/season-file.ts';

/** A map with those that it leads to, and their story. */
interface Linked {
  /** By absolute path: the path as messages spell it, and the map if it is at hand. */
  readonly members: ReadonlyMap<string, { readonly path: string; readonly loaded?: LoadedMap | RefusedMap }>;
  /** Those that have not been listed yet. */
  problems: readonly ScenarioProblem[];
}

async function linkedTo(typed: string): Promise<Linked> {
  const scenario = await loadLinkedMaps(typed);
  const maps = scenario.ok ? [...scenario.maps.values()] : scenario.first.ok ? [scenario.first] : [];
  // A scenario with errors lists only its files. Any that the first map does not use itself may be a linked map.
  const others = scenario.ok ? [] : scenario.files.filter((file) => !scenario.first.files.includes(file));
  const members = [
    ...others.map((file) => ({ path: file })),
    ...maps.map((loaded) => ({ path: loaded.map.path, loaded })),
    { path: scenario.path, loaded: scenario.first },
  ];
  return {
    members: new Map(members.map((member) => [resolve(member.path), member])),
    problems: [
      ...scenario.problems,
      ...(scenario.ok ? reviewAdventure(scenario) : []),
      ...maps.flatMap(reviewMap),
    ],
  };
}

/** A map gets its own problems. Those of the story, and of linked maps that were not named, go to the first. */
async function problemsOf(
  linked: Linked,
  key: string,
  named: readonly string[],
): Promise<{ loaded: LoadedMap | RefusedMap; problems: ScenarioProblem[] }> {
  const member = linked.members.get(key)!;
  const loaded = member.loaded ?? (await loadMap(member.path, DISK));
  const others = named.flatMap((other) => (other === key ? [] : (linked.members.get(other)?.path ?? [])));
  const isOthers = (problem: ScenarioProblem): boolean => others.some((path) => isAbout(problem, path));
  const all = [
    ...(loaded.ok ? [] : loaded.problems),
    ...linked.problems.filter((problem) => !isOthers(problem)),
    ...(loaded.ok ? reviewMap(loaded) : []),
  ];
  linked.problems = linked.problems.filter(isOthers);
  const problems = [...new Map(all.map((problem) => [problem.message, problem])).values()];
  return { loaded, problems: problems.sort((a, b) => a.severity.localeCompare(b.severity)) };
}

function inWords(file: string, problems: readonly ScenarioProblem[]): string[] {
  const ofMaps = problemCounts(problems.filter(({ inStory }) => !inStory));
  const ofStory = problemCounts(problems.filter(({ inStory }) => inStory));
  const heading = [ofMaps, ofStory && `its story has ${ofStory}`].filter(Boolean).join('; ');
  const lines = problems.map(({ severity, message }) => `  ${severity}: ${message}`);
  return [`${file}: ${heading || 'ok'}`, ...lines];
}

async function check(files: readonly string[], { json }: { readonly json?: boolean }): Promise<void> {
  const keys = [...new Set(files.map((file) => resolve(file)))];
  const typed = (key: string): string => files.find((file) => resolve(file) === key)!;
  const homes = new Map<string, Linked>();
  for (const key of keys) {
    if (homes.has(key)) continue;
    const linked = await linkedTo(typed(key));
    homes.set(key, linked);
    for (const member of linked.members.keys()) homes.set(member, linked);
  }
  for (const key of keys) {
    const { loaded, ...found } = await problemsOf(homes.get(key)!, key, keys);
    const problems =
      !loaded.ok && isSeasonFile(key) && existsSync(key)
        ? [{ severity: 'error', message: `${typed(key)}: ${NO_MAP}` } as const]
        : found.problems;
    const [file, ok] = [typed(key), problems.every(({ severity }) => severity !== 'error')];
    if (!ok) process.exitCode = EXIT.badFile;
    print(json ? [JSON.stringify({ file, ok, ...loaded.counts, problems })] : inWords(file, problems));
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find errors and design mistakes in maps, the maps that they lead to and their story')
    .argument('<map...>', 'Tiled maps')
    .addOption(jsonOption())
    .action(check);
}
