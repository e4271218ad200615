// The browser's IndexedDB. Each call is one transaction, so one that fails has changed nothing.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Playthrough, type Slot, faultOf, playthroughsOf } from './slots.ts';

/** A designer's adventure: the path of its first map, and every file that it uses. */
export interface StoredFiles {
  readonly id: string;
  readonly path: string;
  readonly files: readonly (readonly [path: string, bytes: Uint8Array])[];
}

interface Stores extends DBSchema {
  slots: { key: string; value: Slot; indexes: { playthrough: string; files: string } };
  names: { key: string; value: { readonly id: string; readonly name: string } };
  files: { key: string; value: StoredFiles };
}

export class SaveDatabase {
  private readonly db: IDBPDatabase<Stores>;

  private constructor(db: IDBPDatabase<Stores>) {
    this.db = db;
  }

  static async open(name: string): Promise<SaveDatabase> {
    const db = await openDB<Stores>(name, 1, {
      upgrade(fresh) {
        const slots = fresh.createObjectStore('slots', { keyPath: 'id' });
        slots.createIndex('playthrough', 'playthrough');
        slots.createIndex('files', 'files');
        fresh.createObjectStore('names', { keyPath: 'id' });
        fresh.createObjectStore('files', { keyPath: 'id' });
      },
    });
    return new SaveDatabase(db);
  }

  async list(): Promise<Playthrough[]> {
    const [slots, names] = await Promise.all([this.db.getAll('slots'), this.db.getAll('names')]);
    return playthroughsOf(slots, new Map(names.map(({ id, name }) => [id, name])));
  }

  slot(id: string): Promise<Slot | undefined> {
    return this.db.get('slots', id);
  }

  files(id: string): Promise<StoredFiles | undefined> {
    return this.db.get('files', id);
  }

  /** Reads nothing and commits at once, so it goes through even as the tab closes. */
  async add(slots: readonly Slot[], files?: StoredFiles, replaced: readonly string[] = []): Promise<void> {
    const tx = this.db.transaction(['slots', 'files'], 'readwrite');
    const store = tx.objectStore('slots');
    const requests = [
      tx.done,
      ...(files ? [tx.objectStore('files').put(files)] : []),
      ...slots.map((slot) => store.put(slot)),
      ...replaced.map((id) => store.delete(id)),
    ];
    tx.commit();
    // The transaction knows the cause, such as full storage. Its requests only say that they were aborted.
    await Promise.all(requests).catch((thrown: unknown) => Promise.reject(tx.error ?? thrown));
  }

  /** The slots that a new save of this kind and name replaces. One that cannot be read is never replaced. */
  async namesakes({ playthrough, kind, name }: Pick<Slot, 'playthrough' | 'kind' | 'name'>): Promise<Slot[]> {
    const slots = await this.db.getAllFromIndex('slots', 'playthrough', playthrough);
    return slots.filter((slot) => slot.kind === kind && slot.name === name && !faultOf(slot));
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.put('names', { id, name });
  }

  /** A playthrough's name and a designer's files are deleted with the last slot that uses them. */
  async remove(slots: readonly Slot[]): Promise<void> {
    const tx = this.db.transaction(['slots', 'names', 'files'], 'readwrite');
    const store = tx.objectStore('slots');
    const tidy = async ({ id, playthrough, files }: Slot): Promise<void> => {
      await store.delete(id);
      if ((await store.index('playthrough').count(playthrough)) === 0)
        await tx.objectStore('names').delete(playthrough);
      if (files !== undefined && (await store.index('files').count(files)) === 0)
        await tx.objectStore('files').delete(files);
    };
    await Promise.all([tx.done, ...slots.map(tidy)]);
  }
}
