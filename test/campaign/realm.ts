import { readFileSync } from 'node:fs';
import { DISK } from '../../src/cli/disk.ts';
import { loadRealm } from '../../src/level/load-realm.ts';

/** The map on which New Game starts. */
export const FIRST_MAP = JSON.parse(readFileSync('maps/game.json', 'utf8')).campaign;

export const loaded = await loadRealm(`maps/${FIRST_MAP}.tmj`, DISK);
if (!loaded.ok) throw new Error(loaded.problems.map(({ message }) => message).join('\n'));

export const { realm } = loaded;
