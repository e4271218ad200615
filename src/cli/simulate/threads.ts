import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { FightResult, FightStart } from '../../simulator/simulate.ts';
import type { AiMatch } from './worker.ts';

/** Most of what the AI makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;

/** Each thread takes the next fight when it is free. The results come in the order of `starts`. */
export async function* playOnThreads(
  script: URL,
  match: AiMatch,
  starts: readonly FightStart[],
  threads: number,
): AsyncGenerator<FightResult> {
  const workers = Array.from(
    { length: threads },
    () => new Worker(script, { workerData: match, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } }),
  );
  const results: Promise<FightResult>[] = [];
  const keepBusy = async (worker: Worker): Promise<void> => {
    const play = wrap<(start: FightStart) => FightResult>(nodeEndpoint(worker));
    while (results.length < starts.length) {
      results.push(play(starts[results.length]!));
      await results.at(-1);
    }
  };
  for (const worker of workers) void keepBusy(worker);
  try {
    for (const result of results) yield await result;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
