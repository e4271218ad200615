// The list of a side's opponents, where that is public, and who on it the side has yet to find.
import type { Content } from '../../content/content.ts';
import type { Knowledge } from '../../rules/perception/knowledge.ts';
import type { AiLevel } from '../../rules/state/names.ts';
import { unitFrom } from '../../rules/state/spawn.ts';
import { type PlayingSide, type State, opposing } from '../../rules/state/state.ts';
import type { Unit } from '../../rules/state/unit.ts';

/** An opponent as a job's ticket shows them: with no place. */
export interface RosterEntry {
  readonly kind: string;
  readonly skill: number;
  /** Unset, a veteran. */
  readonly ai?: AiLevel;
  /** When unhurt. Unset, it has its kind's. */
  readonly health?: number;
}

/** Every opponent that the game began with, reserves included. */
export type Roster = readonly RosterEntry[];

export interface Opponents {
  /** As last seen, the fallen and the reserves too, with the AI levels that the roster gives them. */
  readonly met: readonly Unit[];
  /** The rest of the roster, taken to be unhurt. Their places mean nothing. */
  readonly missing: readonly Unit[];
}

const NOWHERE = { x: 0, y: 0 };

/** Lists a side for its opponents, from the true state. It is for games in which the line-up is public. */
export function rosterOf({ units, reserves }: State, side: PlayingSide): Roster {
  return [...units, ...reserves]
    .filter((unit) => unit.side === side)
    .map(({ kind, skill, ai, maxHealth }) => ({ kind, skill, ai, health: maxHealth }));
}

function standIn(content: Content, side: PlayingSide, entry: RosterEntry): Unit {
  const placement = { ...entry, name: entry.kind, side, at: NOWHERE, stance: 'standing', wait: 0 } as const;
  return unitFrom(content, placement, NOWHERE, NOWHERE);
}

/** Each opponent whom the side knows of crosses off the entry of their kind that is most like them. */
export function opponentsOf(content: Content, known: Knowledge, roster: Roster = []): Opponents {
  const side = opposing(known.side);
  const left = [...roster];
  const crossOff = (unit: Unit): Unit => {
    const unlikeness = ({ kind, skill, health = content.kinds[kind]!.health }: RosterEntry): number =>
      Math.abs(skill - unit.skill) + Math.abs(health - unit.maxHealth);
    const [entry] = left
      .filter(({ kind }) => kind === unit.kind)
      .sort((a, b) => unlikeness(a) - unlikeness(b));
    if (entry) left.splice(left.indexOf(entry), 1);
    // Bags are hidden, so each is taken to hold its kind's kit.
    return { ...unit, ai: entry?.ai, bag: content.kinds[unit.kind]!.kit };
  };
  const met = [...known.sightings[known.side].map(({ unit }) => unit), ...known.reserves]
    .filter((unit) => unit.side === side)
    .map(crossOff);
  return { met, missing: left.map((entry) => standIn(content, side, entry)) };
}
