import { type Remote, wrap } from 'comlink';
import type { Thinker } from '../game/local-session.ts';
import type { Level } from '../rules/state/level.ts';
import type { AiLevel } from '../rules/state/names.ts';
import type { ThinkerApi } from './thinker-worker.ts';
import { LOAD_ERROR_TEXT } from '../text/load-errors.ts';

interface Connection {
  readonly api: Remote<ThinkerApi>;
  /** Rejects if the worker cannot be loaded, which comlink would wait on for ever. */
  readonly failure: Promise<never>;
  level?: Level;
}

let connection: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => {
      worker.terminate();
      connection = undefined;
      reject(new Error(message || LOAD_ERROR_TEXT.worker));
    }),
  );
  return { api: wrap(worker), failure };
}

/** The AI, thinking in a worker. `ai` is the level of units that the map gives none. */
export function thinkerFor(level: Level, ai?: AiLevel): Thinker {
  return (known, plan) => {
    connection ??= connect();
    const decision = connection.api.decide(
      known,
      { level: ai, plan },
      level === connection.level ? undefined : level,
    );
    connection.level = level;
    return Promise.race([decision, connection.failure]);
  };
}
