// How a running game goes on, once its files have been edited.
import { senderOf } from '../adventure/act.ts';
import type { Scenario } from '../adventure/scenario.ts';
import { isRefusal } from '../rules/apply.ts';
import type { Save } from '../save/format/game.ts';
import type { Origin } from '../save/replay.ts';
import type { Game } from './game.ts';

/**
 * A new game in which nothing has been done yet starts again on the same dice, and so shows every edit. One that has
 * ended goes back to before its last conversation, for `repeatEnding`.
 */
export function carriedOn(_edited: Scenario, running: Game): Save | Origin {
  const {
    origin,
    moves,
    adventure,
    lastOrders: { before },
  } = running;
  if (adventure.ending !== undefined)
    return before ? { ...running.save(0, before.adventure), history: before.history } : origin;
  return 'seed' in origin && moves === 0 ? origin : running.save(0);
}

/** Gives `edited` the orders and the answers with which `running` ended, for as long as they still fit. */
export function repeatEnding(edited: Game, running: Game): void {
  if (running.adventure.ending === undefined) return;
  for (const command of running.lastOrders.commands)
    if (isRefusal(edited.act(command, senderOf(edited.adventure, command)))) break;
  edited.news.length = 0;
}
