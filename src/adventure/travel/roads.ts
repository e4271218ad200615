// The maps as the party knows them, and the ways between them.
import type { Exit } from '../../rules/state/features.ts';
import type { KnownAdventure } from '../known-adventure.ts';
import type { Scenario } from '../scenario.ts';

type Known = Pick<KnownAdventure, 'place' | 'visited' | 'journal'>;

/** Without those that were absent when the party was last there. */
function exitsOf(scenario: Scenario, { visited }: Known, place: string): readonly Exit[] {
  const absent = visited.find((visit) => visit.place === place)?.absent ?? [];
  return scenario.levels.has(place)
    ? scenario.features(place).exits.filter(({ id }) => !absent.includes(id))
    : [];
}

/** The exits that the party has seen, as pairs of maps. */
export function knownRoads(scenario: Scenario, known: Known): (readonly [from: string, to: string])[] {
  return known.visited.flatMap(({ place }) =>
    exitsOf(scenario, known, place).map(({ map }) => [place, map] as const),
  );
}

/** Where the party has been, what it has seen an exit to, and where its open quests lead. */
export function knownPlaces(scenario: Scenario, known: Known): string[] {
  const goals = known.journal.flatMap(({ status, place }) => (status === 'open' && place) || []);
  const all = [...known.visited.map(({ place }) => place), ...knownRoads(scenario, known).flat(), ...goals];
  return [...new Set(all)].filter((place) => scenario.levels.has(place));
}

/** The exit from this map that leads to another by way of the fewest maps. */
export function exitToward(scenario: Scenario, known: Known, goal: string): Exit | undefined {
  const firstExits = new Map<string, Exit | undefined>([[known.place, undefined]]);
  for (const [place, first] of firstExits)
    for (const exit of exitsOf(scenario, known, place))
      if (!firstExits.has(exit.map)) firstExits.set(exit.map, first ?? exit);
  return firstExits.get(goal);
}
