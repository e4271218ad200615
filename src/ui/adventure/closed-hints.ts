// The hints that have been dismissed or followed, so that a playthrough shows none twice, even after a load.
import * as z from 'zod/mini';
import { storedSignal } from '../stored-signal.ts';

const MOST_KEPT = 100;

export const closedHints = storedSignal('long-odds.hints', z.array(z.string()), []);

export function closeHint(id: string): void {
  if (!closedHints.peek().includes(id)) closedHints.value = [...closedHints.peek(), id].slice(-MOST_KEPT);
}
