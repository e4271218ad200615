// Format 2 kept the five best seasons in localStorage.
import * as z from 'zod/mini';
import type { SeasonEntry } from './ledger.ts';
import { difficulty, natural } from './parts.ts';

const stored = z.array(z.object({ seed: z.int32(), difficulty, score: natural, finished: z.boolean() }));

/** An export's scores are its own. Throws if storage is refused or garbled. */
export function oldBestSeasons(storage: Pick<Storage, 'getItem'>, exportId?: string): SeasonEntry[] {
  const text = storage.getItem(['long-odds-best-seasons', exportId ?? []].flat().join('-'));
  return stored
    .parse(JSON.parse(text ?? '[]'))
    .map((old) => ({ ...old, type: 'season', id: `${old.seed} ${old.difficulty} ${old.score}` }));
}
