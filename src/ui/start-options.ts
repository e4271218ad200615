import type { Difficulty } from '../content/growth.ts';
import type { Controllers } from '../game/controllers.ts';
import type { Game } from '../game/game.ts';
import type { Save } from '../save/format/game.ts';
import type { GameSetup } from '../save/format/setup.ts';
import type { Origin, Replay } from '../save/replay.ts';
import type { SaveTarget } from './saves/slot-writer.ts';

/** How a game begins: new, unless there is something to go on from or a replay. */
export interface StartOptions extends Omit<SaveTarget, 'files'> {
  readonly difficulty?: Difficulty;
  readonly controllers?: Controllers;
  /** Unset, it is the address's, or any. */
  readonly seed?: number;
  /** These two are for a new game. A save or a replay has its own. */
  readonly setup?: GameSetup;
  readonly scored?: Partial<Pick<Game, 'season' | 'ticket' | 'played'>>;
  readonly from?: Save | Origin;
  readonly replay?: Replay;
  /** Show the replay although the game has changed since. */
  readonly anyway?: boolean;
  /** Leads to the page that it is opened from. */
  readonly back?: () => void;
}
