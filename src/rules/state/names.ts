// The words that maps, saves and the command line use for things that are not records.

export const SIDES = ['party', 'enemy', 'neutral'] as const;
export type Side = (typeof SIDES)[number];

export const AI_LEVELS = ['rookie', 'veteran', 'elite'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

export const GOALS = ['reach', 'hold', 'survive', 'protect', 'defeat', 'fetch'] as const;
export type GoalName = (typeof GOALS)[number];
