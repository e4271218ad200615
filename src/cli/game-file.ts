// A file made by the game, and the maps that it names.
import { existsSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { Option } from 'commander';
import type { Scenario } from '../adventure/scenario.ts';
import { setUpScenario } from '../save/setup.ts';
import { loadScenario } from '../level/load-scenario.ts';
import type { Save } from '../save/format/game.ts';
import { GENERATED_MAP } from '../save/format/setup.ts';
import { withTextFile } from '../tiled/files.ts';
import { reasonOf } from '../tiled/problems.ts';
import { DISK } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { atHome } from './home.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { mapPath } from './map-path.ts';

export interface GameFileOptions {
  readonly map?: string;
  readonly json?: boolean;
}

export function mapOption(): Option {
  return new Option('--map <map>', 'the map that the game began on, if it is not in maps/');
}

/** A file names its first map as `?map=` does. It is looked for in ./maps, here, and among the game's own. */
function findMap(name: string): string {
  const found = ['maps/', '', `${atHome('maps')}/`]
    .flatMap((folder) => ['tmj', 'tmx', 'json'].map((ending) => `${folder}${name}.${ending}`))
    .find((path) => existsSync(path));
  if (found === undefined) throw new Error(`its map "${name}" was not found. Name the file with --map.`);
  return found;
}

/** What a save calls a first map: one of the game's own as `?map=` does, and any other as `play` does. */
export function savedNameOf(map: string): string {
  const own = mapPath(relative(atHome('maps'), map));
  const path = own.startsWith('../') || isAbsolute(own) ? `./${mapPath(relative('.', map))}` : own;
  return path.replace(/\.[^./]*$/, '');
}

/** A generated map is in the file itself, and uses the game's own tilesets. */
export async function scenarioFor(
  { map: name, setup }: Pick<Save, 'map' | 'setup'>,
  { map }: GameFileOptions,
): Promise<Scenario> {
  const text = setup?.mapText;
  const generated = mapPath(atHome(`maps/${GENERATED_MAP}.tmj`));
  const loaded = await (text === undefined
    ? loadLinkedMaps(map ?? findMap(name))
    : loadScenario(generated, withTextFile({ read: DISK.read }, generated, text)));
  if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
  return setUpScenario(loaded.scenario, setup);
}

/** Whatever goes wrong in `use` ends the command with the file's name and the cause. */
export async function withText<Result>(
  file: string,
  use: (text: string) => Promise<Result>,
): Promise<Result> {
  try {
    const bytes = await DISK.read(file);
    if (!bytes) throw new Error('there is no such file.');
    return await use(new TextDecoder().decode(bytes));
  } catch (thrown) {
    throw new Failure(EXIT.badFile, `error: ${file}: ${reasonOf(thrown)}`);
  }
}
