import { openDB } from 'idb';
import { DATABASE_VERSION, type Database, type Stores, upgradeStores } from '../../save/stores.ts';

/** Milliseconds. A tab that waits behind another's upgrade is told nothing by the browser. */
const LONGEST_OPENING = 3000;

/** The database cannot be opened yet, as when a tab with an older game keeps it. */
export class DatabaseBusy extends Error {}

interface ConnectionListener {
  readonly onOpen: () => void;
  /** A later version is about to take the database. What is written now is still kept. */
  readonly onYield: () => void;
}

/** Keeps a database open, and opens it again whenever the browser has closed it. */
export class Connection {
  /** At hand once it is open, because a save made as the tab closes cannot wait for a promise. */
  private db: Database | undefined;
  private opening: Promise<Database> | undefined;
  private readonly name: string;
  private readonly listener: ConnectionListener;

  constructor(name: string, listener: ConnectionListener) {
    [this.name, this.listener] = [name, listener];
  }

  /** Not every browser says when it closes a database, so work that fails is tried once more on a new connection. */
  async use<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    const db = this.db ?? (await this.open());
    try {
      return await work(db);
    } catch (thrown) {
      if (!(thrown instanceof DOMException) || thrown.name === 'QuotaExceededError') throw thrown;
      this.close(db);
      return work(this.db ?? (await this.open()));
    }
  }

  private close(db: Database): void {
    db.close();
    if (this.db === db) this.db = undefined;
  }

  /** One that is kept waiting fails, but goes on, and the listener hears when it has got through. */
  private open(): Promise<Database> {
    return (this.opening ??= new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new DatabaseBusy());
      const timer = setTimeout(giveUp, LONGEST_OPENING);
      this.connect(giveUp, () => clearTimeout(timer))
        .finally(() => {
          clearTimeout(timer);
          this.opening = undefined;
        })
        .then((db) => {
          resolve((this.db = db));
          this.listener.onOpen();
        }, reject);
    }));
  }

  private async connect(blocked: () => void, onUpgrade: () => void): Promise<Database> {
    const db: Database = await openDB<Stores>(this.name, DATABASE_VERSION, {
      upgrade(fresh, oldVersion, _newVersion, tx) {
        onUpgrade();
        // An upgrade that fails is aborted whole, and the opening fails with it.
        Promise.all([tx.done, upgradeStores(fresh, oldVersion, tx)]).catch(() => tx.error ?? tx.abort());
      },
      blocked,
      blocking: () => {
        this.listener.onYield();
        this.close(db);
      },
      terminated: () => this.close(db),
    });
    return db;
  }
}
