import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { readClauses } from '../content/content.ts';
import type { Level } from '../rules/state/level.ts';
import { AI_LEVELS, type AiLevel } from '../rules/state/names.ts';
import { Stage } from '../rules/state/stage.ts';
import {
  fightStarts,
  FightTotals,
  MOST_ROUNDS,
  playFight,
  type FightResult,
  type FightStart,
} from '../simulator/simulate.ts';
import { startChance } from '../simulator/start-chance.ts';
import { reasonOf } from '../tiled/problems.ts';
import { jsonOption, seedNumber, wholeNumberFrom } from './arguments.ts';
import { EXIT, Failure } from './failure.ts';
import { inPercent } from './figures.ts';
import { openMap } from './linked-maps.ts';
import { print, printProgress } from './print.ts';
import { playerChoice, playerFor, type PlayerChoice } from './script.ts';
import { presentLevel } from './simulate/present-level.ts';
import type { AiMatch } from './simulate/worker.ts';
import { MOST_THREADS, playOnThreads } from './threads.ts';

const MOST_GAMES = 1_000_000;
/** Characters. */
const BAR_WIDTH = 30;

interface Options {
  readonly games: number;
  readonly seed: number;
  readonly from?: string;
  readonly clauses?: string;
  readonly party?: PlayerChoice;
  readonly enemies?: PlayerChoice;
  readonly threads?: number;
  readonly json?: boolean;
}

function showProgress({ games, partyWins, enemyWins }: FightTotals, of: number): void {
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * games) / of)).padEnd(BAR_WIDTH, '░');
  const line = `${bar} ${games}/${of}  party ${partyWins}, enemies ${enemyWins}`;
  printProgress(games < of ? line : '');
}

function asJson(tally: FightTotals, chance: number): string {
  const { games, partyWins, enemyWins, draws, unfinished, rounds, shots, hits, expectedHits, friendlyHits } =
    tally;
  const meanRounds = rounds / games;
  return JSON.stringify({
    games,
    partyWins,
    enemyWins,
    draws,
    unfinished,
    meanRounds,
    shots,
    hits,
    expectedHits,
    friendlyHits,
    chance,
  });
}

function inWords(tally: FightTotals, chance: number): string[] {
  const { games, shots, hits, expectedHits, friendlyHits, variance, unfinished } = tally;
  const share = (count: number, of: number): string =>
    of === 0 ? '0' : `${count} (${inPercent(count / of)})`;
  const rows = {
    Games: games,
    'Win chance': `${inPercent(chance)} for the party, as forecast at the start`,
    'Party wins': share(tally.partyWins, games),
    'Enemy wins': share(tally.enemyWins, games),
    Draws: share(tally.draws, games),
    Unfinished: share(unfinished, games) + (unfinished > 0 ? `, stopped after ${MOST_ROUNDS} rounds` : ''),
    'Mean rounds': (tally.rounds / games).toFixed(1),
    Shots: shots,
    Hits: `${hits}, against ${expectedHits.toFixed(1)} ± ${Math.sqrt(variance).toFixed(1)} expected`,
    'Friendly hits': share(friendlyHits, shots),
  };
  return Object.entries(rows).map(([label, value]) => `${label.padEnd(15)}${value}`);
}

async function* resultsOn(
  level: Level,
  { games, seed, party, enemies, threads }: Options,
): AsyncGenerator<FightResult> {
  const starts = fightStarts(games, seed);
  // A script may remember earlier games, so it plays them all in turn.
  if (typeof party !== 'object' && typeof enemies !== 'object') {
    const script = new URL('simulate-worker.js', import.meta.url);
    const match: AiMatch = { level, party, enemy: enemies };
    return yield* playOnThreads<FightStart, FightResult>(
      script,
      match,
      starts,
      threads ?? availableParallelism(),
    );
  }
  const [stage, players] = [
    new Stage(level),
    { party: await playerFor(party), enemy: await playerFor(enemies) },
  ];
  for (const start of starts) yield playFight(stage, players, start);
}

function hasEnemies({ units }: Level): boolean {
  return units.some((unit) => unit.side === 'enemy');
}

async function levelToFightOn(map: string, options: Options): Promise<Level> {
  const { level: whole } = await openMap(map);
  if (!hasEnemies(whole))
    throw new Failure(EXIT.badFile, `error: ${map} has no enemies to fight. Add a Unit whose side is enemy.`);
  const level = await presentLevel(whole, map, options);
  if (hasEnemies(level)) return level;
  throw new Failure(EXIT.badFile, [
    `error: ${map} has no enemies in ${options.from ?? 'a new game'}: each has a "when" that does not hold.`,
    'Give --from a save in which the story has brought them on. Export one from the game, or write one with "long-odds run MAP STEPS --save FILE".',
  ]);
}

function withClauses(level: Level, written: string | undefined): Level {
  if (written === undefined) return level;
  try {
    return { ...level, clauses: { party: readClauses(level.content, written) } };
  } catch (thrown) {
    throw new Failure(EXIT.badUsage, `error: --clauses: ${reasonOf(thrown)}`);
  }
}

/** The forecast takes a script for a veteran. */
function levelOf(choice?: PlayerChoice): AiLevel | undefined {
  return typeof choice === 'object' ? 'veteran' : choice;
}

async function run(map: string, options: Options): Promise<void> {
  const { games, party, enemies, json } = options;
  const level = withClauses(await levelToFightOn(map, options), options.clauses);
  const tally = new FightTotals();
  for await (const result of resultsOn(level, options)) {
    if ('fault' in result) {
      const { turn, message } = result.fault;
      const choice = turn.side === 'party' ? party : enemies;
      const who = `${typeof choice === 'object' ? choice.path : 'the AI'} (${turn.side})`;
      printProgress('');
      throw new Failure(
        EXIT.badFile,
        `error: in game ${tally.games + 1}, round ${turn.round}, ${who} ${message}.`,
      );
    }
    tally.add(result.sums);
    showProgress(tally, games);
  }
  const chance = startChance(level, { party: levelOf(party), enemy: levelOf(enemies) });
  print(json ? [asJson(tally, chance)] : inWords(tally, chance));
}

export function addSimulate(program: Command): void {
  const players = `${AI_LEVELS.join(', ')}, or the path of a script (default: each unit's own ai, or veteran)`;
  program
    .command('simulate')
    .description(
      'play fights between the AI or scripts, each side told where the other began; the first turn alternates',
    )
    .argument('<map>', 'a Tiled map')
    .option('--games <n>', 'how many fights', wholeNumberFrom(1, MOST_GAMES), 20)
    .option('--seed <n>', 'for the dice', seedNumber, 1)
    .option('--from <save>', 'test each "when" on the story of this save (default: of a new game)')
    .option('--clauses <names>', 'for the party, with commas between them (default: those of the map)')
    .option('--party <player>', players, playerChoice)
    .option('--enemies <player>', players, playerChoice)
    .option(
      '--threads <n>',
      'how many fights to play at once (default: one for each core)',
      wholeNumberFrom(1, MOST_THREADS),
    )
    .addOption(jsonOption())
    .action(run);
}
