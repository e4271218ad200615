// Plays many games on several threads. A script runs itself as each worker.
import { Worker, parentPort } from 'node:worker_threads';

/** Most of what a game makes is soon dropped, and a large heap for new objects is collected less often. */
const YOUNG_MB = 192;

/** Gives each task's result, in the order in which they finish. `onResult` hears of each at once. */
export async function playOnWorkers(script, tasks, threads, onResult) {
  const [waiting, results] = [[...tasks], []];
  const keepBusy = async () => {
    const worker = new Worker(new URL(script), { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB } });
    for (let task; (task = waiting.shift());) {
      worker.postMessage(task);
      const result = await new Promise((resolve) => worker.once('message', resolve));
      results.push(result);
      onResult?.(result);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(threads, tasks.length) }, keepBusy));
  return results;
}

export function serveTasks(play) {
  parentPort.on('message', async (task) => parentPort.postMessage(await play(task)));
}
