import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { DIFFICULTY_NAMES } from '../content/growth.ts';
import { readAllPieces } from '../generator/pieces/library.ts';
import { scoreOf } from '../jobs/payout.ts';
import { MOST_TIERS } from '../jobs/limits.ts';
import { tierAndCrew } from '../jobs/terms.ts';
import type { Season } from '../save/format/season.ts';
import { choiceOption, jsonOption, wholeNumberFrom } from './arguments.ts';
import { EXIT, Failure } from './failure.ts';
import { inPercent } from './figures.ts';
import { print, printError, printProgress } from './print.ts';
import { SEASON_BOTS } from './season/bots.ts';
import { seasonOnDisk } from './season/season-file.ts';
import type { SeasonMatch } from './season/worker.ts';
import { MOST_THREADS, playOnThreads } from './threads.ts';

const MOST_GAMES = 100_000;
/** As in a season's link. */
const LAST_SEED = 999_999_999;

interface Options extends Pick<SeasonMatch, 'bot' | 'difficulty'> {
  readonly tier: number;
  readonly crew?: string;
  readonly games: number;
  readonly seed: number;
  readonly threads?: number;
  readonly json?: boolean;
}

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** For each week that any season reached: the jobs taken and won, and the house's mean chance for them. */
function weeksOf(seasons: readonly Season[]): { jobs: number; won: number; chance: number }[] {
  return Array.from({ length: Math.max(...seasons.map(({ weeks }) => weeks.length)) }, (_, week) => {
    const jobs = seasons.flatMap(({ weeks }) => weeks[week]?.job ?? []);
    const chance = jobs.reduce((sum, job) => sum + job.chance / jobs.length, 0);
    return { jobs: jobs.length, won: jobs.filter(({ result }) => result === 'won').length, chance };
  });
}

function report(seasons: readonly Season[], lastWeek: number, json?: boolean): string[] {
  const [games, weeks] = [seasons.length, weeksOf(seasons)];
  const [finished, beaten, foreclosed, disbanded] = (
    ['finished', 'beaten', 'foreclosed', 'disbanded'] as const
  ).map((ending) => seasons.filter((season) => season.ending === ending).length);
  const medianScore = median(seasons.map(scoreOf));
  if (json) return [JSON.stringify({ games, finished, medianScore, beaten, foreclosed, disbanded, weeks })];
  const rows = [
    ['Seasons', games],
    ['Finished', `${finished} (${inPercent(finished! / games)})`],
    ['Fell short', `${beaten} at the last job, ${foreclosed} in debt, ${disbanded} with nobody left`],
    ['Median score', medianScore],
    ...weeks.map(({ jobs, won, chance }, week) => [
      week === lastWeek ? 'Last job' : `Week ${week + 1}`,
      jobs === 0 ? 'no job taken' : `won ${won} of ${jobs}, where the house gave ${inPercent(chance)}`,
    ]),
  ];
  return rows.map(([label, value]) => `${String(label).padEnd(15)}${value}`);
}

function chosenTerms(...given: Parameters<typeof tierAndCrew>): ReturnType<typeof tierAndCrew> {
  try {
    return tierAndCrew(...given);
  } catch (thrown) {
    throw new Failure(EXIT.badUsage, `error: ${(thrown as Error).message}`);
  }
}

async function run(
  file: string | undefined,
  { games, seed, bot, difficulty, tier, crew, threads, json }: Options,
): Promise<void> {
  const { rules, pack, library } = await seasonOnDisk(file);
  printError((pack?.problems ?? []).map(({ severity, message }) => `${severity}: ${message}`));
  await readAllPieces(library);
  const seeds = Array.from({ length: games }, (_, n) => seed + n);
  const script = new URL('season-worker.js', import.meta.url);
  const match: SeasonMatch = { file, bot, difficulty, ...chosenTerms(rules, tier, crew) };
  const seasons: Season[] = [];
  for await (const season of playOnThreads<number, Season>(
    script,
    match,
    seeds,
    threads ?? availableParallelism(),
  )) {
    seasons.push(season);
    printProgress(seasons.length < games ? `${seasons.length} of ${games} seasons` : '');
  }
  print(report(seasons, rules.weeks.length, json));
}

export function addSeason(program: Command): void {
  program
    .command('season')
    .description('have a bot play whole seasons of Jobs')
    .argument('[file]', "a season's YAML file (default: the game's own season)")
    .addOption(choiceOption('--bot <name>', 'who plays', Object.keys(SEASON_BOTS)).default('shrewd'))
    .option('--games <n>', 'how many seasons', wholeNumberFrom(1, MOST_GAMES), 10)
    .option('--seed <s>', "the first season's number; the others follow it", wholeNumberFrom(0, LAST_SEED), 1)
    .option('--tier <t>', 'each adds a rule to those before it', wholeNumberFrom(1, MOST_TIERS), 1)
    .option('--crew <name>', 'a starting crew (default: the bot hires its own)')
    .addOption(choiceOption('--difficulty <level>', 'as in the game', DIFFICULTY_NAMES).default('normal'))
    .option(
      '--threads <n>',
      'how many seasons to play at once (default: one for each core)',
      wholeNumberFrom(1, MOST_THREADS),
    )
    .addOption(jsonOption())
    .action(run);
}
