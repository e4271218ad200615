// The built command, run as a user would run it.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, inject } from 'vitest';

/** Gives one file of tests a folder to write in. */
export function longOdds() {
  const folder = mkdtempSync(join(tmpdir(), 'long-odds-'));
  const script = inject('command');
  afterAll(() => rmSync(folder, { recursive: true }));

  const run = (...words) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...words], { encoding: 'utf8' });
    return { status, stdout, stderr };
  };
  const save = (name, body) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof body === 'string' ? body : JSON.stringify(body));
    return path;
  };
  return {
    script,
    run,
    save,
    json: (...words) =>
      run(...words, '--json')
        .stdout.trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    /** A copy of a scene, with its list of objects changed. */
    edited: (scene, name, edit) => {
      const map = JSON.parse(readFileSync(`maps/scenes/${scene}.tmj`, 'utf8'));
      edit(map.layers[0].objects);
      return save(name, map);
    },
  };
}
