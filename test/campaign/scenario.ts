import { readFileSync } from 'node:fs';
import { DISK } from '../../src/cli/disk.ts';
import { loadScenario } from '../../src/level/load-scenario.ts';

/** The map on which New Game starts. */
export const FIRST_MAP = JSON.parse(readFileSync('maps/game.json', 'utf8')).campaign;

export const loaded = await loadScenario(`maps/${FIRST_MAP}.tmj`, DISK);
if (!loaded.ok) throw new Error(loaded.problems.map(({ message }) => message).join('\n'));

export const { scenario } = loaded;
