import { existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { beginAdventure } from '../adventure/act.ts';
import { Scenario } from '../adventure/scenario.ts';
import { suggestion } from '../content/near-miss.ts';
import { generateJob, type GeneratedMap } from '../generator/generate.ts';
import { drawJob, JOB_STRENGTH, type JobOptions } from '../generator/job.ts';
import { openPieces, type PieceLibrary } from '../generator/pieces/library.ts';
import { isAlwaysDark } from '../generator/tables.ts';
import { clamp } from '../geometry/point.ts';
import { houseChance } from '../jobs/job-maps.ts';
import { loadMap, type LoadedMap } from '../level/load-map.ts';
import type { LoadedPack } from '../level/load-pack.ts';
import { plain } from '../level/values.ts';
import { GOALS } from '../rules/state/names.ts';
import { relativePath } from '../tiled/files.ts';
import { choiceOption, jsonOption, numberFrom, seedNumber } from './arguments.ts';
import { DISK, passed } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { atHome } from './home.ts';
import { mapPath } from './map-path.ts';
import { print, printError } from './print.ts';
import { PROJECT_FILE, projectFile } from './project/project-file.ts';

/** The range of `odds`. */
const ODDS = { least: 0.05, most: 0.97 } as const;

interface GenerateOptions extends Pick<JobOptions, 'setting' | 'goal' | 'strength'> {
  readonly seed: number;
  readonly time?: string;
  readonly start?: string;
  readonly pieces?: string;
  readonly json?: boolean;
}

/** The game's own pieces, unless a folder is named. */
export function piecesOnDisk(
  folder: string = atHome('maps/pieces'),
  pack?: LoadedPack,
): Promise<PieceLibrary> {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  // Without a project, whose defaults could make one seed differ between machines.
  return openPieces(
    { read: DISK.read },
    mapPath(resolve(folder)),
    paths.map((path) => path.replaceAll(sep, '/')),
    pack,
  );
}

function refuse(path: string, cause: string): never {
  throw new Failure(EXIT.badFile, `error: ${path}: ${cause}`);
}

/** The tilesets and their images, by their paths beside `out`. One that is there already must be the same. */
function filesBeside(out: string, { path }: GeneratedMap, loaded: LoadedMap): [string, Uint8Array][] {
  return loaded.files
    .filter((file) => file !== path)
    .flatMap((file) => {
      const from = relativePath(path, file);
      if (from.startsWith('../')) refuse(file, 'it must be in the folder that holds the folder of pieces.');
      const [copy, bytes] = [join(dirname(out), from), readFileSync(file)];
      if (!existsSync(copy)) return [[copy, bytes] as [string, Uint8Array]];
      if (!bytes.equals(readFileSync(copy)))
        printError([`warning: ${copy} differs from the generator's, and is left as it is.`]);
      return [];
    });
}

async function generate(out: string, options: GenerateOptions): Promise<void> {
  const { seed, setting, goal, strength, time, start } = options;
  if (!/\.(tmj|json)$/i.test(out)) throw new Failure(EXIT.badUsage, 'error: name a map that ends in .tmj.');
  if (existsSync(out)) refuse(out, 'it is there already. Name a new file, or delete that one.');
  const library = await piecesOnDisk(options.pieces);
  const settings = Object.keys(library.tables.settings);
  const known = settings.find((name) => plain(name) === plain(setting ?? ''));
  if (setting !== undefined && !known)
    throw new Failure(
      EXIT.badUsage,
      `error: there is no setting "${setting}". ${suggestion(setting, settings)}`,
    );
  const [night, unseen] = [time ? time === 'night' : undefined, start ? start === 'unseen' : undefined];
  const job = drawJob(library.tables, seed, { setting: known, goal, strength, night, unseen });
  const map = await generateJob(library, job);
  const loaded = passed(await loadMap(map.path, map.files));

  const files: [string, string | Uint8Array][] = [...filesBeside(out, map, loaded), [out, `${map.text}\n`]];
  if (!(await DISK.findProject?.(mapPath(out)))) {
    const project = projectFile(process.execPath, realpathSync(process.argv[1]!), loaded.level.content);
    files.push([join(dirname(out), PROJECT_FILE), `${JSON.stringify(project, undefined, 2)}\n`]);
  }
  for (const [path, body] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, body, { flag: 'wx' });
  }
  const objectives = (loaded.level.objectives ?? []).map(({ name }) => name);
  const scenario = new Scenario(out, new Map([[out, loaded.level]]));
  const chance = houseChance(scenario.stage(out), beginAdventure(scenario, job.seed).adventure.state);
  const odds = clamp(Math.round(100 * chance) / 100, ODDS.least, ODDS.most);
  const isDark = isAlwaysDark(library.tables.settings[job.setting]!);
  const light = isDark ? 'in the dark' : job.night ? 'by night' : 'by day';
  const words = [
    `Wrote ${out}${files.length > 1 ? `, and ${files.length - 1} files that it needs` : ''}.`,
    `${job.title} (${job.setting}), ${light}, ${job.unseen ? 'unseen' : 'under fire'}: ${objectives.join('; ')}.`,
    `The house gives its party a ${Math.round(100 * odds)}% chance.`,
  ];
  print(options.json ? [JSON.stringify({ file: out, goal: job.goal, odds, job })] : words);
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write a job as a Tiled map, with its tilesets beside it; no file is replaced')
    .argument('<out>', 'a new .tmj file')
    .option('--seed <s>', 'decides whatever no other option does', seedNumber, 1)
    .option('--setting <name>', 'such as farmland, mine, railway or pass')
    .addOption(choiceOption('--goal <goal>', 'what the party is there to do', GOALS))
    .addOption(choiceOption('--time <time>', 'when it happens', ['day', 'night']))
    .addOption(choiceOption('--start <start>', 'how the party begins', ['unseen', 'under-fire']))
    .option(
      '--strength <n>',
      'of the enemy, in gunhands or their like',
      numberFrom(JOB_STRENGTH.least, JOB_STRENGTH.most),
    )
    .option('--pieces <dir>', "a folder of pieces to use instead of the game's")
    .addOption(jsonOption())
    .action(generate);
}
