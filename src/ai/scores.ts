// A score by its reasons.
import type { Reason } from './decision.ts';

export type Scores = Partial<Record<Reason, number>>;

export function addScores(sum: Scores, more: Scores, share = 1): Scores {
  for (const what in more) sum[what as Reason] = (sum[what as Reason] ?? 0) + share * more[what as Reason]!;
  return sum;
}

export function total(scores: Scores): number {
  let sum = 0;
  for (const what in scores) sum += scores[what as Reason]!;
  return sum;
}
