// The hints that have been dismissed or followed, so that a playthrough shows none twice, even after a load.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';

const STORE = 'long-odds.hints';
const MOST_KEPT = 100;

function load(): readonly string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(localStorage.getItem(STORE) ?? '[]'));
  } catch {
    return [];
  }
}

export const closedHints = signal(load());

export function closeHint(id: string): void {
  if (closedHints.peek().includes(id)) return;
  closedHints.value = [...closedHints.peek(), id].slice(-MOST_KEPT);
  try {
    localStorage.setItem(STORE, JSON.stringify(closedHints.peek()));
  } catch {
    // Without storage, they stay closed until the tab is.
  }
}
