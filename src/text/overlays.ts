// The legends of the sight, thinking and exposure overlays.
import type { Purpose, Reason, Thinking } from '../ai/decision.ts';
import type { ShownSight } from '../visibility/full-check.ts';

const VERDICTS: Readonly<Record<ShownSight['verdict'], string>> = {
  smoke: 'A ray gets past the walls, but smoke is in the way.',
  clear: 'The centre ray met no block.',
  blocker: 'It met a block, but a ray gets through.',
  wall: 'Every ray is stopped.',
};

const REASONS: Partial<Record<Reason, string>> = {
  offence: 'Damage it can do',
  flank: 'Getting round cover',
  overwatch: 'Shots on watch',
  aid: 'Help to its side',
  exposure: 'Damage it risks',
  crossfire: "In a friend's line",
  advance: 'Ground gained',
  spacing: 'Keeping apart',
  ground: 'What is on the ground',
  effort: 'Cost of moving',
  reply: 'Your best reply',
};

const purposeWords = (purpose: Purpose): string =>
  purpose === 'ability' ? 'use an ability' : purpose.replace('-', ' ');

export const SIGHT_TEXT = {
  heading: (sight?: ShownSight): string => `Sight: ${sight?.verdict ?? 'point at something'}`,
  verdict: ({ verdict, rays }: ShownSight): string => `${VERDICTS[verdict]} ${rays} of 10 cast.`,
  title: 'Sight',
  legend:
    "Blue is navigation blocks, lines are true outlines, squares are Bresenham's cells. A dashed ray is stopped.",
} as const;

export const THINKING_TEXT = {
  title: "The enemy's thinking",
  empty: 'Shown once a veteran or an elite has acted in your sight.',
  heading: ({ unit, purpose }: Thinking): string => `${unit}: ${purposeWords(purpose)}`,
  reason: (reason: Reason): string => REASONS[reason] ?? reason,
  legend: (spots: number): string => `It weighed ${spots} places: the larger the dot, the better.`,
} as const;

export const BAND_TEXT = {
  low: 'Under 25%',
  medium: '25 to 50%',
  high: '50 to 75%',
  highest: '75% or more',
} as const;
