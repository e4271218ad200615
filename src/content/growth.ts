import type { Edge } from '../rules/content.ts';
import type { AiLevel, KindName } from '../rules/names.ts';

/** The experience at which levels 2, 3… come. */
export const LEVELS_AT: readonly number[] = [60, 160, 300, 480, 700, 960];
export const PER_LEVEL = { health: 4, points: 2, perks: 1 } as const;
/** What a point adds to a skill, and the most that a skill can be. */
export const SKILL = { step: 5, most: 100, usual: 30 } as const;

export const SKILL_NAMES = ['aim', 'talk', 'stealth', 'medicine'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

/** Skills that a kind starts above the usual in. Aim comes from the map. */
export const TALENTS: Partial<Record<KindName, Partial<Record<SkillName, number>>>> = {
  rifleman: { talk: 40 },
  archer: { stealth: 50 },
  blade: { medicine: 40 },
  wizard: { talk: 45, medicine: 45 },
};

/** `pace` and `stealth` multiply, and the rest add. */
export interface Perk {
  readonly about: string;
  readonly edge?: Edge;
  readonly health?: number;
  readonly armour?: number;
  readonly ap?: number;
  readonly pace?: number;
  readonly stealth?: number;
  readonly healing?: number;
  /** Only for those who have charges already. */
  readonly charges?: number;
}

export const PERKS = {
  'Quick hands': {
    about: 'Every attack costs 1 AP less, but does 3 less damage.',
    edge: { ap: -1, damage: -3 },
  },
  'Second wind': { about: '2 more AP each turn.', ap: 2 },
  Deadeye: { about: 'One more hit in five is critical.', edge: { critical: 0.2 } },
  Woodpecker: { about: 'Cover and armour soak half as much of your attacks.', edge: { soakScale: 0.5 } },
  Fleet: { about: 'Walking costs a quarter less.', pace: 0.75 },
  Ghost: { about: 'Guards take twice as long to notice you.', stealth: 2 },
  Stubborn: { about: '8 more health and 1 more armour.', health: 8, armour: 1 },
  Sawbones: { about: 'Your medkits heal 14 more.', healing: 14 },
  'Deep well': { about: '2 more blasts or wards in each fight.', charges: 2 },
} as const satisfies Record<string, Perk>;
export type PerkName = keyof typeof PERKS;

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** How enemies think unless their map says otherwise, and what is added to their skill. */
export const DIFFICULTIES: Readonly<Record<Difficulty, { readonly ai: AiLevel; readonly skill: number }>> = {
  easy: { ai: 'rookie', skill: -10 },
  normal: { ai: 'veteran', skill: 0 },
  hard: { ai: 'elite', skill: 10 },
};
