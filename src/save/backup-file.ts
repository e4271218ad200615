// All that a browser keeps, as one file: the ledger, and each playthrough as its own file would read.
import * as z from 'zod/mini';
import { seal, unseal } from './envelope.ts';
import { ledgerEntry } from './format/ledger.ts';
import { readonlyList, string } from './format/parts.ts';

export const backupSchema = z.object({
  ledger: readonlyList(ledgerEntry),
  playthroughs: readonlyList(string),
});

export type Backup = z.infer<typeof backupSchema>;

export function writeBackup(backup: Backup): string {
  return seal('backup', backup);
}

/** Throws `Unreadable`. */
export function readBackup(file: string): Backup {
  return unseal('backup', backupSchema, file).body;
}
