import type { Difficulty, SkillName } from '../content/growth.ts';
import type { Bag } from '../rules/state/unit.ts';
import type { FighterTally } from './tally.ts';
import type { State } from '../rules/state/state.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Side } from '../rules/state/names.ts';
import type { StagingStep } from './story/steps.ts';

/** What a map remembers, besides the rules' own state. Objects are named by id, and units by name. */
export interface MapMemory {
  /** Triggers that have fired for good, containers that are open, and units whose `wounded` knot has run. */
  readonly spent: readonly string[];
  /** Triggers and exits that the party is standing in. */
  readonly inside: readonly string[];
  /** Objects whose `when` does not hold. */
  readonly absent: readonly string[];
  /** Units who are absent, as they were last. */
  readonly absentUnits: readonly Unit[];
  /** What the fallen have dropped, which is picked up when the fight is over. */
  readonly loot: Bag;
  /** Those who fell out of the party's sight, and for whom it has had no reward yet. */
  readonly unseenDead: readonly string[];
  /** An enemy has fallen since it was last asked whether any are left. */
  readonly clearing: boolean;
  /** What a save knew of objects that the map no longer has. Only the next save reads it. */
  readonly removed?: unknown;
}

export interface Quest {
  readonly title: string;
  readonly steps: readonly string[];
  readonly status: 'open' | 'done' | 'failed';
  /** The map to which it leads. */
  readonly place?: string;
}

/** Something that the player is told of. */
export type News =
  | { readonly type: 'got'; readonly item: string; readonly count: number }
  | { readonly type: 'empty' }
  | {
      readonly type: 'quest';
      readonly title: string;
      readonly step: string;
      readonly status: Quest['status'];
    }
  | { readonly type: 'xp'; readonly points: number }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'joined'; readonly name: string }
  | { readonly type: 'clause'; readonly name: string }
  | { readonly type: 'rested' }
  | { readonly type: 'fight'; readonly tallies: readonly FighterTally[] }
  | { readonly type: 'check'; readonly skill: SkillName; readonly chance: number; readonly passed: boolean }
  | { readonly type: 'story-fault'; readonly message: string };

/** News that a conversation can hold. */
export type StoryNews = Exclude<News, { type: 'fight' }>;

export type Saying =
  | StoryNews
  | StagingStep
  | { readonly type: 'line'; readonly speaker?: string; readonly text: string };

export interface Choice {
  readonly text: string;
  readonly check?: { readonly skill: SkillName; readonly chance: number; readonly by: string };
}

/** What a knot did to the map just before the saying at index `at`, or after the last. Objects are named by id. */
export interface SceneChange {
  readonly at: number;
  /** Doors, by their shapes. */
  readonly opened: readonly number[];
  readonly appeared: readonly string[];
  readonly vanished: readonly string[];
  /** Those who changed sides, as they were before. */
  readonly turned: readonly Pick<Unit, 'name' | 'side' | 'alert'>[];
}

/** A knot that is waiting for the player. With no choices it has only to be closed. */
export interface Talk {
  readonly knot: string;
  readonly sayings: readonly Saying[];
  readonly choices: readonly Choice[];
  readonly changes?: readonly SceneChange[];
  /** How many lines, pieces of news and answers came before these in the conversation, if any did. */
  readonly earlier?: number;
}

/** A map that the party has been on, and what has happened there. */
export interface VisitedMap {
  readonly place: string;
  readonly state: State;
  readonly memory: MapMemory;
}

/** A whole game as plain JSON, on the map that the party is on. A single map's fight is one too, with no story. */
export interface Adventure extends VisitedMap {
  readonly left: readonly VisitedMap[];
  readonly difficulty: Difficulty;
  /** Of the fight under way, or the one that ended the game. */
  readonly tallies: readonly FighterTally[];
  readonly xp: number;
  readonly journal: readonly Quest[];
  readonly dead: readonly string[];
  /** Ink's own saved state. */
  readonly story?: string;
  /** Knots that are waiting for the one under way. */
  readonly knots: readonly string[];
  readonly talk?: Talk;
  /** The game as an unfinished conversation found it, with its knot first in `knots`. It goes back there if that is edited. */
  readonly beforeTalk?: Adventure;
  /** Whether the last skill check was passed. */
  readonly passed: boolean;
  readonly hint?: string;
  /** Those that are off the action bar for now, by the names of their keys or abilities. Unset if none ever was. */
  readonly hiddenButtons?: readonly string[];
  /** Each trader's stock, by the knot that opens it, and the one that is open. */
  readonly shops: readonly { readonly knot: string; readonly stock: Bag }[];
  readonly shop?: string;
  /** What shops ask, in percent of the usual. */
  readonly prices?: number;
  /** How many of each side the party has killed. */
  readonly killed?: Readonly<Partial<Record<Side, number>>>;
  /** Where the story sends the party once its knots have run. */
  readonly destination?: { readonly map: string; readonly start: string };
  readonly ending?: string;
  /** One of the game's own ending pictures, or an image's path from the first map's folder. */
  readonly picture?: string;
  readonly epilogue?: readonly { readonly heading: string; readonly text: string }[];
  /** What a save knew of maps, and of a story or parts of one, that the scenario lacks. Only the next save reads it. */
  readonly missing?: unknown;
}

export const BLANK_MEMORY: MapMemory = {
  spent: [],
  inside: [],
  absent: [],
  absentUnits: [],
  loot: {},
  unseenDead: [],
  clearing: false,
};

/** Time stands still while a conversation or a shop is open, and for good after the ending. */
export function isHalted({ talk, shop, ending }: Adventure): boolean {
  return talk !== undefined || shop !== undefined || ending !== undefined;
}

/** Without what differs between keyboards and editors: letter case, the sort of space or apostrophe, how an accent is stored. */
function plainName(name: string): string {
  return name.trim().toLowerCase().normalize().replace(/\s+/g, ' ').replaceAll('’', "'");
}

export function isSameName(a: string, b: string): boolean {
  return plainName(a) === plainName(b);
}
