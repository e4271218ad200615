// Players' saves are kept under an id. Titles and file names repeat among adventures, and addresses and contents
// change between exports, so the id is random and is kept in a file beside the first map.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { reasonOf } from '../../tiled/problems.ts';

export const SAVE_ID = /^[\w.-]{1,100}$/;

export interface SaveId {
  readonly id: string;
  readonly file: string;
  readonly isNew: boolean;
}

export function saveIdFor(map: string): SaveId {
  const file = `${map.replace(/\.[^./]*$/, '')}.save-id`;
  const isNew = !existsSync(file);
  try {
    if (isNew) writeFileSync(file, `${randomUUID()}\n`, { flag: 'wx' });
  } catch (thrown) {
    throw new Error(`${file} cannot be written (${reasonOf(thrown)}). Give an id with --save-id.`, {
      cause: thrown,
    });
  }
  const id = readFileSync(file, 'utf8').trim();
  if (!SAVE_ID.test(id))
    throw new Error(`${file} holds no id. Restore it, or delete it to start players' saves afresh.`);
  return { id, file, isNew };
}
