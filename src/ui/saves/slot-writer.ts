import { flagOf } from '../../save/format/parts.ts';
import { scoredIn, writeSave, type AnySave } from '../../save/save-file.ts';
import { summaryOf, type Slot } from '../../save/slots.ts';
import type { StoredFiles } from '../../save/stores.ts';
import { newId } from '../new-id.ts';
import type { SaveLibrary } from './library.ts';
import { noteProgress } from './progress.ts';

/** Where a game's saves go. */
export interface SaveTarget {
  /** One that has saves already. Without it, a new one. */
  readonly playthrough?: string;
  /** The slot that holds the game just as it begins. It stands for the game until that is played on. */
  readonly loaded?: string;
  /** The autosave that the game's next one carries on. */
  readonly autosave?: string;
  readonly files?: StoredFiles;
}

/** Writes the saves of what is being played. An autosave replaces only its own earlier ones, so two tabs lose nothing. */
export abstract class SlotWriter {
  readonly playthrough: string;
  readonly files: StoredFiles | undefined;
  /** Settles when Continue knows of the load. Show nothing before then, as closing the page would undo it. */
  readonly marked: Promise<void> | undefined;
  /** How the map last looked, as a data URL. */
  picture: string | undefined;
  /** Every autosave of its own that may still be stored. */
  protected readonly earlierAutosaves = new Set<string>();
  private readonly library: SaveLibrary;
  private hasSaves: boolean;

  constructor(library: SaveLibrary, { playthrough, loaded, autosave, files }: SaveTarget) {
    [this.library, this.files] = [library, files];
    [this.playthrough, this.hasSaves] = [playthrough ?? newId(), playthrough !== undefined];
    if (autosave !== undefined) this.earlierAutosaves.add(autosave);
    // Storage that fails is reported by the next save.
    this.marked =
      loaded === undefined
        ? undefined
        : library.database.markUsed(loaded, library.now()).catch(() => undefined);
  }

  /** For whatever takes its place, and carries on its autosave. */
  get target(): SaveTarget {
    return this.hasSaves
      ? { playthrough: this.playthrough, autosave: [...this.earlierAutosaves].at(-1) }
      : {};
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
    const scored = scoredIn(save);
    if (scored) noteProgress(scored);
    for (const id of replaced) this.earlierAutosaves.delete(id);
  }

  private slotFor(kind: Slot['kind'], save: AnySave): Slot {
    const { playthrough, picture, files } = this;
    this.hasSaves = true;
    return {
      ...summaryOf(save),
      id: newId(),
      used: this.library.now(),
      playthrough,
      kind,
      files: files?.id,
      picture,
      text: writeSave(save),
    };
  }
}
