import { signal } from '@preact/signals';
import { SaveDatabase, type StoredFiles } from '../../save/database.ts';
import { bringOver, oldSlots } from '../../save/format/local-storage.ts';
import { type Playthrough, type Slot, playthroughsOf } from '../../save/slots.ts';
import { joinTabs } from '../other-tabs.ts';

/** The saves that this browser holds, as all its tabs leave them. Its calls throw what storage does. */
export class SaveLibrary {
  /** Undefined until they have been read. */
  readonly playthroughs = signal<readonly Playthrough[] | undefined>(undefined);
  /** Kept once it is open, because a save made as the tab closes cannot wait for a promise. */
  private database: SaveDatabase | undefined;
  private readonly opening: Promise<SaveDatabase>;
  private readonly tellTabs: () => void;
  /** Only the main game has saves in localStorage, from its first release. */
  private readonly hasOldSaves: boolean;
  /** Files that need not be written again, until something is deleted. */
  private written = new WeakSet<StoredFiles>();
  private askedToPersist = false;

  /** An exported adventure gives its id, and has a database of its own. */
  constructor(exportId?: string) {
    const name = exportId === undefined ? 'long-odds' : `long-odds-export-${exportId}`;
    this.hasOldSaves = exportId === undefined;
    this.opening = SaveDatabase.open(name).then(async (database) => {
      // With no room for the copies, the old saves stay where they are, and are listed from there.
      if (this.hasOldSaves) await bringOver(localStorage, database).catch(() => undefined);
      return (this.database = database);
    });
    void this.refresh();
    this.tellTabs = joinTabs(`${name}-saves`, () => {
      this.written = new WeakSet();
      void this.refresh();
    });
  }

  /** Storage that is refused lists as empty. */
  async refresh(): Promise<readonly Playthrough[]> {
    const kept = await this.opening.then((database) => database.list()).catch((): Playthrough[] => []);
    const old = await Promise.resolve()
      .then(() => [...this.oldSlots().values()])
      .catch((): Slot[] => []);
    const names = new Map(kept.flatMap(({ id, name }) => (name === undefined ? [] : [[id, name] as const])));
    const slots = new Map([...old, ...kept.flatMap((one) => one.slots)].map((slot) => [slot.id, slot]));
    return (this.playthroughs.value = playthroughsOf([...slots.values()], names));
  }

  async add(slots: readonly Slot[], files?: StoredFiles, replaced?: readonly string[]): Promise<void> {
    const unwritten = files && !this.written.has(files) ? files : undefined;
    await (this.database ?? (await this.opening)).add(slots, unwritten, replaced);
    if (files) this.written.add(files);
    // Otherwise a browser that is short of room may clear the saves unasked.
    if (!this.askedToPersist) void navigator.storage?.persist?.().catch(() => undefined);
    this.askedToPersist = true;
  }

  /** Takes the place of the playthrough's slot of the same kind and name. */
  async replace(slot: Slot, files?: StoredFiles): Promise<void> {
    const namesakes = await (await this.opening).namesakes(slot);
    await this.add(
      [slot],
      files,
      namesakes.map(({ id }) => id),
    );
    await this.refresh();
  }

  async files(id: string): Promise<StoredFiles | undefined> {
    return (await this.opening).files(id);
  }

  async rename(id: string, name: string): Promise<void> {
    await (await this.opening).rename(id, name);
    await this.changed();
  }

  async remove(slots: readonly Slot[]): Promise<void> {
    for (const [key, old] of this.oldSlots())
      if (slots.some(({ id }) => id === old.id)) localStorage.removeItem(key);
    await (await this.opening).remove(slots);
    this.written = new WeakSet();
    await this.changed();
  }

  private oldSlots(): ReadonlyMap<string, Slot> {
    return this.hasOldSaves ? oldSlots(localStorage) : new Map();
  }

  private async changed(): Promise<void> {
    this.tellTabs();
    await this.refresh();
  }
}
