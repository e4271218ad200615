import { Autosave, type Autosaved } from '../../game/autosave.ts';
import type { Game } from '../../game/game.ts';
import type { StoredFiles } from '../../save/database.ts';
import type { Save } from '../../save/format/game.ts';
import { flagOf } from '../../save/format/parts.ts';
import { writeSave } from '../../save/save-file.ts';
import { type Slot, summaryOf } from '../../save/slots.ts';
import { newId } from '../new-id.ts';
import type { SaveLibrary } from './library.ts';

/** Where a game's saves go. */
export interface SaveTarget {
  /** A new one, unless given. */
  readonly playthrough?: string;
  /** The autosave that the game was loaded from, which its next one carries on. */
  readonly autosave?: string;
  readonly files?: StoredFiles;
}

/** Writes the saves of the game being played. An autosave replaces only this game's earlier ones, so two tabs lose nothing. */
export class Saver {
  readonly game: Game;
  readonly playthrough: string;
  /** How the map last looked, as a data URL. */
  picture: string | undefined;
  private readonly library: SaveLibrary;
  private readonly files: StoredFiles | undefined;
  private readonly autosave: Autosave;
  /** Every autosave of this game that may still be stored. */
  private readonly earlierAutosaves = new Set<string>();
  /** One that could not be written, and is tried again when the game is left. */
  private unwritten: Autosaved | undefined;

  constructor(library: SaveLibrary, game: Game, { playthrough = newId(), autosave, files }: SaveTarget) {
    [this.library, this.game, this.playthrough, this.files] = [library, game, playthrough, files];
    this.autosave = new Autosave(game);
    if (autosave !== undefined) this.earlierAutosaves.add(autosave);
  }

  /** For a game that takes this one's place, and carries on its autosave. */
  get target(): SaveTarget {
    return { playthrough: this.playthrough, autosave: [...this.earlierAutosaves].at(-1) };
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

  /** Without a name, it is the quick save. */
  save(name?: string): Promise<void> {
    const slot = this.slotFor(name === undefined ? 'quick' : 'named', this.game.save(Date.now()));
    return this.library.replace({ ...slot, name }, this.files);
  }

  private async write(due: Autosaved): Promise<void> {
    const slot = { ...this.slotFor('auto', due.save), finished: flagOf(due.finished) };
    const replaced = [...this.earlierAutosaves];
    this.earlierAutosaves.add(slot.id);
    this.unwritten = due;
    await this.library.add([slot], this.files, replaced);
    if (this.unwritten === due) this.unwritten = undefined;
    for (const id of replaced) this.earlierAutosaves.delete(id);
  }

  private slotFor(kind: Slot['kind'], save: Save): Slot {
    const { playthrough, picture, files } = this;
    return {
      ...summaryOf(save),
      id: newId(),
      playthrough,
      kind,
      files: files?.id,
      picture,
      text: writeSave(save),
    };
  }
}
