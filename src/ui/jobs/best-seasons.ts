// The best seasons that were played in this browser.
import * as z from 'zod/mini';
import { difficulty, natural } from '../../save/format/parts.ts';
import { exportedAdventure } from '../exported.ts';

const KEPT = 5;

const stored = z.array(z.object({ seed: z.int32(), difficulty, score: natural, finished: z.boolean() }));

export type SeasonResult = z.infer<typeof stored>[number];

/** An export's scores are its own. */
function storeName(): string {
  return ['long-odds-best-seasons', exportedAdventure()?.id ?? []].flat().join('-');
}

/** The best first. Storage that is refused or garbled has none. */
export function bestSeasons(): SeasonResult[] {
  try {
    return stored.parse(JSON.parse(localStorage.getItem(storeName()) ?? '[]'));
  } catch {
    return [];
  }
}

/** A season that is played again keeps only its best. */
export function keepResult(result: SeasonResult): void {
  const best = [result, ...bestSeasons()]
    .sort((a, b) => b.score - a.score)
    .filter(
      (one, n, all) =>
        all.findIndex(({ seed, difficulty: level }) => seed === one.seed && level === one.difficulty) === n,
    )
    .filter(({ score }) => score > 0);
  try {
    localStorage.setItem(storeName(), JSON.stringify(best.slice(0, KEPT)));
  } catch {
    // The season's own save still has its account.
  }
}
