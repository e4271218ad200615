import type { StoredFiles } from '../../save/database.ts';
import { flagOf } from '../../save/format/parts.ts';
import { type AnySave, writeSave } from '../../save/save-file.ts';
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
  /** How the map last looked, as a data URL. */
  readonly picture?: string;
}

/** Writes the saves of what is being played. An autosave replaces only its own earlier ones, so two tabs lose nothing. */
export abstract class SlotWriter {
  readonly playthrough: string;
  picture: string | undefined;
  private readonly library: SaveLibrary;
  private readonly files: StoredFiles | undefined;
  /** Every autosave of its own that may still be stored. */
  private readonly earlierAutosaves = new Set<string>();

  constructor(library: SaveLibrary, { playthrough = newId(), autosave, files, picture }: SaveTarget) {
    [this.library, this.playthrough, this.files, this.picture] = [library, playthrough, files, picture];
    if (autosave !== undefined) this.earlierAutosaves.add(autosave);
  }

  /** For whatever takes its place, and carries on its autosave. */
  get target(): SaveTarget {
    return {
      playthrough: this.playthrough,
      autosave: [...this.earlierAutosaves].at(-1),
      picture: this.picture,
    };
  }

  /** Once it is over, the player cannot save it. */
  abstract get isOver(): boolean;

  /** As things stand now. */
  abstract snapshot(): AnySave;

  /** Without a name, it is the quick save. */
  save(name?: string): Promise<void> {
    const slot = this.slotFor(name === undefined ? 'quick' : 'named', this.snapshot());
    return this.library.replace({ ...slot, name }, this.files);
  }

  protected async writeAutosave(save: AnySave, finished: boolean): Promise<void> {
    const slot = { ...this.slotFor('auto', save), finished: flagOf(finished) };
    const replaced = [...this.earlierAutosaves];
    this.earlierAutosaves.add(slot.id);
    await this.library.add([slot], this.files, replaced);
    for (const id of replaced) this.earlierAutosaves.delete(id);
  }

  private slotFor(kind: Slot['kind'], save: AnySave): Slot {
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
