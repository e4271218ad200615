import type { World } from '../world/world.ts';
import { missLandings } from './misses.ts';
import { oddsOf, outcomeOf } from './odds.ts';
import type { Shot } from './shot.ts';
import type { NoShot, Outcome, OutcomeTable } from './outcome.ts';

/** The last table is cached: a preview, the command that follows and a volley all ask for the same one. */
const latest = new WeakMap<World, { shot: Shot; table: OutcomeTable | NoShot }>();

/** The resolver: every way that a shot can end, with its chance, or why there is no shot. Uses no dice. */
export function outcomeTable(world: World, shot: Shot): OutcomeTable | NoShot {
  const known = latest.get(world);
  if (known && sameShot(known.shot, shot)) return known.table;
  const table = resolve(world, shot);
  latest.set(world, { shot, table });
  return table;
}

function sameParts(a: object, b: object): boolean {
  const parts = Object.entries(a);
  return (
    parts.length === Object.keys(b).length && parts.every(([key, value]) => value === Reflect.get(b, key))
  );
}

/** People never change in place, so the same object is the same person. */
function sameShot(a: Shot, b: Shot): boolean {
  return (
    a.shooter === b.shooter &&
    a.spread === b.spread &&
    a.range === b.range &&
    sameParts(a.mark, b.mark) &&
    sameParts(a.round, b.round) &&
    sameParts(a.bystanders, b.bystanders)
  );
}

function resolve(world: World, shot: Shot): OutcomeTable | NoShot {
  const odds = oddsOf(world, shot);
  if (!odds.possible) return odds;
  const { hits, stopped, missed, ...shown } = odds;
  const misses = missLandings(world, shot, odds.fired.from, missed).map((miss) => outcomeOf(shot, miss));
  const outcomes = [...hits, ...stopped, ...misses];
  return { outcomes, crossfire: crossfireOf(outcomes), ...shown };
}

export function crossfireOf(outcomes: readonly Outcome[]): OutcomeTable['crossfire'] {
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
