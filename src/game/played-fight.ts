// The latest fight, kept so that the form book can go over it.
import type { Adventure } from '../adventure/adventure.ts';
import type { Command } from '../adventure/commands.ts';
import { type Entry, note } from '../save/replay.ts';

export interface PlayedFight {
  readonly start: Adventure;
  readonly entries: Entry[];
  /** It starts where a save was loaded, and what came before is not known. */
  readonly isResumed?: boolean;
}

/** A single fight is the whole game, sneaking and all. An adventure's runs from its first turn to its last. */
export function fightFrom(start: Adventure): PlayedFight | undefined {
  const { rules, phase } = start.state;
  return !rules.progression || phase === 'combat' ? { start, entries: [] } : undefined;
}

/** It is added to in place. */
export function fightAfter(
  fight: PlayedFight | undefined,
  before: Adventure,
  command: Command,
  after: Adventure,
): PlayedFight | undefined {
  const wasUnderWay = fight && fightFrom(before) && before.place === after.place;
  if (wasUnderWay) note(fight.entries, command);
  return wasUnderWay ? fight : (fightFrom(after) ?? fight);
}
