import type { Difficulty } from '../content/growth.ts';
import type { Save } from '../save/format/game.ts';
import type { Origin, Replay } from '../save/replay.ts';
import type { SaveTarget } from './saves/saver.ts';
import type { Controllers } from '../game/controllers.ts';

/** How a game begins: new, unless there is something to go on from or a replay. */
export interface StartOptions extends Omit<SaveTarget, 'files'> {
  readonly difficulty?: Difficulty;
  readonly controllers?: Controllers;
  readonly from?: Save | Origin;
  readonly replay?: Replay;
  /** Show the replay although the game has changed since. */
  readonly anyway?: boolean;
}
