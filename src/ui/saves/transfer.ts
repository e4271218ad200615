// Saves, playthroughs and backups on their way into the library from files, and out again.
import { readBackup, writeBackup } from '../../save/backup-file.ts';
import { readPlaythrough, writePlaythrough } from '../../save/playthrough-file.ts';
import { readAnySave } from '../../save/save-file.ts';
import { type Playthrough, type Slot, summaryOf } from '../../save/slots.ts';
import { newId } from '../new-id.ts';
import type { SaveLibrary } from './library.ts';

export async function exportPlaythrough(
  library: SaveLibrary,
  { id, name, slots }: Playthrough,
): Promise<string> {
  const { database } = library;
  const files = slots.find((slot) => slot.files !== undefined)?.files;
  const picture = await database.picture(id).catch(() => undefined);
  const whole = slots.map(async (slot, n) => ({
    ...slot,
    text: await library.text(slot),
    ...(n === 0 && { picture }),
  }));
  const stored = files === undefined ? undefined : await database.files(files);
  return writePlaythrough({ id, name, slots: await Promise.all(whole), stored });
}

/** It joins the playthrough that it was exported from, if that is here or still being played, and replaces nothing. */
export async function importPlaythrough(library: SaveLibrary, text: string): Promise<void> {
  const { id, name, slots, stored } = readPlaythrough(text, newId());
  const kept = await library.refresh();
  const known = new Set(kept.flatMap((one) => one.slots.map((slot) => slot.id)));
  const fresh = slots.filter((slot) => !known.has(slot.id));
  if (fresh.length > 0) await library.add(fresh, stored);
  const isNamed = kept.some((one) => one.id === id && one.name !== undefined);
  await (name === undefined || isNamed ? library.refresh() : library.rename(id, name));
}

export async function exportBackup(library: SaveLibrary): Promise<string> {
  const playthroughs = await Promise.all(
    (await library.refresh()).map((one) => exportPlaythrough(library, one)),
  );
  return writeBackup({ ledger: library.ledger.peek(), playthroughs });
}

/** It replaces nothing. */
export async function importBackup(library: SaveLibrary, text: string): Promise<void> {
  const { ledger, playthroughs } = readBackup(text);
  await library.record(ledger);
  for (const playthrough of playthroughs) await importPlaythrough(library, playthrough);
}

/** The slot that holds this very save, or else one for a playthrough of its own, which is not kept yet. */
export async function slotForFile(
  library: SaveLibrary,
  fileName: string,
  text: string,
): Promise<{ readonly slot: Slot; readonly isKept: boolean }> {
  const summary = summaryOf(readAnySave(text));
  for (const slot of (await library.refresh()).flatMap(({ slots }) => slots))
    if (slot.time === summary.time && (await library.text(slot)) === text)
      return { slot: { ...slot, text }, isKept: true };
  const name = fileName.replace(/(\.save)?\.json$/i, '');
  return {
    slot: { ...summary, id: newId(), playthrough: newId(), kind: 'named', name, text },
    isKept: false,
  };
}
