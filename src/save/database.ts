// The saves in the browser's IndexedDB. Each call is one transaction, so one that fails has changed nothing.
import type { LedgerEntry } from './format/ledger.ts';
import { joinedLedger, type Ledger, ledgerKey, supersedes } from './ledger.ts';
import { type PlaythroughLabel, type Slot, type SlotSummary, withoutSave } from './slots.ts';
import type { Database, StoredFiles } from './stores.ts';

/** Does some work on an open database. It may do it twice, if the browser has closed that meanwhile. */
export type UseDatabase = <Result>(work: (db: Database) => Promise<Result>) => Promise<Result>;

export class SaveDatabase {
  private readonly use: UseDatabase;

  constructor(use: UseDatabase) {
    this.use = use;
  }

  /** Reads no save and no picture. */
  list(): Promise<[SlotSummary[], PlaythroughLabel[]]> {
    return this.use((db) => Promise.all([db.getAll('summaries'), db.getAll('names')]));
  }

  slotsOf(playthrough: string): Promise<SlotSummary[]> {
    return this.use((db) => db.getAllFromIndex('summaries', 'playthrough', playthrough));
  }

  async text(id: string): Promise<string | undefined> {
    return (await this.use((db) => db.get('slots', id)))?.text;
  }

  picture(playthrough: string): Promise<string | undefined> {
    return this.use((db) => db.get('pictures', playthrough));
  }

  files(id: string): Promise<StoredFiles | undefined> {
    return this.use((db) => db.get('files', id));
  }

  /** Reads nothing and commits at once, so it goes through even as the tab closes. */
  add(slots: readonly Slot[], files?: StoredFiles, replaced: readonly string[] = []): Promise<void> {
    return this.use(async (db) => {
      const tx = db.transaction(['summaries', 'slots', 'pictures', 'files'], 'readwrite');
      const [summaries, texts] = [tx.objectStore('summaries'), tx.objectStore('slots')];
      const pictured = slots.find(({ picture }) => picture);
      const requests: Promise<unknown>[] = [
        tx.done,
        ...(files ? [tx.objectStore('files').put(files)] : []),
        ...(pictured ? [tx.objectStore('pictures').put(pictured.picture!, pictured.playthrough)] : []),
        ...slots.flatMap((slot) => [
          summaries.put(withoutSave(slot)),
          texts.put({ id: slot.id, text: slot.text }),
        ]),
        ...replaced.flatMap((id) => [summaries.delete(id), texts.delete(id)]),
      ];
      tx.commit();
      // The transaction knows the cause, such as full storage. Its requests only say that they were aborted.
      await Promise.all(requests).catch((thrown: unknown) => Promise.reject(tx.error ?? thrown));
    });
  }

  ledger(): Promise<Ledger> {
    return this.use((db) => db.getAll('ledger'));
  }

  /** Of two tabs that write a first try at once, one finds the other's. */
  addToLedger(entries: Ledger): Promise<void> {
    return this.use(async (db) => {
      const { store, done } = db.transaction('ledger', 'readwrite');
      const write = async (entry: LedgerEntry): Promise<unknown> =>
        supersedes(entry, await store.get(ledgerKey(entry))) && store.put(entry, ledgerKey(entry));
      await Promise.all([done, ...joinedLedger([], entries).map(write)]);
    });
  }

  markUsed(id: string, used: number): Promise<void> {
    return this.use(async (db) => {
      const { store, done } = db.transaction('summaries', 'readwrite');
      await Promise.all([done, store.get(id).then((summary) => summary && store.put({ ...summary, used }))]);
    });
  }

  /** What a label leaves out stays as it is. */
  label(labels: readonly PlaythroughLabel[]): Promise<void> {
    return this.use(async (db) => {
      const { store, done } = db.transaction('names', 'readwrite');
      const write = async (label: PlaythroughLabel): Promise<unknown> =>
        store.put({ ...(await store.get(label.id)), ...label });
      await Promise.all([done, ...labels.map(write)]);
    });
  }

  /** A playthrough's label and picture, and a designer's files, are deleted with the last slot that uses them. */
  remove(slots: readonly SlotSummary[]): Promise<void> {
    return this.use(async (db) => {
      const tx = db.transaction(['summaries', 'slots', 'names', 'pictures', 'files'], 'readwrite');
      const summaries = tx.objectStore('summaries');
      const tidy = async ({ id, playthrough, files }: SlotSummary): Promise<void> => {
        await Promise.all([summaries.delete(id), tx.objectStore('slots').delete(id)]);
        if ((await summaries.index('playthrough').count(playthrough)) === 0)
          await Promise.all([
            tx.objectStore('names').delete(playthrough),
            tx.objectStore('pictures').delete(playthrough),
          ]);
        if (files !== undefined && (await summaries.index('files').count(files)) === 0)
          await tx.objectStore('files').delete(files);
      };
      await Promise.all([tx.done, ...slots.map(tidy)]);
    });
  }
}
