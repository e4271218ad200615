// The outcome table as people read it: by where a shot ends and what it went through.
import type { Outcome } from './outcome.ts';

export interface Ending {
  readonly end: Outcome['end'];
  readonly name: string;
  readonly through: readonly string[];
  readonly chance: number;
}

/** An outcome of the table, or the impact of an attack that was made. */
export type Ended = Pick<Outcome, 'end' | 'name'> & {
  readonly through: readonly { readonly name: string }[];
};

function keyOf(end: string, name: string, through: readonly string[]): string {
  return JSON.stringify([end, name, through]);
}

function namesOf({ through }: Ended): string[] {
  return through.map(({ name }) => name);
}

/** Merges the outcomes that differ only in being critical or deflected, or in which piece was struck. */
export function endingsOf(outcomes: readonly Outcome[]): Ending[] {
  const endings = new Map<string, Ending>();
  for (const outcome of outcomes) {
    const { end, name, chance } = outcome;
    const through = namesOf(outcome);
    const key = keyOf(end, name, through);
    endings.set(key, { end, name, through, chance: chance + (endings.get(key)?.chance ?? 0) });
  }
  return [...endings.values()];
}

/** How many of the attacks made ended in each way. */
export function tallyOf(endings: readonly Ending[], impacts: Iterable<Ended>): number[] {
  const counts = new Map<string, number>();
  for (const impact of impacts) {
    const key = keyOf(impact.end, impact.name, namesOf(impact));
    counts.set(key, 1 + (counts.get(key) ?? 0));
  }
  return endings.map(({ end, name, through }) => counts.get(keyOf(end, name, through)) ?? 0);
}
