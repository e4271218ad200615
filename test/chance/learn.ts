// Fits the win chance to recorded fights.
import { chanceFrom } from '../../src/ai/chance/model.ts';
import { fitModel } from './fit.ts';
import { PRIORS } from './priors.ts';

/** A fight's surveys share one result, so each counts for only a part of one. Prices rest on the ticket's. */
const COUNTS = { ticket: 1, other: 0.03 };

export function learnWeights(fights) {
  const rows = fights.flatMap(({ moments, won }) =>
    moments.flatMap(({ surveys }, moment) =>
      surveys.map((input, n) => ({
        input,
        won,
        counts: moment === 0 && n === 0 ? COUNTS.ticket : COUNTS.other,
      })),
    ),
  );
  return fitModel(chanceFrom, PRIORS, rows);
}
