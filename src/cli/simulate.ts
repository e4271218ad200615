import type { Command } from 'commander';
import { MOST_ROUNDS, FightTotals, simulate } from '../simulator/simulate.ts';
import { PlayerFault } from '../simulator/players.ts';
import { AI_LEVELS } from '../rules/state/names.ts';
import { Stage } from '../rules/state/stage.ts';
import { jsonOption, seedNumber, wholeNumberFrom } from './arguments.ts';
import { openMap } from './disk.ts';
import { EXIT, Failure } from './failure.ts';
import { inPercent, print, printable } from './print.ts';
import { type PlayerChoice, playerChoice, playerFor } from './script.ts';

const MOST_GAMES = 1_000_000;
/** Characters. */
const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\u001B[K';

interface Options {
  readonly games: number;
  readonly seed: number;
  readonly party?: PlayerChoice;
  readonly enemies?: PlayerChoice;
  readonly json?: boolean;
}

function showProgress({ games, partyWins, enemyWins }: FightTotals, of: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '█'.repeat(Math.floor((BAR_WIDTH * games) / of)).padEnd(BAR_WIDTH, '░');
  const line = `${bar} ${games}/${of}  party ${partyWins}, enemies ${enemyWins}`;
  process.stderr.write(CLEAR_LINE + (games < of ? line : ''));
}

function asJson(tally: FightTotals): string {
  const { games, partyWins, enemyWins, unfinished, rounds, shots, hits, expectedHits, friendlyHits } = tally;
  const meanRounds = rounds / games;
  return JSON.stringify({
    games,
    partyWins,
    enemyWins,
    unfinished,
    meanRounds,
    shots,
    hits,
    expectedHits,
    friendlyHits,
  });
}

function inWords(tally: FightTotals): string[] {
  const { games, shots, hits, expectedHits, friendlyHits, variance, unfinished } = tally;
  const share = (count: number, of: number): string =>
    of === 0 ? '0' : `${count} (${inPercent(count / of)})`;
  const rows = {
    Games: games,
    'Party wins': share(tally.partyWins, games),
    'Enemy wins': share(tally.enemyWins, games),
    Unfinished: share(unfinished, games) + (unfinished > 0 ? `, stopped after ${MOST_ROUNDS} rounds` : ''),
    'Mean rounds': (tally.rounds / games).toFixed(1),
    Shots: shots,
    Hits: `${hits}, against ${expectedHits.toFixed(1)} ± ${Math.sqrt(variance).toFixed(1)} expected`,
    'Friendly hits': share(friendlyHits, shots),
  };
  return Object.entries(rows).map(([label, value]) => `${label.padEnd(15)}${value}`);
}

function failureFor({ turn, message }: PlayerFault, choice?: PlayerChoice): Failure {
  const { side, game, round } = turn!;
  const who = typeof choice === 'object' ? choice.path : 'the AI';
  return new Failure(
    EXIT.badFile,
    printable(`error: in game ${game}, round ${round}, ${who} (${side}) ${message}.`),
  );
}

async function run(map: string, { games, seed, party, enemies, json }: Options): Promise<void> {
  const { level } = await openMap(map);
  if (!level.units.some((unit) => unit.side === 'enemy'))
    throw new Failure(
      EXIT.badFile,
      `error: ${printable(map)} has no enemies to fight. Add a Unit whose side is enemy.`,
    );
  const players = { party: await playerFor(party), enemy: await playerFor(enemies) };
  let tally = new FightTotals();
  showProgress(tally, games);
  try {
    for (tally of simulate(new Stage(level), players, games, seed)) showProgress(tally, games);
  } catch (thrown) {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    throw thrown instanceof PlayerFault
      ? failureFor(thrown, thrown.turn?.side === 'party' ? party : enemies)
      : thrown;
  }
  print(json ? [asJson(tally)] : inWords(tally));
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
    .option('--party <player>', players, playerChoice)
    .option('--enemies <player>', players, playerChoice)
    .addOption(jsonOption())
    .action(run);
}
