import type { Command } from 'commander';
import { readReplay, verify } from '../save/replay.ts';
import { jsonOption } from './arguments.ts';
import { EXIT } from './failure.ts';
import { type GameFileOptions, mapOption, scenarioFor, withText } from './game-file.ts';
import { print } from './print.ts';

const OFFER = 'Open it from Load in the game to play from where it began.';

async function replay(file: string, options: GameFileOptions): Promise<void> {
  const { ok, commands, changes, ...verdict } = await withText(file, async (text) => {
    const recorded = readReplay(text);
    return verify(await scenarioFor(recorded, options), recorded);
  });
  const reason =
    ok || changes.length === 0
      ? verdict.reason
      : [`${verdict.reason}.`, ...changes, OFFER].join(' ').slice(0, -1);
  if (options.json) print([JSON.stringify({ ok, commands, reason })]);
  else print([ok ? `ok: ${commands} commands end in the recorded state.` : `Not as recorded: ${reason}.`]);
  if (!ok) process.exitCode = EXIT.badFile;
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('replay a recorded game and verify its end state')
    .argument('<file>', 'a replay exported from the game')
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(replay);
}
