import type { Scenario } from '../adventure/scenario.ts';
import type { Save } from '../save/format/game.ts';
import type { Origin } from '../save/replay.ts';
import type { Game } from './game.ts';

/**
 * Where a running game goes on from, once its files have been edited. A new game in which nothing has been done yet
 * starts again on the same dice, and so shows every edit.
 */
export function carriedOn(_edited: Scenario, running: Game): Save | Origin {
  return 'seed' in running.origin && running.moves === 0 ? running.origin : running.save(0);
}
