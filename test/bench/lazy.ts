// npm run lazy -- [--goals reach,hold] [--players run,veteran] [--jobs N] [--first-seed N] [--threads N]
// Plays the same jobs with each lazy player and with the veteran as the party.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { drawJob } from '../../src/generator/job.ts';
import { GOALS } from '../../src/rules/state/names.ts';
import { ownSeason } from '../../src/jobs/scenario.ts';
import { isOver } from '../../src/rules/state/state.ts';
import { playMap } from '../../src/simulator/play-map.ts';
import { aiPlayer } from '../../src/simulator/players.ts';
import { LAZY_PLAYERS } from '../ai/lazy/players.ts';
import { startJob } from '../jobs/fight.ts';
import { sampleMatchup } from '../jobs/samples.ts';
import { playOnWorkers, serveTasks } from './pool.ts';

/** Points of wins by which no lazy player may lead the veteran. */
const MOST_LEAD = 10;
const PLAYERS = [...Object.keys(LAZY_PLAYERS), 'veteran'];

/** Even seeds start unseen where the goal allows it, and odd ones under fire. */
async function playJob(library, { goal, seed, players }) {
  const sample = sampleMatchup(ownSeason(library), seed);
  const job = drawJob(library.tables, seed, { goal, strength: sample.job.strength, unseen: seed % 2 === 0 });
  const { stage, start } = await startJob(library, job, sample.party);
  return players.map((player) => {
    const party = LAZY_PLAYERS[player] ?? aiPlayer('veteran');
    const { state } = playMap(stage, start, { party, enemy: aiPlayer() });
    return { goal, seed, player, unseen: job.unseen, won: state.phase === 'won', ended: isOver(state) };
  });
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  const text = (value) => ({ type: 'string', default: String(value) });
  const options = {
    goals: text(GOALS),
    players: text(PLAYERS),
    jobs: text(100),
    'first-seed': text(0),
    threads: text(availableParallelism()),
  };
  const { values } = parseArgs({ options });
  const names = (option, all) => {
    const chosen = [...new Set(values[option].split(','))];
    return chosen.every((name) => all.includes(name))
      ? chosen
      : refuse(`--${option} takes any of ${all.join()}.`);
  };
  const whole = (option, least) =>
    /^\d+$/.test(values[option]) && Number(values[option]) >= least
      ? Number(values[option])
      : refuse(`--${option} takes a whole number from ${least}.`);
  return {
    goals: names('goals', GOALS),
    players: names('players', PLAYERS),
    jobs: whole('jobs', 1),
    first: whole('first-seed', 0),
    threads: whole('threads', 1),
  };
}

function winsOf(results) {
  return results.filter(({ won }) => won).length;
}

function shareWords(results) {
  const share = winsOf(results) / results.length;
  const error = Math.sqrt((share * (1 - share)) / results.length);
  return `${(100 * share).toFixed(0)}% ± ${(100 * error).toFixed(1)}`;
}

async function run() {
  const { goals, players, jobs, first, threads } = readOptions();
  const tasks = goals.flatMap((goal) =>
    Array.from({ length: jobs }, (_, n) => ({ goal, seed: first + n, players })),
  );
  const results = (await playOnWorkers(import.meta.url, tasks, threads)).flat();
  const of = (wanted) =>
    results.filter((one) => Object.entries(wanted).every(([key, value]) => one[key] === value));
  const row = (name, ...cells) =>
    console.log(name.padEnd(14) + cells.map((cell) => String(cell).padStart(13)).join(''));
  row('Wins', 'Jobs', ...players);
  for (const goal of goals) {
    for (const [name, start] of [
      [goal],
      ['  unseen', { unseen: true }],
      ['  under fire', { unseen: false }],
    ]) {
      const columns = players.map((player) => of({ goal, player, ...start }));
      if (columns[0].length > 0) row(name, columns[0].length, ...columns.map(shareWords));
    }
  }
  row('Unfinished', goals.length * jobs, ...players.map((player) => of({ player, ended: false }).length));
  const { user, system } = process.cpuUsage();
  console.log(`${((user + system) / 1e6 / results.length).toFixed(2)} s of CPU a game.`);
  for (const goal of players.includes('veteran') ? goals : []) {
    for (const player of players) {
      const lead = (100 * (winsOf(of({ goal, player })) - winsOf(of({ goal, player: 'veteran' })))) / jobs;
      if (lead < MOST_LEAD) continue;
      console.log(
        `Missed: on ${goal}, ${player} wins ${lead.toFixed(0)} points more often than the veteran.`,
      );
      process.exitCode = 1;
    }
  }
}

if (isMainThread) await run();
else {
  const library = await piecesOnDisk('maps/pieces');
  serveTasks((task) => playJob(library, task));
}
