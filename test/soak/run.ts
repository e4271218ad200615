// npm run soak -- [GAMES] [FIRST_SEED] [THREADS]
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';
import { BATCH, type Failure, soak } from './soak.ts';
import { rateError } from './forecasts.ts';
import { type Tally, count, linesOf } from './tally.ts';

const FOLDER = 'test-results/soak';
/** Most of what a game makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;

function report({ seed, fault, replay }: Failure): void {
  console.log(`Seed ${seed} failed: ${fault}`);
  if (!replay) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${seed}.replay.json`, replay);
  console.log(`Its replay is ${FOLDER}/${seed}.replay.json.\n`);
}

async function playBatch([from, to]: [number, number]): Promise<void> {
  const [tally, failures]: [Tally, Failure[]] = [{}, []];
  for (let seed = from; seed < to; seed++) {
    const failure = await soak(seed, tally);
    if (failure) failures.push(failure);
  }
  parentPort.postMessage({ tally, failures, games: to - from });
}

async function run(games = 200, first = 0, threads = availableParallelism()): Promise<void> {
  const total: Tally = {};
  let [next, played, failed] = [first, 0, 0];
  const keepBusy = async (): Promise<void> => {
    const worker = new Worker(new URL(import.meta.url), {
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    while (next < first + games) {
      const from = next;
      next = Math.min(first + games, (Math.floor(from / BATCH) + 1) * BATCH);
      worker.postMessage([from, next]);
      const result = await new Promise((resolve) => worker.once('message', resolve));
      for (const [what, times] of Object.entries(result.tally)) count(total, what, times);
      result.failures.forEach(report);
      [played, failed] = [played + result.games, failed + result.failures.length];
      if (played % 500 < result.games) console.log(`${played} games`);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, Math.ceil(games / BATCH)) }, keepBusy));
  const { user, system } = process.cpuUsage();
  console.log(linesOf(total).join('\n'));
  console.log(
    `${games} games, at ${((user + system) / 1e6 / games).toFixed(2)} s of CPU each; ${failed} failed.`,
  );
  console.log(
    `The likeliest results came ${rateError(total).toFixed(1)} standard deviations from their rate.`,
  );
  process.exitCode = failed > 0 || rateError(total) > 4 ? 1 : 0;
}

if (isMainThread) await run(...process.argv.slice(2).map(Number));
else parentPort.on('message', playBatch);
