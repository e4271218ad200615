#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { reasonOf } from '../tiled/problems.ts';
import { addCheck } from './check.ts';
import { addContent } from './content.ts';
import { addExport } from './export.ts';
import { EXIT, Failure } from './failure.ts';
import { addGenerate } from './generate.ts';
import { addInit } from './init.ts';
import { addInspect } from './inspect.ts';
import { addOdds } from './odds.ts';
import { addPath } from './path.ts';
import { addPlay } from './play.ts';
import { COMMANDER_OUTPUT, printError } from './print.ts';
import { addReplay } from './replay.ts';
import { addRun } from './run.ts';
import { addSeason } from './season.ts';
import { addServe } from './serve.ts';
import { addSight } from './sight.ts';
import { addSimulate } from './simulate.ts';
import { addTalk } from './talk.ts';

/** Says what went wrong, never with a stack trace, and gives the exit status. */
function report(thrown: unknown): number {
  // Commander has already had its say.
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : EXIT.badUsage;
  printError(thrown instanceof Failure ? thrown.lines : [`error: ${reasonOf(thrown)}`]);
  return thrown instanceof Failure ? thrown.status : EXIT.badFile;
}

process.on('uncaughtException', (thrown: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no fault.
  process.exit(thrown.code === 'EPIPE' ? undefined : report(thrown));
});

const program = new Command('long-odds')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help for usage.')
  .configureOutput(COMMANDER_OUTPUT)
  .exitOverride();

addPlay(program);
addServe(program);
addInit(program);
addGenerate(program);
addCheck(program);
addExport(program);
addContent(program);
addTalk(program);
addRun(program);
addSight(program);
addPath(program);
addOdds(program);
addSimulate(program);
addSeason(program);
addReplay(program);
addInspect(program);

await program.parseAsync().catch((thrown: unknown) => {
  process.exitCode = report(thrown);
});
