// The legends of the sight, thinking and exposure overlays.
import type { Reason, Thinking } from '../ai/decision.ts';
import { recordOf } from '../content/content.ts';
import type { ShownSight } from '../visibility/full-check.ts';

const VERDICTS: Readonly<Record<ShownSight['verdict'], string>> = {
  smoke: 'A ray gets past the walls, but smoke is in the way.',
  clear: 'The centre ray met no block.',
  blocker: 'It met a block, but a ray gets through.',
  wall: 'Every ray is stopped.',
};

const REASONS: Partial<Record<Reason, string>> = {
  offence: 'Damage it can do',
  flank: 'Shots next turn',
  overwatch: 'Shots on watch',
  aid: 'Help to its side',
  exposure: 'Damage it risks',
  crossfire: 'Risk to friends',
  advance: 'Ground gained',
  spacing: 'Keeping apart',
  ground: 'What is on the ground',
  effort: 'Cost of moving',
  reply: 'Danger it removes',
};

const SET_UPS: Readonly<Record<string, string>> = { shot: 'a shot at the scenery', door: 'shut a door' };

function purposeWords({ purpose, chain }: Thinking): string {
  return chain?.map((name) => recordOf(SET_UPS, name) ?? name).join(', then ') ?? purpose.replace('-', ' ');
}

/** A set-up's scores are gains, so a risk that goes down is a plus. */
const GAINS: Partial<Record<Reason, string>> = {
  offence: 'More damage done',
  exposure: 'Less damage risked',
  flank: 'Better shots next turn',
  crossfire: 'Harm to its own',
  effort: 'What it uses up',
};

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
  heading: (thinking: Thinking): string => `${thinking.unit}: ${purposeWords(thinking)}`,
  reason: ({ chain }: Thinking, reason: Reason): string =>
    (chain && GAINS[reason]) ?? REASONS[reason] ?? reason,
  score: (score: number): string => `${score > 0 ? '+' : '−'}${Math.abs(score).toFixed(1)}`,
  legend: ({ chain, spots }: Thinking): string =>
    chain
      ? "In health, for its squad's whole turn, beside doing without."
      : spots.length === 1
        ? 'In health. It had nowhere else to go.'
        : `In health, for the best of ${spots.length} places: the larger the dot, the better.`,
} as const;

export const BAND_TEXT = {
  low: 'Under 25%',
  medium: '25 to 50%',
  high: '50 to 75%',
  highest: '75% or more',
} as const;
