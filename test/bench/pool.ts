// Plays many games on several threads. A script runs itself as each worker.
import { Worker, parentPort } from 'node:worker_threads';

/** Most of what a game makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;

/** Gives each task's result, in the order in which they finish. */
export async function playOnWorkers(script, tasks, threads) {
  const [waiting, results] = [[...tasks], []];
  const keepBusy = async () => {
    const worker = new Worker(new URL(script), { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } });
    for (let task; (task = waiting.shift());) {
      worker.postMessage(task);
      results.push(await new Promise((resolve) => worker.once('message', resolve)));
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, tasks.length) }, keepBusy));
  return results;
}

export function serveTasks(play) {
  parentPort.on('message', async (task) => parentPort.postMessage(await play(task)));
}
