// How saves are laid out in IndexedDB, and how an older layout is brought up to this one.
import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { LedgerEntry } from './format/ledger.ts';
import { type PlaythroughLabel, type Slot, type SlotSummary, withoutSave } from './slots.ts';

/** A designer's adventure: the path of its first map, and every file that it uses. */
export interface StoredFiles {
  readonly id: string;
  readonly path: string;
  readonly credits?: readonly string[];
  readonly files: readonly (readonly [path: string, bytes: Uint8Array])[];
}

export interface Stores extends DBSchema {
  summaries: { key: string; value: SlotSummary; indexes: { playthrough: string; files: string } };
  slots: { key: string; value: Pick<Slot, 'id' | 'text'> };
  /** These two are by playthrough. */
  names: { key: string; value: PlaythroughLabel };
  pictures: { key: string; value: string };
  files: { key: string; value: StoredFiles };
  ledger: { key: string; value: LedgerEntry };
}

export type Database = IDBPDatabase<Stores>;

export const DATABASE_VERSION = 3;

/** Version 1 held each slot whole. Those records stay as they are, so the upgrade needs next to no room. */
export async function upgradeStores(
  db: Database,
  oldVersion: number,
  tx: IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>,
): Promise<void> {
  db.createObjectStore('ledger');
  if (oldVersion >= 2) return;
  if (oldVersion < 1)
    for (const name of ['slots', 'names', 'files'] as const) db.createObjectStore(name, { keyPath: 'id' });
  const [summaries, pictures] = [
    db.createObjectStore('summaries', { keyPath: 'id' }),
    db.createObjectStore('pictures'),
  ];
  summaries.createIndex('playthrough', 'playthrough');
  summaries.createIndex('files', 'files');
  const pictured = new Map<string, number>();
  for await (const { value } of tx.objectStore('slots')) {
    const slot = value as Slot;
    await summaries.put(withoutSave(slot));
    if (!slot.picture || slot.time < (pictured.get(slot.playthrough) ?? 0)) continue;
    pictured.set(slot.playthrough, slot.time);
    await pictures.put(slot.picture, slot.playthrough);
  }
}
