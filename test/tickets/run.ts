// npm run tickets -- [--check] [--count N] [--games N] [--log FILE] [--threads N]
// Tries daily tickets and writes those that are fit, or checks a year of them on other dice.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { median } from '../../src/cli/season.ts';
import { seasonOnDisk } from '../../src/cli/season/season-file.ts';
import { playOnWorkers, serveTasks } from '../bench/pool.ts';
import { ticketsFingerprint } from './fingerprint.ts';
import { handicapFor, playTicket } from './handicap.ts';

const ASSET = 'assets/jobs/tickets.json';
const FIRST_SEED = 4_000_000;
/** Far from the dice on which tickets are tried. */
const FIRST_CHECK_DICE = 1000;
const WINS = [0.2, 0.7];
const LEAST_WITHIN = 0.9;

const scenario = await seasonOnDisk();

async function play({ seed, ticket, games }) {
  if (!ticket) return handicapFor(scenario, seed);
  const played = [];
  for (let n = 0; n < games; n++) played.push(await playTicket(scenario, ticket, FIRST_CHECK_DICE + n));
  return { seed, games: played };
}

/** In the order of the tasks, whichever thread played them and whatever the log already had. */
async function resultsOf(tasks, { log, threads }) {
  const lines = (log && existsSync(log) && readFileSync(log, 'utf8').match(/.+/g)) || [];
  const results = new Map(lines.map((line) => JSON.parse(line)).map((result) => [result.seed, result]));
  const waiting = tasks.filter(({ seed }) => !results.has(seed));
  await playOnWorkers(import.meta.url, waiting, Number(threads), (result) => {
    results.set(result.seed, result);
    if (log) appendFileSync(log, `${JSON.stringify(result)}\n`);
  });
  return tasks.map(({ seed }) => results.get(seed));
}

async function write(options) {
  const tickets = [];
  for (let next = FIRST_SEED; tickets.length < Number(options.count);) {
    const tasks = Array.from({ length: Number(options.count) - tickets.length }, () => ({ seed: next++ }));
    for (const { seed, handicap } of await resultsOf(tasks, options))
      if (handicap !== undefined) tickets.push([seed, handicap]);
  }
  const fingerprint = await ticketsFingerprint(scenario, tickets);
  writeFileSync(ASSET, `${JSON.stringify({ fingerprint, tickets })}\n`);
  console.log(`Kept ${tickets.length} of ${tickets.at(-1)[0] - FIRST_SEED + 1} tickets.`);
}

async function check(options) {
  const { tickets } = JSON.parse(readFileSync(ASSET, 'utf8'));
  const tasks = tickets.map((ticket) => ({ seed: ticket[0], ticket, games: Number(options.games) }));
  const results = await resultsOf(tasks, options);
  const shares = results.map(({ games }) => games.filter(({ won }) => won).length / games.length);
  const [under, over] = [
    shares.filter((share) => share < WINS[0]),
    shares.filter((share) => share > WINS[1]),
  ];
  const within = shares.length - under.length - over.length;
  const turns = results.flatMap(({ games }) => games.map((game) => game.turns));
  console.log(
    `Of ${shares.length} tickets, ${within} were won 20 to 70% of the time, ${under.length} less and ${over.length} more.`,
  );
  console.log(
    `The median ticket was won ${Math.round(100 * median(shares))}% of the time, and the median game had ${median(turns)} turns.`,
  );
  if (within < LEAST_WITHIN * shares.length) process.exitCode = 1;
}

if (isMainThread) {
  const text = (value) => ({ type: 'string', default: String(value) });
  const { values } = parseArgs({
    options: {
      check: { type: 'boolean' },
      count: text(31),
      games: text(30),
      threads: text(availableParallelism()),
      log: { type: 'string' },
    },
  });
  await (values.check ? check : write)(values);
} else serveTasks(play);
