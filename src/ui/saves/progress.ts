// How far each season or ticket has been played in this browser, by which an earlier save of it is known. It outlasts the saves.
import * as z from 'zod/mini';
import type { ScoredGame } from '../../save/format/parts.ts';

const STORE = 'long-odds-progress';
const KEPT = 100;

const stored = z.array(z.tuple([z.string(), z.number()]));

/** Counts of commands by id, the latest last. Storage that is refused or garbled has none. */
function progress(): Map<string, number> {
  try {
    return new Map(stored.parse(JSON.parse(localStorage.getItem(STORE) ?? '[]')));
  } catch {
    return new Map();
  }
}

export function isEarlier({ id, commands }: ScoredGame): boolean {
  return commands < (progress().get(id) ?? 0);
}

/** Call once it has been saved. One that went on from an earlier save takes nothing from the one that did not. */
export function noteProgress(game: ScoredGame): void {
  if (game.rewound || isEarlier(game)) return;
  const others = [...progress()].filter(([id]) => id !== game.id);
  try {
    localStorage.setItem(STORE, JSON.stringify([...others, [game.id, game.commands]].slice(-KEPT)));
  } catch {
    // Then no save counts as earlier.
  }
}
