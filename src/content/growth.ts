/** The experience at which levels 2, 3… come. */
export const LEVELS_AT: readonly number[] = [60, 160, 300, 480, 700, 960];
export const PER_LEVEL = { health: 4, points: 2, perks: 1 } as const;
/** What a point adds to a skill, and the most that a skill can be. */
export const SKILL = { step: 5, most: 100, usual: 30 } as const;

export const SKILL_NAMES = ['aim', 'talk', 'stealth', 'medicine'] as const;
export type SkillName = (typeof SKILL_NAMES)[number];

export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** Steps added to each enemy's level of AI, points added to its skill, and what multiplies its weapon's damage. */
export const DIFFICULTIES = {
  easy: { ai: -1, skill: -35, damageScale: 0.5 },
  normal: { ai: 0, skill: 0, damageScale: 1 },
  hard: { ai: 1, skill: 10, damageScale: 1 },
} as const satisfies Record<Difficulty, object>;
