import { Autosave, type Autosaved } from '../../game/autosave.ts';
import type { Game } from '../../game/game.ts';
import { isOver } from '../../rules/state/state.ts';
import type { Save } from '../../save/format/game.ts';
import type { SaveLibrary } from './library.ts';
import { type SaveTarget, SlotWriter } from './slot-writer.ts';

/** Writes the saves of a game on a map. */
export class Saver extends SlotWriter {
  readonly game: Game;
  private readonly autosave: Autosave;
  /** One that could not be written, and is tried again when the game is left. */
  private unwritten: Autosaved | undefined;

  constructor(library: SaveLibrary, game: Game, target: SaveTarget) {
    super(library, target);
    this.game = game;
    this.autosave = new Autosave(game);
  }

  get isOver(): boolean {
    const { ending, state } = this.game.adventure;
    return ending !== undefined || isOver(state);
  }

  snapshot(): Save {
    return this.game.save(Date.now());
  }

  /** Call every frame. */
  update(): Promise<void> | undefined {
    const due = this.autosave.update(Date.now());
    return due && this.write(due);
  }

  flush(): Promise<void> | undefined {
    const due = this.autosave.flush(Date.now()) ?? this.unwritten;
    return due && this.write(due);
  }

  private async write(due: Autosaved): Promise<void> {
    this.unwritten = due;
    await this.writeAutosave(due.save, due.finished);
    if (this.unwritten === due) this.unwritten = undefined;
  }
}
