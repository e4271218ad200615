// What the server and the page each make the same scenario from.
import type { Scenario } from '../adventure/scenario.ts';
import { type LoadedScenario, loadScenario } from '../level/load-scenario.ts';
import { setUpScenario } from '../save/setup.ts';
import { type MapFiles, withTextFile } from '../tiled/files.ts';
import { type Squads, squadSetup } from './squads.ts';

export interface FightMap {
  /** In maps/. */
  readonly file: string;
  /** A generated map, which is no file of the site's. */
  readonly text?: string;
}

/** It shows where everyone begins, as the rules do at the start of a pitched fight. */
export interface FightSetup extends FightMap {
  readonly squads: Squads;
  /** For each of the squads. */
  readonly clauses?: readonly string[];
}

/** `folder` is maps/, as `files` knows it. */
export async function loadFightMap(
  { file, text }: FightMap,
  folder: string,
  files: MapFiles,
): Promise<LoadedScenario> {
  const path = `${folder}/${file}`;
  const loaded = await loadScenario(path, text === undefined ? files : withTextFile(files, path, text));
  if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
  return loaded;
}

export function scenarioWith(map: Scenario, { squads, clauses }: Omit<FightSetup, keyof FightMap>): Scenario {
  return setUpScenario(map, {
    ...squadSetup(map.levels.get(map.first)!, squads),
    ...(clauses?.length && { clauses: { party: clauses, enemy: squads.enemy ? clauses : [] } }),
  });
}
