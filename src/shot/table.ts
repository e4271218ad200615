import type { World } from '../world/world.ts';
import { woundOf } from './damage.ts';
import { oddsOf } from './odds.ts';
import type { NoShot, Outcome, OutcomeTable, Shot } from './shot.ts';
import { straysOf } from './strays.ts';

/** The resolver: every way that a shot can end, with its chance, or why there is no shot. Uses no dice. */
export function outcomeTable(world: World, shot: Shot): OutcomeTable | NoShot {
  const odds = oddsOf(world, shot);
  if (!odds.possible) return odds;
  const { hits, stopped, passages, ...summary } = odds;

  const strays = straysOf(world, shot, odds).flatMap((misses) => {
    const { person, shape } = misses[0]!;
    const share = misses.reduce((sum, miss) => sum + miss.share, 0);
    return passages.map(({ through, left, chance }): Outcome => ({
      end: person ? 'unit' : 'stray',
      name: person?.name ?? shape?.name ?? 'ground',
      through,
      chance: chance * (1 - odds.base) * share,
      damage: person ? woundOf(person, shot.round, left) : shape ? left : 0,
      shape,
      misses,
    }));
  });
  const outcomes = [...hits, ...stopped, ...strays].filter((outcome) => outcome.chance > 0);
  return { ...summary, outcomes, crossfire: crossfireOf(outcomes) };
}

function crossfireOf(outcomes: readonly Outcome[]): OutcomeTable['crossfire'] {
  const chances = new Map<string, number>();
  for (const { end, name, chance } of outcomes) {
    if (end === 'unit') chances.set(name, (chances.get(name) ?? 0) + chance);
  }
  return [...chances].map(([name, chance]) => ({ name, chance }));
}

/** The entry on which `roll`, from 0 up to but not including 1, falls when the weights are laid end to end. */
export function pickBy<T>(entries: readonly T[], weight: (entry: T) => number, roll: number): T {
  let left = roll * entries.reduce((sum, entry) => sum + weight(entry), 0);
  return entries.find((entry) => (left -= weight(entry)) < 0) ?? entries.at(-1)!;
}

export function pickOutcome(table: OutcomeTable, roll: number): Outcome {
  return pickBy(table.outcomes, (outcome) => outcome.chance, roll);
}
