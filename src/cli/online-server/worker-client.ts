import { Worker } from 'node:worker_threads';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { RoomServices } from '../../online/server/services.ts';
import type { Level } from '../../rules/state/level.ts';
import type { ServeWorkerApi } from './worker.ts';

export type ServeWorker = Pick<RoomServices, 'decide' | 'forget'> & Pick<ServeWorkerApi, 'generate'>;

interface Thread {
  readonly api: Remote<ServeWorkerApi>;
  /** The levels that it has been sent. */
  readonly keys: Map<Level, number>;
  /** Fails each call that it has yet to answer, which comlink would wait on for ever. */
  readonly waiting: Set<(error: Error) => void>;
}

/** The thread starts when it is first needed, and again if it dies. */
export function workerAt(script: URL): ServeWorker {
  let thread: Thread | undefined;
  let levels = 0;

  function start(): Thread {
    const waiting: Thread['waiting'] = new Set();
    const worker = new Worker(script).on('error', (error: Error) => {
      thread = undefined;
      for (const reject of waiting) reject(error);
    });
    return { api: wrap(nodeEndpoint(worker)), keys: new Map(), waiting };
  }

  function call<Answer>(ask: (thread: Thread) => Promise<Answer>): Promise<Answer> {
    const asked = (thread ??= start());
    return new Promise((resolve, reject) => {
      asked.waiting.add(reject);
      void ask(asked)
        .then(resolve, reject)
        .finally(() => asked.waiting.delete(reject));
    });
  }

  return {
    generate: (seed, mode) => call(({ api }) => api.generate(seed, mode)),
    decide: (level, known, briefing) =>
      call(async ({ api, keys }) => {
        const isNew = !keys.has(level);
        if (isNew) keys.set(level, ++levels);
        return api.decide(keys.get(level)!, known, briefing, isNew ? level : undefined);
      }),
    forget(level) {
      const key = thread?.keys.get(level);
      if (key !== undefined) void thread!.api.forget(key);
      thread?.keys.delete(level);
    },
  };
}
