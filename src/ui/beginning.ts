import type { Difficulty } from '../content/growth.ts';
import type { Controllers } from '../game/controllers.ts';
import type { Replay } from '../save/replay.ts';
import type { Save } from '../save/save-file.ts';
import type { Slot } from '../save/shelf.ts';

/** How a game begins: new, unless there is a save or a replay. */
export interface Beginning {
  readonly difficulty?: Difficulty;
  readonly controllers?: Controllers;
  readonly save?: Save;
  /** The slot that `save` came from. */
  readonly slot?: Slot;
  readonly replay?: Replay;
  /** The map has been saved again in Tiled: keep the camera, and keep the last good map if this one is broken. */
  readonly again?: boolean;
}
