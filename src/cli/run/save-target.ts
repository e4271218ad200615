// Where `--save` writes. Only a save is ever replaced, and only by a whole one.
import { constants } from 'node:fs';
import { access, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { kindOf } from '../../save/envelope.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { DISK } from '../disk.ts';
import { EXIT, Failure } from '../failure.ts';

function cannotSave(file: string, thrown: unknown): Failure {
  return new Failure(EXIT.badFile, `error: cannot save as ${file}: ${reasonOf(thrown)}`);
}

/** The file's real path. Throws `Failure` if it should not be written, or cannot be. */
export async function saveTargetOf(file: string): Promise<string> {
  try {
    const old = await DISK.read(file);
    if (old && old.length > 0 && kindOf(new TextDecoder().decode(old)) !== 'save')
      throw new Error('it is there already, and is not a save.');
    await access(dirname(file), constants.W_OK);
    return old ? await realpath(file) : file;
  } catch (thrown) {
    throw cannotSave(file, thrown);
  }
}

export async function replaceSave(target: string, text: string): Promise<void> {
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, target);
  } catch (thrown) {
    await rm(draft, { force: true });
    throw cannotSave(target, thrown);
  }
}
