// The AI thinks and maps are made here, so that the thread that serves messages is never kept waiting.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { decide, type Briefing } from '../../ai/decide.ts';
import type { Decision } from '../../ai/decision.ts';
import type { PieceLibrary } from '../../generator/pieces/library.ts';
import type { OnlineMode } from '../../online/requests.ts';
import { generateFight } from '../../online/server/generate-fight.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { Level } from '../../rules/state/level.ts';
import { Stage } from '../../rules/state/stage.ts';
import { piecesOnDisk } from '../generate.ts';

const stages = new Map<number, Stage>();
let library: Promise<PieceLibrary> | undefined;

const api = {
  /** `level` is sent only with the first call for its `key`. */
  decide(key: number, known: Knowledge, briefing: Briefing, level?: Level): Decision {
    if (level) stages.set(key, new Stage(level));
    return decide(stages.get(key)!, known, briefing);
  },
  forget(key: number): void {
    stages.delete(key);
  },
  generate: async (seed: number, mode: OnlineMode): Promise<string> =>
    generateFight(await (library ??= piecesOnDisk()), seed, mode),
};

export type ServeWorkerApi = typeof api;

expose(api, nodeEndpoint(parentPort!));
