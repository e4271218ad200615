import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { loadRealm } from '../level/load-realm.ts';
import { readReplay, verify } from '../save/replay.ts';
import { reasonOf } from '../tiled/problems.ts';
import { jsonOption } from './arguments.ts';
import { DISK } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { print, printable } from './print.ts';

/** A replay names its first map as `?map=` does. It is looked for in ./maps, here, and among the game's own. */
function findMap(name: string): string {
  const folders = [
    'maps/',
    '',
    ...['../maps/', '../../maps/'].map((up) => fileURLToPath(new URL(up, import.meta.url))),
  ];
  const found = folders
    .flatMap((folder) => ['tmj', 'tmx', 'json'].map((ending) => `${folder}${name}.${ending}`))
    .find((path) => existsSync(path));
  if (found === undefined)
    throw new Error(`its map "${printable(name)}" was not found. Name the file with --map.`);
  return found;
}

async function replay(
  file: string,
  options: { readonly map?: string; readonly json?: boolean },
): Promise<void> {
  let verdict;
  try {
    const bytes = await DISK.read(file);
    if (!bytes) throw new Error('there is no such file.');
    const recorded = readReplay(new TextDecoder().decode(bytes));
    const loaded = await loadRealm((options.map ?? findMap(recorded.map)).replaceAll('\\', '/'), DISK);
    if (!loaded.ok) throw new Error(loaded.problems[0]!.message);
    verdict = verify(loaded.realm, recorded);
  } catch (thrown) {
    throw new Failure(EXIT.badFile, `error: ${file}: ${reasonOf(thrown)}`);
  }
  const { ok, commands, reason } = verdict;
  if (options.json) print([JSON.stringify({ ok, commands, reason })]);
  else print([ok ? `ok: ${commands} commands end in the recorded state.` : `Not as recorded: ${reason}.`]);
  if (!ok) process.exitCode = EXIT.badFile;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('replay a recorded game and verify its end state')
    .argument('<file>', 'a replay exported from the game')
    .option('--map <map>', 'the map that the game began on, if it is not in maps/')
    .addOption(jsonOption())
    .action(replay);
}
