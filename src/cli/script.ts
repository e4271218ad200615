// From what `--party` or `--enemies` was given to a player: the AI at a level, or a JavaScript module.
import { existsSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Script, createContext } from 'node:vm';
import { InvalidArgumentError } from 'commander';
import type { Player } from '../ai/decide.ts';
import { plain } from '../level/values.ts';
import { AI_LEVELS, type AiLevel } from '../rules/state/names.ts';
import { PlayerFault, type PlayerScript, aiPlayer, scriptPlayer } from '../simulator/players.ts';
import { EXIT, Failure } from './failure.ts';
import { redirectConsole } from './print.ts';

/** Seconds that a script may take over one command. */
const TIME_LIMIT = 10;

export type PlayerChoice = AiLevel | { readonly path: string };

/** A word that is neither a level nor a file is taken for a misspelt level, unless it looks like a path. */
export function playerChoice(typed: string): PlayerChoice {
  const level = AI_LEVELS.find((known) => known === plain(typed));
  if (level) return level;
  if (/[./\\]/.test(typed) || existsSync(typed)) return { path: typed };
  throw new InvalidArgumentError(`Choose from ${AI_LEVELS.join(', ')}, or give the path of a script.`);
}

/** What was thrown, with the line of the script that it came through. */
function thrownWords(thrown: unknown, url: string): string {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const line = /^:(\d+)/.exec(stack.split(url)[1] ?? '')?.[1];
  return `${String(thrown)}${line ? ` (line ${line})` : ''}`;
}

/** Only `vm` can stop code that never returns. It is no sandbox: a script can do all that Node can. */
function guarded(script: PlayerScript, url: string): PlayerScript {
  const [call, context] = [new Script('call()'), createContext({})];
  return (view) => {
    context.call = () => script(view);
    try {
      return call.runInContext(context, { timeout: TIME_LIMIT * 1000, displayErrors: false }) as unknown;
    } catch (thrown) {
      const isLate = (thrown as NodeJS.ErrnoException | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw new PlayerFault(
        isLate ? `gave no command in ${TIME_LIMIT} seconds` : `threw ${thrownWords(thrown, url)}`,
      );
    }
  };
}

async function loadScript(path: string): Promise<PlayerScript> {
  const failure = (why: string): Failure => new Failure(EXIT.badFile, `error: ${path} ${why}`);
  if (!existsSync(path) || !statSync(path).isFile()) throw failure('is not a file.');
  // What a script logs must not get in among the results.
  redirectConsole();
  const url = pathToFileURL(path).href;
  const module = (await import(/* @vite-ignore */ url).catch((thrown: unknown) => {
    throw failure(`cannot be loaded: ${thrownWords(thrown, url)}`);
  })) as { default?: unknown };
  if (typeof module.default === 'function') return guarded(module.default as PlayerScript, url);
  const fault = 'default' in module ? 'has a default export that is not a function' : 'has no default export';
  throw failure(`${fault}. Write: export default function (view) { … }`);
}

export async function playerFor(choice?: PlayerChoice): Promise<Player> {
  return typeof choice === 'object' ? scriptPlayer(await loadScript(choice.path)) : aiPlayer(choice);
}
