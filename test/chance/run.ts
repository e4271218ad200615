// npm run chance -- [--check] [--fights N] [--log FILE] [--threads N]
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';
import { chanceFrom } from '../../src/ai/chance/model.ts';
import { CHANCE_WEIGHTS } from '../../src/ai/chance/weights.ts';
import { piecesOnDisk } from '../../src/cli/generate.ts';
import { checkRows } from './check.ts';
import { fingerprintOf } from './fingerprint.ts';
import { learnWeights } from './learn.ts';
import { openLog } from './log.ts';
import { recordSample } from './record.ts';
import { learnSideBets, sideBetRows } from './side-bets.ts';

const ASSETS = { chance: 'assets/ai/chance.json', sideBets: 'assets/jobs/side-bets.json' };
const FIRST_SEED = { fit: 2_000_000, check: 3_000_000 };
const FIGHTS = { usual: 2000, least: 20, most: FIRST_SEED.check - FIRST_SEED.fit };
/** Most of what a fight makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;
const FIGHTS_PER_NOTICE = 200;

const library = await piecesOnDisk('maps/pieces');

function stop(message) {
  console.error(message);
  process.exit(2);
}

function wholeOption(name, text, least, most) {
  const value = Number(text);
  if (!Number.isInteger(value) || value < least || value > most)
    stop(`--${name} takes a whole number from ${least} to ${most}.`);
  return value;
}

/** In the order of their seeds, whichever thread played them and whatever the log already had. */
async function fightsOf(seeds, log, threads) {
  const played = new Map(log.fights.map((fight) => [fight.seed, fight]));
  const waiting = seeds.filter((seed) => !played.has(seed));
  let count = seeds.length - waiting.length;
  const keepBusy = async () => {
    const worker = new Worker(new URL(import.meta.url), {
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    while (waiting.length > 0) {
      worker.postMessage(waiting.shift());
      const [fight] = await once(worker, 'message');
      played.set(fight.seed, fight);
      log.add(fight);
      if (++count % FIGHTS_PER_NOTICE === 0) console.log(`${count} fights`);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, waiting.length) }, keepBusy));
  return seeds.map((seed) => played.get(seed));
}

function check(fights) {
  const rows = [
    ...checkRows(fights, (survey) => chanceFrom(survey, CHANCE_WEIGHTS)),
    ...sideBetRows(fights, CHANCE_WEIGHTS),
  ];
  for (const { text, missed } of rows) console.log(missed ? `${text}  MISSED` : text);
  const misses = rows.filter(({ missed }) => missed).length;
  console.log(`Targets missed: ${misses}. Each ± is a standard error.`);
  process.exitCode = misses > 0 ? 1 : 0;
}

function fit(fights, fingerprint) {
  const weights = learnWeights(fights);
  const write = (path, body) => writeFileSync(path, `${JSON.stringify(body, undefined, 2)}\n`);
  write(ASSETS.chance, { fingerprint, fights: fights.length, weights });
  write(ASSETS.sideBets, learnSideBets(fights, weights));
  console.log(
    `Fitted to ${fights.length} fights, of which ${fights.filter(({ won }) => won).length} were won.`,
  );
}

async function run() {
  const { values } = parseArgs({
    options: {
      check: { type: 'boolean' },
      fights: { type: 'string', default: String(FIGHTS.usual) },
      log: { type: 'string' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  });
  const length = wholeOption('fights', values.fights, FIGHTS.least, FIGHTS.most);
  const threads = wholeOption('threads', values.threads, 1, Infinity);
  const fingerprint = await fingerprintOf(library);
  const log = openLog(values.log, fingerprint);
  if (!log.fights) stop(`${values.log} was played with other rules, content or AI. Give --log a new file.`);
  const seeds = Array.from({ length }, (_, n) => FIRST_SEED[values.check ? 'check' : 'fit'] + n);
  (values.check ? check : fit)(await fightsOf(seeds, log, threads), fingerprint);
}

if (isMainThread) await run();
else parentPort.on('message', async (seed) => parentPort.postMessage(await recordSample(library, seed)));
