// An outcome table as the player reads it: what becomes of the target, in four pieces of one bar.
import type { Outcome } from './outcome.ts';

/** From left to right. */
export const GRADES = ['kill', 'wound', 'scratch', 'nothing'] as const;
export type Grade = (typeof GRADES)[number];

/** The chance of each. They sum to 1. */
export type Bar = Readonly<Record<Grade, number>>;

export type Grading = (outcome: Outcome) => Grade;

/** Where a roll fell. `at` runs from 0, the bar's left end, up to 1. */
export interface Roll {
  readonly bar: Bar;
  readonly at: number;
  readonly grade: Grade;
}

/** A hit is a long shot when its chance was under this. */
export const LONG_SHOT = 0.3;

/** A hit is a scratch when cover and armour leave less than this share of the weapon's damage. */
const SCRATCH = 1 / 3;

/** For a target with so much health, and a weapon that does `full` damage. */
export function gradeByDamage(health: number, full: number): Grading {
  return ({ end, damage }) => {
    if (end !== 'target') return 'nothing';
    return damage >= health ? 'kill' : damage < SCRATCH * full ? 'scratch' : 'wound';
  };
}

export function barOf(outcomes: readonly Outcome[], grading: Grading): Bar {
  const bar = { kill: 0, wound: 0, scratch: 0, nothing: 0 };
  for (const outcome of outcomes) bar[grading(outcome)] += outcome.chance;
  return bar;
}

function chanceOfAll(outcomes: readonly Outcome[]): number {
  return outcomes.reduce((sum, { chance }) => sum + chance, 0);
}

/**
 * `roll` picked `outcome` from the table's outcomes, laid end to end. The bar has the same pieces sorted by grade, so
 * the roll goes with its piece, and is as likely to fall at one place on the bar as at any other.
 */
export function rollOnBar(
  outcomes: readonly Outcome[],
  grading: Grading,
  outcome: Outcome,
  roll: number,
): Roll {
  const before = (all: readonly Outcome[]): number => chanceOfAll(all.slice(0, all.indexOf(outcome)));
  const sorted = GRADES.flatMap((grade) => outcomes.filter((one) => grading(one) === grade));
  return {
    bar: barOf(outcomes, grading),
    at: roll - before(outcomes) + before(sorted),
    grade: grading(outcome),
  };
}
