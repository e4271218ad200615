import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

/** Most of what the AI makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;

export const MOST_THREADS = 256;

/** Each thread takes the next game when it is free. The results come in the order of `starts`. */
export async function* playOnThreads<Start, Result>(
  script: URL,
  match: object,
  starts: readonly Start[],
  threads: number,
): AsyncGenerator<Result> {
  const workers = Array.from(
    { length: Math.min(threads, starts.length) },
    () => new Worker(script, { workerData: match, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } }),
  );
  const results: Promise<Result>[] = [];
  const keepBusy = async (worker: Worker): Promise<void> => {
    const play = wrap(nodeEndpoint(worker)) as unknown as (start: Start) => Promise<Result>;
    while (results.length < starts.length) {
      results.push(play(starts[results.length]!));
      await results.at(-1);
    }
  };
  // A game that fails is reported in its turn, below.
  for (const worker of workers) keepBusy(worker).catch(() => undefined);
  try {
    for (const result of results) yield await result;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
