// Tells whether the game that the weights were fitted on is still this one, by its data and behaviour.
import { createHash } from 'node:crypto';
import { BASE_CONTENT } from '../../src/content/base.ts';
import { recordSample } from './record.ts';

/** Two jobs, a duel, and a pitched fight with an objective. */
const SEEDS = [0, 2, 4, 5];
/** Fields of the content that are only read or looked at. */
const FOR_SHOW = new Set(['about', 'says', 'look', 'slot', 'lines', 'group', 'sound', 'sounds', 'music']);

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** Without the names of fields, which may change freely. */
function numbersIn(value) {
  if (typeof value === 'number' || typeof value === 'boolean') return [Number(value)];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

/** `fights` follows the rules, the AI, the generator and the survey. It does not depend on the weights. */
export async function fingerprintOf(library) {
  const fights = [];
  for (const seed of SEEDS) {
    const { won, moments } = await recordSample(library, seed);
    fights.push(numbersIn([won, moments]));
  }
  const content = JSON.stringify(BASE_CONTENT, (key, value) => (FOR_SHOW.has(key) ? undefined : value));
  return { content: digest(content), fights: digest(fights) };
}
