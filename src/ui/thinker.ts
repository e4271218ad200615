import type { Decision } from '../ai/decide.ts';
import type { Thinker } from '../game/session.ts';
import type { Level } from '../rules/level.ts';
import type { AiLevel } from '../rules/names.ts';
import type { Question } from './thinker-worker.ts';

let worker: Worker | undefined;
let briefedOn: Level | undefined;
let asked = 0;
const waiting = new Map<number, { resolve: (decision: Decision) => void; reject: (error: Error) => void }>();

function hire(): Worker {
  const hired = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  hired.addEventListener('message', ({ data }: MessageEvent<{ id: number; decision: Decision }>) => {
    waiting.get(data.id)?.resolve(data.decision);
    waiting.delete(data.id);
  });
  hired.addEventListener('error', ({ message }) => {
    for (const { reject } of waiting.values())
      reject(new Error(message || 'The opponent could not be loaded.'));
    waiting.clear();
    hired.terminate();
    worker = briefedOn = undefined;
  });
  return hired;
}

/** An opponent that thinks in a worker. `ai` is the level of units that the map gives none. */
export function thinkerFor(level: Level, ai?: AiLevel): Thinker {
  return (known) =>
    new Promise((resolve, reject) => {
      const question: Question = { id: ++asked, known, ai, level: level === briefedOn ? undefined : level };
      briefedOn = level;
      waiting.set(question.id, { resolve, reject });
      (worker ??= hire()).postMessage(question);
    });
}
