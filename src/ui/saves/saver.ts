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

  /** The game's `moves` when another slot last held all that its autosave does. */
  private movesKept: number | undefined;

  /**
   * A game that no slot holds, as after going back or restarting, is saved at once, or Continue would open what it left.
   * If the `last` game's autosave holds no play of its own, this one's takes its place.
   */
  constructor(library: SaveLibrary, game: Game, target: SaveTarget, last?: Saver) {
    super(library, target);
    [this.game, this.movesKept] = [game, target.autosave === undefined ? 0 : undefined];
    this.autosave = new Autosave(game, target.playthrough !== undefined && target.loaded === undefined);
    if (last?.playthrough === this.playthrough && last.movesKept === last.game.moves)
      for (const id of last.earlierAutosaves) this.earlierAutosaves.add(id);
  }

  get isOver(): boolean {
    const { ending, state } = this.game.adventure;
    return ending !== undefined || isOver(state);
  }

  snapshot(): Save {
    return this.game.save(Date.now());
  }

  override async save(name?: string): Promise<void> {
    const { moves } = this.game;
    await super.save(name);
    this.movesKept = moves;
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
