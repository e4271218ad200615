import { realpath } from 'node:fs/promises';
import type { Command } from 'commander';
import { Game } from '../game/game.ts';
import { readText } from '../level/text-file.ts';
import { readSave, writeSave } from '../save/save-file.ts';
import { setUpScenario } from '../save/setup.ts';
import { quoted, reasonOf } from '../tiled/problems.ts';
import { jsonOption, seedNumber } from './arguments.ts';
import { DISK, passed } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { savedNameOf, scenarioFor, withText } from './game-file.ts';
import { loadLinkedMaps } from './linked-maps.ts';
import { print, printError } from './print.ts';
import { stepErrorsOf } from './run/errors.ts';
import { playSteps } from './run/play-steps.ts';
import { type StepsFile, readSteps } from './run/read-steps.ts';
import type { StepReport } from './run/report.ts';
import { replaceSave, saveTargetOf } from './run/save-target.ts';
import { transcriptOf } from './run/transcript.ts';

interface RunOptions {
  readonly seed: number;
  readonly from?: string;
  readonly save?: string;
  readonly json?: boolean;
}

async function openSteps(path: string): Promise<StepsFile> {
  const bytes = await DISK.read(path).catch((thrown: unknown) => reasonOf(thrown));
  if (!bytes || typeof bytes === 'string')
    throw new Failure(EXIT.badFile, `error: ${path}: ${bytes ?? 'there is no such file'}.`);
  return readSteps(path, readText(path, bytes));
}

async function openGame(map: string, { seed, from }: RunOptions): Promise<Game> {
  const { scenario } = passed(await loadLinkedMaps(map));
  if (from === undefined) return new Game(scenario, savedNameOf(map), { seed, difficulty: 'normal' });
  return withText(from, async (text) => {
    const save = readSave(text);
    if (save.setup?.mapText !== undefined) return new Game(await scenarioFor(save, {}), save.map, save);
    const place = save.game.here.name;
    if (!scenario.levels.has(place))
      printError([
        `warning: ${from} was saved on ${quoted(place)}, to which ${map} does not lead, so the party is on the first map.`,
      ]);
    return new Game(setUpScenario(scenario, save.setup), savedNameOf(map), save);
  });
}

async function run(map: string, path: string, options: RunOptions): Promise<void> {
  const { from, save, json } = options;
  const file = await openSteps(path);
  const game = await openGame(map, options);
  const target = save === undefined ? undefined : await saveTargetOf(save);

  let before: StepReport | undefined;
  let hasFailed = false;
  for (const result of playSteps(game, file.steps)) {
    const { report } = result;
    print(json ? [JSON.stringify(report)] : transcriptOf(file.steps[report.step - 1], result, before));
    const errors = stepErrorsOf(file, result);
    printError(errors);
    hasFailed ||= errors.length > 0;
    before = report;
  }
  if (hasFailed) process.exitCode = EXIT.badFile;

  if (target === undefined) return;
  if (hasFailed && from !== undefined && target === (await realpath(from)))
    printError([`${from} is left as it was, since the run failed.`]);
  else await replaceSave(target, writeSave(game.save(Date.now())));
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('play a list of steps with the story running, and check what they expect')
    .argument('<map>', 'the Tiled map on which the game begins')
    .argument('<steps>', 'a YAML or JSON file')
    .option('--seed <n>', 'sets the dice of a new game', seedNumber, 1)
    .option('--from <save>', 'go on from a save, with its dice')
    .option('--save <file>', 'write a save at the end')
    .addOption(jsonOption())
    .action(run);
}
